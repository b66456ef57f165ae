// A copy of the project, in which a test can save files.
import { cpSync, realpathSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createServer } from 'vite';
import { afterAll } from 'vitest';

import { scratchFolder } from './scratch.ts';

const PROJECT = [
  'src',
  'shaders',
  // Vite scans every page for dependencies. With one missing, it finds them late and reloads.
  'bench',
  'public',
  'tests/support',
  '.ci',
  '.oxlintrc.json',
  'index.html',
  'package.json',
  'tsconfig.json',
  'vite.config.ts',
];

const modules = realpathSync(resolve('node_modules'));

export function projectCopy() {
  const root = realpathSync(scratchFolder());
  for (const path of PROJECT) cpSync(path, join(root, path), { recursive: true });
  symlinkSync(modules, join(root, 'node_modules'), 'junction');
  return root;
}

export async function devServer(root) {
  const server = await createServer({
    root,
    // The default is inside node_modules, which is shared with the real project.
    cacheDir: join(root, '.vite'),
    logLevel: 'silent',
    server: { port: 0, fs: { allow: [root, modules] } },
  });
  await server.listen();
  afterAll(() => server.close());
  return server;
}
