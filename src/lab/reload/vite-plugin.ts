// The game proper imports the shaders, the tuning and the looks, so Vite would answer a save by
// reloading the page. This tells a lab of the file instead, and reloads only the other pages.
import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Plugin, ViteDevServer } from 'vite';

import { freshRoot, kindOfSave, sourceLine } from './module-graph.ts';
import {
  FILE_SAVED,
  type FileSaved,
  LAB_OPENED,
  type Questions,
  type ShaderSaved,
} from './protocol.ts';

/** The watcher drops a save that follows another within 50 ms, so a file is read again. */
const SECOND_LOOK_MS = 80;

function readSave(path: string): Pick<ShaderSaved, 'text' | 'savedAtMs'> {
  const stats = statSync(path, { throwIfNoEntry: false });
  return {
    text: stats ? readFileSync(path, 'utf8') : null,
    savedAtMs: stats?.mtimeMs ?? Date.now(),
  };
}

function readShader(root: string, file: string): ShaderSaved {
  return { kind: 'shader', file: posix.relative('shaders', file), ...readSave(join(root, file)) };
}

function answer<Name extends keyof Questions>(
  { ws }: ViteDevServer,
  name: Name,
  reply: (question: Parameters<Questions[Name]>[0]) => Promise<ReturnType<Questions[Name]>>,
): void {
  ws.on<string>(name, (question: Parameters<Questions[Name]>[0], client) => {
    void reply(question).then((value) => client.send(name, { value }));
  });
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
    configureServer(server) {
      const { ws, environments } = server;
      ws.on(LAB_OPENED, (_: unknown, client: object) => labs.add(client));
      answer(server, 'toastsim:fresh-root', (kind) => freshRoot(environments.client, kind));
      answer(server, 'toastsim:source-line', (place) => sourceLine(environments.client, place));
    },
    hotUpdate: {
      // After the glob plugin, which would otherwise add a reload for a new shader.
      order: 'post',
      async handler({ file: path, server, timestamp, read, type, modules }) {
        const hasLab = [...server.ws.clients].some((client) => labs.has(client));
        if (this.environment.name !== 'client' || !hasLab) return undefined;
        const file = posix.relative(server.config.root, path);
        const { moduleGraph } = this.environment;
        if (file.startsWith('shaders/') && file.endsWith('.wgsl')) {
          // The list of shaders must be made afresh for the next page that loads.
          if (type !== 'update') moduleGraph.invalidateAll();
          announceShader(server, file);
          return [];
        }
        const kind = kindOfSave(this.environment, modules);
        // A table that comes or goes is a food or a station, which the rules must hear of.
        if (!kind || (kind === 'tuning' && type !== 'update')) return undefined;
        if (type === 'update') await read();
        // This stamps the imports between the root and the file, which gets past the browser's cache.
        for (const module of modules)
          moduleGraph.invalidateModule(module, new Set(), timestamp, true);
        const { text, savedAtMs } = readSave(path);
        announce(server, { kind, file, savedAtMs });
        setTimeout(() => {
          if (readSave(path).text !== text) server.watcher.emit('change', path);
        }, SECOND_LOOK_MS);
        return [];
      },
    },
  };
}
