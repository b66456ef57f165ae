import { type Plugin, runnerImport } from 'vite';

import type { reflectAll } from './reflect-all.ts';

const STAND_IN = '\0reflected-shaders';

/** Reflects the shaders while building, which spares every visitor a parser of 47 kB. */
export function shaderLayouts(): Plugin {
  return {
    name: 'shader-layouts',
    apply: 'build',
    enforce: 'pre',
    resolveId: (source, importer) =>
      source === './reflect.ts' && importer?.endsWith('/gpu/kernel.ts') ? STAND_IN : null,
    async load(id) {
      if (id !== STAND_IN) return null;
      const { root, resolve } = this.environment.config;
      const { module } = await runnerImport<{ reflectAll: typeof reflectAll }>(
        '/src/app/build/reflect-all.ts',
        { root, resolve: { alias: resolve.alias } },
      );
      return `
        import { hashText } from '/src/math/hash.ts';
        const LAYOUTS = ${JSON.stringify(await module.reflectAll())};
        export async function reflectShader(code) {
          return LAYOUTS[hashText(code)] ?? (await import('/src/fields/gpu/reflect.ts')).reflectShader(code);
        }`;
    },
  };
}
