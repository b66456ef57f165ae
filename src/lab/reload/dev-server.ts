// The page's side of Vite's socket. The built game has none, and is never told of a save.
import { InputError } from '../../formats/text/input-error.ts';
import { type Problem, problemOf } from '../problem.ts';
import type { ModuleSaved, Questions, ServedPlace } from './protocol.ts';

const SOURCE_FRAME = /\/(src\/(?!lab\/)[\w./-]+\.ts)(?:\?[^:\s]*)?:(\d+):(\d+)/g;

/** An edit that the server has found fault with. */
class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** One question at a time. */
function ask<Name extends keyof Questions>(
  name: Name,
  question: Parameters<Questions[Name]>[0],
): Promise<ReturnType<Questions[Name]>> {
  return new Promise((resolve) => {
    function hear({ value }: { value: ReturnType<Questions[Name]> }): void {
      import.meta.hot?.off<string>(name, hear);
      resolve(value);
    }
    import.meta.hot?.on<string>(name, hear);
    import.meta.hot?.send<string>(name, question);
  });
}

/** Only the saved modules, and those that import them, are run again. */
export async function importAfresh<Exports>(kind: ModuleSaved['kind']): Promise<Exports> {
  const { url, problem } = await ask('toastsim:fresh-root', kind);
  if (problem) throw new Refusal(problem);
  return (await import(/* @vite-ignore */ url)) as Exports;
}

function placesIn(error: unknown): ServedPlace[] {
  const stack = (error instanceof Error && error.stack) || '';
  return Array.from(stack.matchAll(SOURCE_FRAME), ([, file, line, column]) => ({
    file: file!,
    line: Number(line),
    column: Number(column),
  }));
}

/** Blames the saved file if the stack passes through it, and otherwise the place that threw. */
export async function blame(error: unknown, saved: string): Promise<Problem> {
  if (error instanceof Refusal) return error.problem;
  const places = error instanceof InputError ? [] : placesIn(error);
  const place = places.find(({ file }) => file === saved) ?? places[0];
  const problem = problemOf(error, place?.file ?? saved);
  return place ? { ...problem, line: await ask('toastsim:source-line', place) } : problem;
}
