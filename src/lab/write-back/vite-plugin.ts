// Lets the lab's own page, and nobody else, write its edits to the shaders and the tuning tables.
import type { IncomingMessage } from 'node:http';
import { text as textOf } from 'node:stream/consumers';
import type { Plugin, ResolvedConfig } from 'vite';

import { checkFileSize } from '../../formats/text/file-text.ts';
import { checked, InputError, messageOf } from '../../formats/text/input-error.ts';
import { JsonText } from '../../formats/text/json-text.ts';
import { WRITE_PATH, WriteRequestSchema, type Written } from './protocol.ts';
import { shaderRewrites, writeAll } from './source-files.ts';
import { tuningRewrites } from './tuning-rewrites.ts';

const STATUS = { done: 200, forbidden: 403, refused: 409, failed: 500 } as const;
const LOOPBACK = /^(::1|(::ffff:)?127\.[\d.]+)$/;

/** A browser sets `Origin` itself. Vite has already refused a `Host` that is not its own. */
function isFromOwnPage(
  { method, headers, socket }: IncomingMessage,
  config: ResolvedConfig,
): boolean {
  const own = `${config.server.https ? 'https' : 'http'}://${headers.host}`;
  // Any program can claim an origin, so a server that listens on a network writes only for this machine.
  return method === 'POST' && headers.origin === own && LOOPBACK.test(socket.remoteAddress ?? '');
}

async function write(body: string, config: ResolvedConfig): Promise<Written> {
  const request = checked(WriteRequestSchema, new JsonText(body, 'lab work').value, 'the request');
  const shaders = shaderRewrites(config.root, request.shaders);
  const { rewrites, left } = await tuningRewrites(config, request.tuning);
  return { files: writeAll(config.root, [...shaders, ...rewrites]), left };
}

async function answerTo(
  request: IncomingMessage,
  config: ResolvedConfig,
): Promise<[number, string]> {
  if (!isFromOwnPage(request, config))
    return [STATUS.forbidden, "only the dev server's own page, on this machine, may write files"];
  try {
    checkFileSize(Number(request.headers['content-length']), 'lab work');
    return [STATUS.done, JSON.stringify(await write(await textOf(request), config))];
  } catch (error) {
    if (error instanceof InputError)
      return [STATUS.refused, `nothing was written: ${error.message}`];
    return [STATUS.failed, `the files could not be written: ${messageOf(error)}`];
  }
}

export function labWriteBack(): Plugin {
  return {
    name: 'toastsim:lab-write-back',
    apply: 'serve',
    configureServer({ middlewares, config }) {
      middlewares.use(WRITE_PATH, (request, response) => {
        void answerTo(request, config).then(([status, body]) =>
          response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(body),
        );
      });
    },
  };
}
