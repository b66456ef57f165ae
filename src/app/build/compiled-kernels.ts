import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Plugin, runnerImport } from 'vite';

import type { CompiledKernel } from '../../fields/kernels/compiled-kernel.ts';
import type * as Contract from '../../lab/kernels/contract.ts';

const SHIPPED = '/src/fields/kernels/shipped.ts';
const CONTRACT = '/src/lab/kernels/contract.ts';

/** Nobody reads a shipped shader, and its comments and spaces would be a third of its download. */
function compact(wgsl: string): string {
  return wgsl
    .replaceAll(/\/\/.*/g, '')
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/ ?([,;:(){}]) ?/g, '$1');
}

function moduleFor(kernels: readonly CompiledKernel[]): string {
  const entries = kernels.map(({ trace: _trace, wasm, wgsl, ...layout }) => ({
    ...layout,
    wgsl: compact(wgsl),
    // A character to a byte. Base64 would hide the code's repeats from gzip.
    wasm: Buffer.from(wasm).toString('latin1'),
  }));
  return `export const SHIPPED_KERNELS = ${JSON.stringify(entries)}.map((kernel) => ({
    ...kernel,
    wasm: Uint8Array.from(kernel.wasm, (character) => character.charCodeAt(0)),
  }));`;
}

/** Compiles the shaders ahead of time. A shader that the lab would refuse fails the build. */
export function compiledKernels(): Plugin {
  return {
    name: 'toastsim:compiled-kernels',
    // Tests compile them afresh.
    applyToEnvironment: ({ name, config }) => name === 'client' || config.command === 'build',
    async load(id) {
      if (!id.endsWith(SHIPPED)) return null;
      const { root, resolve } = this.environment.config;
      for (const file of readdirSync(join(root, 'shaders'), {
        recursive: true,
        encoding: 'utf8',
      })) {
        if (file.endsWith('.wgsl')) this.addWatchFile(join(root, 'shaders', file));
      }
      const { module, dependencies } = await runnerImport<typeof Contract>(CONTRACT, {
        root,
        resolve: { alias: resolve.alias },
      });
      // The compiler and the layout's constants shape the kernels too.
      for (const path of dependencies) if (path.endsWith('.ts')) this.addWatchFile(path);
      return moduleFor(module.checkedShippedKernels());
    },
  };
}
