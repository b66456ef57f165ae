import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** With `-dirty` if files have changed since. Null with no git, or where the folder is no checkout of its own. */
export function commitOf(root: string): string | null {
  // Git would look further up, and name the commit of whatever project this one is unpacked in.
  if (!existsSync(join(root, '.git'))) return null;
  const flags = ['describe', '--always', '--dirty', '--exclude=*'];
  const { status, stdout } = spawnSync('git', flags, { cwd: root, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : null;
}

/** Tells the benchmark which commit it was built from. */
export function commitStamp(): Plugin {
  return {
    name: 'toastsim:commit-stamp',
    config: ({ root = '.' }) => ({
      define: { 'import.meta.env.TOASTSIM_COMMIT': JSON.stringify(commitOf(root) ?? '') },
    }),
  };
}
