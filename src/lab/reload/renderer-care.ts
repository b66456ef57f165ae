// What it takes for one three.js renderer to outlive the stages that it draws.
import { getConsoleFunction, type Renderer, setConsoleFunction } from 'three/webgpu';

import type { Stage } from '../../render/stage-types.ts';

interface Resource {
  dispose(): void;
}

/** three.js keeps one for each mesh that it has drawn or compiled, until it is told to let go. */
interface RenderObject extends Resource {
  readonly scene: object;
  readonly geometry: Resource;
  getBindings(): readonly {
    readonly bindings: readonly { readonly texture?: Resource | null }[];
  }[];
}

function resourcesOf(object: RenderObject): Resource[] {
  const bindings = object.getBindings().flatMap((group) => group.bindings);
  return [object.geometry, ...bindings.flatMap(({ texture }) => texture ?? [])];
}

/**
 * Frees all that the renderer holds for any stage but these. Only its own list will do: a scene
 * lacks the views of earlier days, and a material hides its textures in closures.
 */
export function keepOnly(renderer: Renderer, stages: readonly Stage[]): void {
  const { _objects } = renderer as unknown as { _objects: { _renderObjects: Set<RenderObject> } };
  const all = [..._objects._renderObjects];
  const isKept = (object: RenderObject): boolean =>
    stages.some(({ scene }) => scene === object.scene);
  const leaving = all.filter((object) => !isKept(object));
  const unused = new Set(leaving.flatMap(resourcesOf));
  for (const resource of all.filter(isKept).flatMap(resourcesOf)) unused.delete(resource);
  for (const each of [...leaving, ...unused]) each.dispose();
}

/** It ends a message with a line of the module as served, which is not that of the file. */
const SERVED_PLACE = / ("[^"]*" at )?"[\w.-]+:\d+"$/;

/** What three.js keeps of the stack of an error that it has caught. A file is only its last name. */
interface Trace {
  readonly stack?: readonly { file: string; line: number; column: number }[];
}

/**
 * three.js logs a material that it cannot build, and draws it black. While `job` runs, `check`
 * throws the first such error instead, with its stack's frames in the `saved` file.
 */
export async function heedingErrors<Result>(
  saved: string,
  job: (check: () => void) => Promise<Result>,
): Promise<Result> {
  const usual = getConsoleFunction();
  let first: Error | undefined;
  setConsoleFunction((level, message, ...details) => {
    console[level](message, ...details);
    if (level !== 'error' || first) return;
    first = new Error(message.replace(SERVED_PLACE, ''));
    const { stack } = (details[0] ?? {}) as Trace;
    for (const { file, line, column } of Array.isArray(stack)
      ? (stack as NonNullable<Trace['stack']>)
      : [])
      if (saved.endsWith(`/${file}`)) first.stack += `\n/${saved}:${line}:${column}`;
  });
  try {
    return await job(() => {
      if (first) throw first;
    });
  } finally {
    setConsoleFunction(usual);
  }
}
