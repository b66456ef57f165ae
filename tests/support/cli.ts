import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { afterAll } from 'vitest';

import { bin } from '../../package.json';

/** Runs the built command line. */
export function toastsim(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin.toastsim, ...args], {
    encoding: 'utf8',
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

/** Serves the built game for one test file, and gives its address. */
export async function servedGame() {
  const server = spawn(process.execPath, [bin.toastsim, '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  afterAll(() => server.kill());
  const [output] = await once(server.stdout, 'data');
  return /http:\S+/.exec(String(output))[0];
}
