// One invocation's run, which can be looked at from any step, in any order.
import type { Place } from '../lower/places.ts';
import type { Site } from '../lower/sites.ts';
import type { Dispatch, Work } from './dispatch.ts';
import { isShared, Memory } from './memory.ts';
import type { InvocationId, Thread, Watcher } from './thread.ts';

/** Looking at a step runs all those before it again, which must not hold up a page. */
export const MOST_STEPS = 200_000;

/** A load or a store of a word that invocations share. */
export interface Touch {
  readonly isStore: boolean;
  /** The step that makes it. The next one sees it done. */
  readonly step: number;
  readonly address: number;
  readonly word: number;
}

export type Inspect = (place: Place, words: number) => number[];

export class Recording {
  readonly id: InvocationId;
  /** Where it was at each step, up to MOST_STEPS. */
  readonly steps: Site[] = [];
  readonly touches: Touch[] = [];
  readonly #dispatch: Dispatch;
  /** What the workgroup had stored when each phase of this invocation began. */
  readonly #beginnings: readonly Memory[];

  constructor(dispatch: Dispatch, id: InvocationId, beginnings: readonly Memory[]) {
    this.id = id;
    this.#dispatch = dispatch;
    this.#beginnings = beginnings;
    this.#replay({
      onSite: (site) => this.steps.push(site) === MOST_STEPS,
      onAccess: (_, { kind }, address, word) => {
        if (!isShared(address)) return;
        this.touches.push({ isStore: kind !== 'load', step: this.steps.length - 1, address, word });
      },
    });
  }

  /** Reads places as they are when that step is about to run. */
  at(step: number): Inspect {
    let reached = 0;
    const { thread, memory } = this.#replay({ onSite: () => reached++ === step });
    return (place, words) => thread.inspect(memory, place, words);
  }

  #replay(watcher: Watcher): { thread: Thread; memory: Memory } {
    const thread = this.#dispatch.newThread(this.id);
    let memory: Memory | undefined;
    for (const beginning of this.#beginnings) {
      memory = new Memory(beginning);
      if (!thread.run(memory, watcher)) break;
    }
    return { thread, memory: memory! };
  }
}

/** The rest of its workgroup runs too, since it may read what they share. */
export function* record(dispatch: Dispatch, id: InvocationId): Work<Recording> {
  const memory = dispatch.newMemory();
  const beginnings: Memory[] = [];
  yield* dispatch.runWorkgroup(id, memory, {
    onPhase({ id: { x, y } }) {
      if (x === id.x && y === id.y) beginnings.push(memory.copy());
    },
  });
  return new Recording(dispatch, id, beginnings);
}
