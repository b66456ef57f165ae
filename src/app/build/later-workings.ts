import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const WORKINGS = '/src/stations/workings.ts';

/** The folders in `src`, besides a station's, from which an op or a probe can come. */
const SHARED_RULES = ['engine', 'sim', 'scoring', 'game'];

/** The text of all the rules that can run while no station's workings have been loaded. */
export function firstSources(root: string): string[] {
  const stations = join(root, 'src/stations');
  const whole = readdirSync(stations, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(stations, name))
    .filter((folder) => !existsSync(join(folder, 'workings.ts')));
  return [...SHARED_RULES.map((name) => join(root, 'src', name)), ...whole].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => readFileSync(join(folder, file), 'utf8')),
  );
}

/** Makes each station's workings a download of its own, which `loadStations` fetches. */
export function laterWorkings(): Plugin {
  return {
    name: 'toastsim:later-workings',
    enforce: 'pre',
    load: (id) =>
      id.endsWith(WORKINGS)
        ? `export const WORKINGS = import.meta.glob('./*/workings.ts', { import: 'WORKINGS' });`
        : null,
  };
}
