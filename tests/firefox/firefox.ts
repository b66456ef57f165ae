// Playwright cannot drive a stock Firefox, so the page is opened by URL and reports by POST.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import sirv from 'sirv';
import { build } from 'vite';

import { findOnPath } from '../../src/cli/find-chrome.ts';
import project from '../../vite.config.ts';
import type { Findings } from './hashes.ts';
import { writeProfile } from './profile.ts';

const HOST = '127.0.0.1';
const PATIENCE_MS = 480_000;
const LOG_TAIL_CHARACTERS = 1000;

function findFirefox(): string {
  const firefox = process.env.FIREFOX_PATH || findOnPath(['firefox-esr', 'firefox', 'firefox.exe']);
  if (firefox && existsSync(firefox)) return firefox;
  throw new Error(
    `There is no Firefox ${firefox ? `at "${firefox}"` : 'on PATH'}. Install firefox-esr and mesa-vulkan-drivers, or set FIREFOX_PATH.`,
  );
}

async function buildPage(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: import.meta.dirname,
    resolve: project({ command: 'build', mode: 'production' }).resolve ?? {},
    logLevel: 'error',
    build: { outDir },
  });
}

/** Emits `findings` with the text of the page's POST. */
async function serve(folder: string): Promise<Server> {
  const files = sirv(folder);
  const server = createServer((request, response) => {
    if (request.method !== 'POST' || request.url !== '/findings') return files(request, response);
    void text(request).then((body) => response.end(() => server.emit('findings', body)));
  });
  await once(server.listen(0, HOST), 'listening');
  return server;
}

async function visit(firefox: string, profile: string, server: Server): Promise<string> {
  const url = new URL(`http://${HOST}:${(server.address() as AddressInfo).port}/`);
  writeProfile(profile, url);
  const browser = spawn(firefox, ['--headless', '--no-remote', '--profile', profile, url.href], {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, MOZ_CRASHREPORTER_DISABLE: '1' },
    timeout: PATIENCE_MS,
  });
  let log = '';
  browser.stderr.on('data', (chunk: Buffer) => (log += chunk.toString()));
  const exit = once(browser, 'exit');
  const posted = await Promise.race([once(server, 'findings'), exit.then(() => null)]);
  const ending = browser.killed ? `took over ${PATIENCE_MS / 1000} s` : 'quit';
  browser.kill();
  await exit;
  if (posted) return posted[0] as string;
  throw new Error(`Firefox ${ending} and sent nothing.\n${log.slice(-LOG_TAIL_CHARACTERS)}`);
}

/** Throws, and so fails the run, where there is no Firefox or it has no adapter. */
export async function askFirefox(): Promise<Findings> {
  const firefox = findFirefox();
  const folder = mkdtempSync(join(tmpdir(), 'toastsim-firefox-'));
  let server: Server | undefined;
  try {
    await buildPage(join(folder, 'page'));
    server = await serve(join(folder, 'page'));
    const posted = await visit(firefox, join(folder, 'profile'), server);
    const { findings, error } = JSON.parse(posted) as { findings?: Findings; error?: string };
    if (!findings) throw new Error(`In Firefox: ${error}`);
    return findings;
  } finally {
    server?.close().closeAllConnections();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
