import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Plugin, runnerImport } from 'vite';

import type { CompiledKernel } from '../../engine/fields/kernels/compiled-kernel.ts';
import type * as Contract from '../../lab/kernels/contract.ts';
import { firstSources } from './later-workings.ts';

const SHIPPED = '/src/engine/fields/kernels/shipped.ts';
const LATER = `${SHIPPED}?later`;
const CONTRACT = '/src/lab/kernels/contract.ts';
/** The character for a zero. Low bytes are the commonest, and would otherwise each need an escape. */
const FIRST_PRINTED = 40;

type Kernels = readonly Required<CompiledKernel>[];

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
function codeFor(kernels: Kernels): string {
  const textsOf = kernels.map(({ trace }) => trace.source.files.map(({ text }) => compact(text)));
  const texts = [...new Set(textsOf.flat())];
  const entries = kernels.map(({ trace: _trace, wasm: _wasm, ...layout }, index) => ({
    ...layout,
    wgsl: textsOf[index]!.map((text) => texts.indexOf(text)),
  }));
  return `const texts = ${JSON.stringify(texts)};
    const modules = ${JSON.stringify(kernels.map(({ wasm }) => textOf(wasm)))};
    export let SHIPPED_KERNELS = ${JSON.stringify(entries)}.map((kernel, index) => ({
      ...kernel,
      wgsl: kernel.wgsl.map((text) => texts[text]).join(''),
      wasm: Uint8Array.from(modules[index], (character) => character.charCodeAt(0) - ${FIRST_PRINTED}),
    }));`;
}

function moduleFor(all: Kernels, later: Kernels): string {
  const first = all.filter((kernel) => !later.includes(kernel));
  const loading = `const later = await import('./shipped.ts?later');
    SHIPPED_KERNELS = [...new Set([...SHIPPED_KERNELS, ...later.SHIPPED_KERNELS])];`;
  return `${codeFor(first)}
    export const SHIPPED_NAMES = ${JSON.stringify(all.map(({ name }) => name))};
    export async function loadKernels() { ${later.length > 0 ? loading : ''} }`;
}

/**
 * Compiles the shaders ahead of time. A shader that the lab would refuse fails the build. With
 * `inParts`, a kernel is a later download unless code that runs without any workings says its name.
 */
export function compiledKernels({ inParts = false } = {}): Plugin {
  let later: Kernels = [];
  return {
    name: 'toastsim:compiled-kernels',
    // Tests compile them afresh.
    applyToEnvironment: ({ name, config }) => name === 'client' || config.command === 'build',
    async load(id) {
      if (id.endsWith(LATER)) return codeFor(later);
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
      const kernels = module.checkedShippedKernels();
      if (inParts) {
        const sources = firstSources(root);
        later = kernels.filter(({ name }) => !sources.some((text) => text.includes(`'${name}'`)));
      }
      return moduleFor(kernels, later);
    },
  };
}
