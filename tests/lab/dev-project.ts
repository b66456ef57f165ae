// A copy of the project under a dev server of its own, so that tests can save files in it.
import { once } from 'node:events';
import { cpSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createServer } from 'vite';
import { afterAll } from 'vitest';

import { scratchFolder } from '../support/scratch.ts';

const PROJECT = [
  'src',
  'shaders',
  // Vite scans every page for dependencies. With one missing, it finds them late and reloads.
  'bench',
  'public',
  'tests/support',
  'index.html',
  'package.json',
  'tsconfig.json',
  'vite.config.ts',
];

export async function devProject() {
  const root = realpathSync(scratchFolder());
  const modules = realpathSync(resolve('node_modules'));
  for (const path of PROJECT) cpSync(path, join(root, path), { recursive: true });
  symlinkSync(modules, join(root, 'node_modules'), 'junction');
  const server = await createServer({
    root,
    // The default is inside node_modules, which is shared with the real project.
    cacheDir: join(root, '.vite'),
    logLevel: 'silent',
    server: { port: 0, fs: { allow: [root, modules] } },
  });
  await server.listen();
  afterAll(() => server.close());

  const originals = new Map();
  function original(file) {
    if (!originals.has(file)) originals.set(file, readFileSync(join(root, file), 'utf8'));
    return originals.get(file);
  }
  /** Saves the file as it first was, or with one edit made to that. */
  function save(file, edit = (text) => text) {
    writeFileSync(join(root, file), edit(original(file)));
  }
  /** Puts every file back, and waits until the server has seen each. */
  async function restore() {
    for (const [file, text] of originals) {
      if (readFileSync(join(root, file), 'utf8') === text) continue;
      const seen = once(server.watcher, 'change');
      save(file);
      await seen;
    }
  }
  return { address: server.resolvedUrls.local[0], original, save, restore };
}
