// What the dev server's graph of imports says of a saved file.
import { SourceMap, type SourceMapPayload } from 'node:module';
import { posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { DevEnvironment, EnvironmentModuleNode as Module } from 'vite';

import { isTable } from '../tuning/tables.ts';
import { type FreshRoot, type ModuleSaved, ROOTS, type ServedPlace } from './protocol.ts';

const PAGE = 'src/app/main.ts';
/** Serving this compiles every shader. The page has it already, and swaps shaders by itself. */
const KERNELS = 'src/engine/fields/kernels/shipped.ts';
/** Tickets and scorecards borrow the stage's colours, so a colour table is known by its name. */
const COLOUR_TABLES = /[/-]looks\.ts$/;

function moduleAt({ moduleGraph, config }: DevEnvironment, file: string): Module | undefined {
  return moduleGraph.getModuleById(posix.join(config.root, file));
}

/** A module and all that it imports, at any depth. A module's imports are read after it is yielded. */
function* importedBy(entry: Module | undefined, avoiding?: Module): Generator<Module> {
  const found = new Set(entry ? [entry] : []);
  for (const module of found) {
    yield module;
    for (const imported of module.importedModules) if (imported !== avoiding) found.add(imported);
  }
}

/** Undefined if the page must be reloaded. A look is what the page reaches only by way of the stage. */
export function kindOfSave(
  environment: DevEnvironment,
  saved: readonly Module[],
): ModuleSaved['kind'] | undefined {
  if (saved.length === 0) return undefined;
  const stage = moduleAt(environment, ROOTS.look);
  const ofStage = new Set(importedBy(stage));
  const ofRest = new Set(importedBy(moduleAt(environment, PAGE), stage));
  const ofTuning = new Set(importedBy(moduleAt(environment, ROOTS.tuning)));
  const isLook = (module: Module): boolean =>
    ofStage.has(module) && (!ofRest.has(module) || COLOUR_TABLES.test(module.url));
  if (saved.every(isLook)) return 'look';
  return saved.every((module) => ofTuning.has(module) && isTable(module.url.slice(1)))
    ? 'tuning'
    : undefined;
}

async function firstProblem(
  environment: DevEnvironment,
  root: Module | undefined,
): Promise<FreshRoot['problem']> {
  for (const { url, transformResult } of importedBy(root, moduleAt(environment, KERNELS))) {
    try {
      if (!transformResult) await environment.transformRequest(url);
    } catch (error) {
      const { message, loc } = error as Error & { loc?: { line: number } };
      const text = stripVTControlCharacters(message).trim();
      const line = loc?.line ?? /\.ts:(\d+):\d+/.exec(text)?.[1];
      return { file: url.slice(1), line: line ? Number(line) : undefined, message: text };
    }
  }
  return undefined;
}

export async function freshRoot(
  environment: DevEnvironment,
  kind: ModuleSaved['kind'],
): Promise<FreshRoot> {
  const root = moduleAt(environment, ROOTS[kind]);
  const problem = await firstProblem(environment, root);
  const stamp = root?.lastHMRTimestamp;
  return { url: `/${ROOTS[kind]}${stamp ? `?t=${stamp}` : ''}`, problem };
}

/** A module is served without its types, so its lines are not the file's. */
export async function sourceLine(
  environment: DevEnvironment,
  { file, line, column }: ServedPlace,
): Promise<number | undefined> {
  const map = moduleAt(environment, file)?.transformResult?.map;
  if (!map?.mappings) return undefined;
  const entry = new SourceMap(map as SourceMapPayload).findEntry(line - 1, column - 1);
  return 'originalLine' in entry ? entry.originalLine + 1 : undefined;
}
