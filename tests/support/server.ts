import { spawn } from 'node:child_process';
import { once } from 'node:events';

import { bin } from '../../package.json';

/** Serves the built game on a free port, by its own command line. */
export async function serveGame(): Promise<{ address: string; stop: () => void }> {
  const server = spawn(process.execPath, [bin.toastsim, '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [output] = await Promise.race([once(server.stdout, 'data'), once(server, 'close')]);
  if (!Buffer.isBuffer(output))
    throw new Error('the server ended at once; has the game been built?');
  return { address: /http:\S+/.exec(String(output))![0], stop: () => void server.kill() };
}
