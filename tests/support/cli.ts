import { spawnSync } from 'node:child_process';
import { afterAll } from 'vitest';

import { bin } from '../../package.json';
import { serveGame } from './server.ts';

/** Runs the built command line. */
export function toastsim(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin.toastsim, ...args], {
    encoding: 'utf8',
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

/** Serves the built game for one test file, and gives its address. */
export async function servedGame() {
  const { address, stop } = await serveGame();
  afterAll(stop);
  return address;
}
