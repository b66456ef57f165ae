import type { Work } from '../engine/fields/compiler/interpret/dispatch.ts';
import { breathe } from '../ui/turns.ts';

/** Half a frame. */
const SLICE_MS = 8;

/** Does the interpreter's work without freezing the page. Undefined if the signal is aborted first. */
export async function inSlices<Result>(
  work: Work<Result>,
  signal: AbortSignal,
): Promise<Result | undefined> {
  for (;;) {
    await breathe();
    if (signal.aborted) return undefined;
    const endMs = performance.now() + SLICE_MS;
    do {
      const turn = work.next();
      if (turn.done) return turn.value;
    } while (performance.now() < endMs);
  }
}
