import { reflectShader, type ShaderLayout } from '../../fields/gpu/reflect.ts';
import { SHADER_FILES } from '../../fields/gpu/shader-files.ts';
import { expandShader } from '../../fields/gpu/shader-source.ts';
import { KERNEL_NAMES } from '../../fields/ops.ts';
import { hashText } from '../../math/hash.ts';

/** By the hash of each kernel's whole text. */
export async function reflectAll(): Promise<Record<number, ShaderLayout>> {
  const codes = KERNEL_NAMES.map((name) => expandShader(SHADER_FILES, name).code);
  const entries = codes.map(async (code) => [hashText(code), await reflectShader(code)] as const);
  return Object.fromEntries(await Promise.all(entries));
}
