import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import * as v from 'valibot';

import { InputError } from '../formats/text/input-error.ts';
import { ExitCode, systemReason } from './exit.ts';
import { flag, type Flags, Numeral } from './options.ts';
import { print } from './print.ts';

const HOST = '127.0.0.1';
export const DEFAULT_PORT = 4173;
const Port = v.pipe(Numeral, v.integer(), v.minValue(0), v.maxValue(65535));

export async function serveCommand(flags: Flags): Promise<ExitCode> {
  const port = flag(flags, 'port', Port) ?? DEFAULT_PORT;
  const folder = join(import.meta.dirname, '../web');
  if (!existsSync(folder)) throw new InputError('the game is not built: run "npm run build"');
  const notFound = readFileSync(join(folder, '404.html'));
  // `dev` looks each file up when it is asked for, so a rebuild needs no restart.
  const files = sirv(folder, {
    dev: true,
    etag: true,
    // As static hosts do. That page sends on a link whose # was escaped on its way.
    onNoMatch: (_, response) =>
      response.writeHead(404, { 'content-type': 'text/html' }).end(notFound),
  });
  const server = createServer(files).listen(port, HOST);
  await once(server, 'listening').catch((error: unknown) => {
    throw new InputError(
      `cannot serve on port ${port}: ${systemReason(error)}; choose another with --port`,
    );
  });
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  print(flags, { url }, () => `TOASTSIM is at ${url}`);
  return ExitCode.fine;
}
