// Runs kernels that are not the game's, on either backend.
import { compileKernel } from '../../../../src/engine/fields/compiler/compile.ts';
import { CpuBackend } from '../../../../src/engine/fields/cpu/cpu-backend.ts';
import { GpuBackend } from '../../../../src/engine/fields/gpu/gpu-backend.ts';
import { SHADER_FILES } from '../../../../src/engine/fields/kernels/shader-files.ts';
import { SURFACE_WORDS, TEXELS } from '../../../../src/engine/fields/layout.ts';
import { randomStream } from '../../../../src/engine/math/random.ts';
import { CORNER_WORDS } from './random-expressions.ts';
import { JOB_ROWS, JOB_WORDS, PROGRAM_SURFACES, randomProgram } from './random-program.ts';

export const TRIAL = 'trial';
const SURFACES = Array.from({ length: PROGRAM_SURFACES }, (_, surface) => surface);
const JOBS = 2;

export function compileText(text: string) {
  return compileKernel({ ...SHADER_FILES, [`${TRIAL}.wgsl`]: text }, TRIAL);
}

/** The input layers hold any words, small ones, the corners, and runs that four lanes agree on. */
export function layInputs(...backends) {
  for (const surface of SURFACES) {
    const random = randomStream(surface, 'inputs');
    const layers = [
      () => random.word(),
      () => random.whole(0, 9),
      () => random.pick(CORNER_WORDS),
      (index) => Math.floor(index / 11) % 3,
    ];
    const words = new Uint32Array(SURFACE_WORDS).map(
      (_, index) => layers[Math.floor(index / TEXELS)]?.(index) ?? 0,
    );
    for (const backend of backends) backend.write(surface, words);
  }
}

export function jobsFor(seed: number) {
  const random = randomStream(seed, 'jobs');
  const word = () => random.pick([random.word(), random.whole(0, 9), random.pick(CORNER_WORDS)]);
  return Array.from({ length: JOBS }, (_, job) => ({
    row: job * JOB_ROWS,
    signed: word() | 0,
    words: Array.from({ length: JOB_WORDS }, word),
  }));
}

async function outputOf(backend, kernel, seed: number): Promise<Buffer[]> {
  backend.kernels.set(TRIAL, await backend.build(kernel));
  backend.run({ kernel: TRIAL, jobs: jobsFor(seed) });
  const shown = 'display' in kernel.bindings ? SURFACES : [];
  const images = await Promise.all([
    backend.read(SURFACES),
    ...shown.map((surface) => backend.readDisplay(surface)),
  ]);
  return images
    .flat()
    .map(({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength));
}

/** Whether the adapter and the mirror leave the same words. They must hold the same beforehand. */
async function agreeOn({ gpu, cpu }, seed: number): Promise<boolean> {
  const kernel = compileText(randomProgram(seed));
  const [expected, actual] = await Promise.all(
    [gpu, cpu].map((backend) => outputOf(backend, kernel, seed)),
  );
  return expected.every((image, at) => image.equals(actual[at]));
}

/** The first seed whose program leaves different words on the two backends. */
export async function firstDisagreement(device: GPUDevice, from: number, to: number) {
  const pair = {
    gpu: await GpuBackend.create(device, PROGRAM_SURFACES),
    cpu: new CpuBackend(PROGRAM_SURFACES),
  };
  layInputs(pair.gpu, pair.cpu);
  try {
    for (let seed = from; seed < to; seed++) if (!(await agreeOn(pair, seed))) return seed;
    return undefined;
  } finally {
    pair.gpu.dispose();
  }
}
