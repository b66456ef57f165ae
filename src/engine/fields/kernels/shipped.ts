// Every shader in shaders/, compiled. A build puts the finished kernels in this module's place, so
// that only the lab and the tests ever load the compiler: see app/build/compiled-kernels.ts.
import { compileKernel } from '../compiler/compile.ts';
import type { CompiledKernel } from './compiled-kernel.ts';
import { SHADER_FILES } from './shader-files.ts';

/** In the built page, those that only a station's workings run are missing until `loadKernels` has resolved. */
export const SHIPPED_KERNELS: readonly CompiledKernel[] = Object.keys(SHADER_FILES)
  .filter((file) => !file.includes('/'))
  .map((file) => compileKernel(SHADER_FILES, file.replace(/\.wgsl$/, '')));

/** Of them all, even in the built page. */
export const SHIPPED_NAMES: readonly string[] = SHIPPED_KERNELS.map(({ name }) => name);

/** Only the built page has anything to wait for. */
export async function loadKernels(): Promise<void> {}
