import { compileKernel } from '../../src/engine/fields/compiler/compile.ts';
import { SHADER_FILES } from '../../src/engine/fields/kernels/shader-files.ts';

/** Throws if there is nothing to replace, so that no test passes on a shader that it left alone. */
export function replaced(text, from, to) {
  const edited = text.replaceAll(from, to);
  if (edited === text) throw new Error(`the shader has no ${from}`);
  return edited;
}

/** The line, counted from 1, on which these words first come. */
export function lineOf(text, words) {
  return text.split('\n').findIndex((line) => line.includes(words)) + 1;
}

export function editedKernel(name, from, to, file = `${name}.wgsl`) {
  return compileKernel({ ...SHADER_FILES, [file]: replaced(SHADER_FILES[file], from, to) }, name);
}

/** Runs `work` with this kernel on each backend, and then puts their own back. */
export async function withKernel(backends, kernel, work) {
  const usual = backends.map((backend) => backend.kernels.get(kernel.name));
  try {
    for (const backend of backends) backend.kernels.set(kernel.name, await backend.build(kernel));
    return await work();
  } finally {
    backends.forEach((backend, index) => backend.kernels.set(kernel.name, usual[index]));
  }
}
