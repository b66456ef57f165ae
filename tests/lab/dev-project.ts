// A copy of the project under a dev server of its own, so that tests can save files in it.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { devServer, projectCopy } from '../support/project-copy.ts';
import { openUnderDevServer } from './lab-page.ts';

export async function devProject() {
  const root = projectCopy();
  const server = await devServer(root);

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

/** Five seconds into day 1, with every file as it first was. */
export async function openMidCook(browser, project, backend) {
  await project.restore();
  const page = await openUnderDevServer(browser, project, { withoutWebGpu: backend === 'cpu' });
  await page.opened();
  await page.step(300);
  return page;
}
