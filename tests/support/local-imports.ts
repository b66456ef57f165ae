import type { Plugin } from 'vite';

const HOT_MODULES = /\/src\/(fields\/cpu|math)\//;
const NAMED_IMPORT = /^import (\{[^}]*\}) from (["'][^"']+["']);/gm;

/**
 * Vitest turns each use of an import into a getter call, which makes the mirror's inner loops ten
 * times slower than in a build. This reads those imports once, into constants.
 */
export function localImports(): Plugin {
  return {
    name: 'local-imports',
    apply: () => process.env.VITEST !== undefined,
    transform(code, id, options) {
      if (!options?.ssr || !HOT_MODULES.test(id)) return null;
      const local = code.replaceAll(
        NAMED_IMPORT,
        (_, names: string, path: string, at: number) =>
          `import * as module${at} from ${path}; const ${names} = module${at};`,
      );
      return { code: local, map: null };
    },
  };
}
