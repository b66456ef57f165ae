import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

/** The package has no types. */
const subsetFont = createRequire(import.meta.url)('subset-font') as (
  font: Buffer,
  text: string,
  options: { noHinting: boolean; keepFeatures: string[] },
) => Promise<Buffer>;

/** Past the last that a Latin typeface has, so that no letter or sign is dropped. */
const LAST_CHARACTER = 0x22ff;
const CHARACTERS = String.fromCodePoint(...Array.from({ length: LAST_CHARACTER + 1 }).keys());

/** Halves the typefaces by dropping their hinting and their alternative letter shapes. */
export function leanTypefaces(): Plugin {
  return {
    name: 'lean-typefaces',
    async generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
        const options = { noHinting: true, keepFeatures: ['kern'] };
        file.source = await subsetFont(Buffer.from(file.source), CHARACTERS, options);
      }
    },
  };
}
