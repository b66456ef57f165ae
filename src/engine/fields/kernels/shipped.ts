// Every shader in shaders/, compiled. A build puts the finished kernels in this module's place, so
// that only the lab and the tests ever load the compiler: see app/build/compiled-kernels.ts.
import { compileKernel } from '../compiler/compile.ts';
import type { CompiledKernel } from './compiled-kernel.ts';
import { SHADER_FILES } from './shader-files.ts';

export const SHIPPED_KERNELS: readonly CompiledKernel[] = Object.keys(SHADER_FILES)
  .filter((file) => !file.includes('/'))
  .map((file) => compileKernel(SHADER_FILES, file.replace(/\.wgsl$/, '')));
