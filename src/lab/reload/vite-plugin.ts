// The game proper imports the shaders and the tuning, so Vite would answer a save by
// reloading the page. This sends a lab the file instead, and reloads only the other pages.
import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { DevEnvironment, EnvironmentModuleNode, Plugin, ViteDevServer } from 'vite';

import { TABLES, TUNING } from '../tuning/tables.ts';
import {
  FILE_SAVED,
  type FileSaved,
  LAB_OPENED,
  type ShaderSaved,
  type TuningSaved,
} from './protocol.ts';

/** The watcher drops a save that follows another within 50 ms, so a shader is read again. */
const SECOND_LOOK_MS = 80;

function readShader(root: string, file: string): ShaderSaved {
  const path = join(root, file);
  const stats = statSync(path, { throwIfNoEntry: false });
  return {
    kind: 'shader',
    file: posix.relative('shaders', file),
    text: stats ? readFileSync(path, 'utf8') : null,
    savedAtMs: stats?.mtimeMs ?? Date.now(),
  };
}

/** A module and all that it imports, at any depth. */
function importedBy(entry: EnvironmentModuleNode | undefined): EnvironmentModuleNode[] {
  const found = new Set(entry ? [entry] : []);
  for (const module of found) {
    for (const imported of module.importedModules) found.add(imported);
  }
  return [...found];
}

async function firstProblem(
  environment: DevEnvironment,
  modules: readonly EnvironmentModuleNode[],
): Promise<TuningSaved['problem']> {
  for (const { url } of modules) {
    try {
      await environment.transformRequest(url);
    } catch (error) {
      const { message, loc } = error as Error & { loc?: { line: number } };
      const text = stripVTControlCharacters(message).trim();
      const line = loc?.line ?? /\.ts:(\d+):\d+/.exec(text)?.[1];
      return { file: url.slice(1), line: line ? Number(line) : undefined, message: text };
    }
  }
  return undefined;
}

/** Undefined for a file that is no part of the tuning. */
async function refreshTuning(
  environment: DevEnvironment,
  file: string,
  timestamp: number,
): Promise<TuningSaved | undefined> {
  const { moduleGraph, config } = environment;
  if (!TABLES.test(file)) return undefined;
  const modules = importedBy(moduleGraph.getModuleById(posix.join(config.root, TUNING)));
  const saved = modules.find(({ url }) => url === `/${file}`);
  if (!saved) return undefined;
  // This stamps the imports between the table and the file, which gets past the browser's cache.
  moduleGraph.invalidateModule(saved, new Set(), timestamp, true);
  const problem = await firstProblem(environment, modules);
  return { kind: 'tuning', file, url: `/${TUNING}?t=${timestamp}`, problem };
}

export function labReload(): Plugin {
  const labs = new WeakSet<object>();

  function announce({ ws }: ViteDevServer, saved: FileSaved): void {
    for (const client of ws.clients) {
      if (labs.has(client)) client.send(FILE_SAVED, saved);
      else client.send({ type: 'full-reload' });
    }
  }

  function announceShader(server: ViteDevServer, file: string): void {
    const first = readShader(server.config.root, file);
    // An editor may empty a file before it writes it.
    if (first.text !== '') announce(server, first);
    setTimeout(() => {
      const second = readShader(server.config.root, file);
      if (second.text !== first.text || second.text === '') announce(server, second);
    }, SECOND_LOOK_MS);
  }

  return {
    name: 'toastsim:lab-reload',
    apply: 'serve',
    configureServer({ ws }) {
      ws.on(LAB_OPENED, (_: unknown, client: object) => labs.add(client));
    },
    hotUpdate: {
      // After the glob plugin, which would otherwise add a reload for a new shader.
      order: 'post',
      async handler({ file: path, server, timestamp, read, type }) {
        const hasLab = [...server.ws.clients].some((client) => labs.has(client));
        if (this.environment.name !== 'client' || !hasLab) return undefined;
        const file = posix.relative(server.config.root, path);
        if (file.startsWith('shaders/') && file.endsWith('.wgsl')) {
          const { moduleGraph } = this.environment;
          // The list of shaders must be made afresh for the next page that loads.
          if (type !== 'update') moduleGraph.invalidateAll();
          announceShader(server, file);
          return [];
        }
        if (type !== 'update') return undefined;
        await read();
        const saved = await refreshTuning(this.environment, file, timestamp);
        if (saved) announce(server, saved);
        return saved && [];
      },
    },
  };
}
