import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Plugin, runnerImport } from 'vite';

import type { CompiledKernel } from '../../engine/fields/kernels/compiled-kernel.ts';
import type * as Contract from '../../lab/kernels/contract.ts';

const SHIPPED = '/src/engine/fields/kernels/shipped.ts';
const CONTRACT = '/src/lab/kernels/contract.ts';
/** The character for a zero. Low bytes are the commonest, and would otherwise each need an escape. */
const FIRST_PRINTED = 40;

/** Nobody reads a shipped shader, and its comments and spaces would be a third of its download. */
function compact(wgsl: string): string {
  return wgsl
    .replaceAll(/\/\/.*/g, '')
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/ ?([,;:(){}]) ?/g, '$1');
}

/** A character to a byte. Base64 would hide the code's repeats from gzip. */
function textOf(bytes: Uint8Array): string {
  return Buffer.from(bytes.map((byte) => byte + FIRST_PRINTED)).toString('latin1');
}

/** Like is kept with like, and each include is there once, because gzip looks back only 32 kB. */
function moduleFor(kernels: readonly Required<CompiledKernel>[]): string {
  const textsOf = kernels.map(({ trace }) => trace.source.files.map(({ text }) => compact(text)));
  const texts = [...new Set(textsOf.flat())];
  const entries = kernels.map(({ trace: _trace, wasm: _wasm, ...layout }, index) => ({
    ...layout,
    wgsl: textsOf[index]!.map((text) => texts.indexOf(text)),
  }));
  return `const texts = ${JSON.stringify(texts)};
    const modules = ${JSON.stringify(kernels.map(({ wasm }) => textOf(wasm)))};
    export const SHIPPED_KERNELS = ${JSON.stringify(entries)}.map((kernel, index) => ({
      ...kernel,
      wgsl: kernel.wgsl.map((text) => texts[text]).join(''),
      wasm: Uint8Array.from(modules[index], (character) => character.charCodeAt(0) - ${FIRST_PRINTED}),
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
