// What a first visit fetches before day 1 can be played. It reads the build, so the page lacks this section.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Manifest } from 'vite';

import { sum } from '../../src/engine/math/scalar.ts';
import { figure } from '../report/figures.ts';
import { atMost, target } from '../report/target.ts';
import type { Section } from '../section.ts';

const BUILT_GAME = 'dist/web';
const MANIFEST = '.vite/manifest.json';
/** The page, and the parts that a browser with WebGPU fetches. With WebGL2 they come to less. */
const ENTRIES = [
  'index.html',
  'src/engine/fields/parity/checked-gpu.ts',
  'src/render/backends/webgpu.ts',
];
const UNLISTED = ['index.html', 'icon.svg', 'manifest.webmanifest'];

export const MOST_KILOBYTES = 500;

export interface Download {
  readonly file: string;
  /** Gzipped, in thousands of bytes. */
  readonly kilobytes: number;
}

function filesOf(manifest: Manifest, key: string): string[] {
  const { file, css = [], assets = [], imports = [] } = manifest[key]!;
  // Each typeface is also there as WOFF, for browsers older than any that can run the game.
  const fetched = assets.filter((asset) => !asset.endsWith('.woff'));
  return [file, ...css, ...fetched, ...imports.flatMap((each) => filesOf(manifest, each))];
}

/** All that is fetched with these source files. */
export function builtFiles(sources: readonly string[], folder = BUILT_GAME): string[] {
  const manifest = JSON.parse(readFileSync(join(folder, MANIFEST), 'utf8')) as Manifest;
  return sources.flatMap((key) => filesOf(manifest, key));
}

/** Largest first. */
export function firstDownloads(folder = BUILT_GAME): Download[] {
  const files = new Set([...UNLISTED, ...builtFiles(ENTRIES, folder)]);
  return [...files]
    .map((file) => ({ file, kilobytes: gzipSync(readFileSync(join(folder, file))).length / 1000 }))
    .toSorted((first, second) => second.kilobytes - first.kilobytes);
}

export const DOWNLOAD_SECTION: Section = {
  name: 'download',
  title: 'Download',
  about: 'Gzipped files that a first visit fetches before day 1 can be played on WebGPU.',
  async run({ progress }) {
    await progress('the built game', 0);
    const files = existsSync(join(BUILT_GAME, MANIFEST)) ? firstDownloads() : [];
    const total = {
      value: sum(files.map(({ kilobytes }) => kilobytes)),
      note: `${files.length} files`,
    };
    const readings = files.length > 0 ? [total] : [];
    const rows = files.map(({ file, kilobytes }) => [file, figure(kilobytes)]);
    return {
      data: files,
      tables: [{ headings: ['File', 'kB'], rows }],
      plots: [],
      targets: [
        target('Download before day 1, in kB', atMost(MOST_KILOBYTES), readings, 'npm run build'),
      ],
    };
  },
};
