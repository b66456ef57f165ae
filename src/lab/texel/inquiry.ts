import { batch, signal } from '@preact/signals';

import { messageOf } from '../../formats/text/input-error.ts';
import { coalesced } from '../../ui/turns.ts';
import type { KernelSet } from '../kernels/scratch.ts';
import { inSlices } from '../slices.ts';
import type { Timeline } from '../time/timeline.ts';
import { type Texel, TexelHistory, type Write } from './history.ts';
import { type Visit, visit } from './visit.ts';

/** Asks one texel why. Its history follows the tape, and is cooked afresh when that is no longer true. */
export class Inquiry {
  /** It grows in place. */
  readonly history = signal<TexelHistory | undefined>(undefined);
  readonly picked = signal<Write | undefined>(undefined);
  /** Of the picked write, once it is ready. Until then, of the one before. */
  readonly visit = signal<Visit | undefined>(undefined);
  readonly isVisiting = signal(false);
  readonly failure = signal('');
  /** Call whenever the tape, the tuning or the kernels may have changed. */
  readonly refresh = coalesced(() => this.#refreshNow());
  readonly #texel: Texel;
  readonly #timeline: Timeline;
  readonly #kernelsInUse: () => KernelSet;
  #visiting = new AbortController();
  /** When the game's own cook took the surface that is being asked about. */
  #takenTick: number | undefined;
  /** A history that could not be cooked on. */
  #failed: TexelHistory | undefined;
  #isClosed = false;

  constructor(texel: Texel, timeline: Timeline, kernelsInUse: () => KernelSet) {
    this.#texel = texel;
    this.#timeline = timeline;
    this.#kernelsInUse = kernelsInUse;
  }

  close(): void {
    this.#isClosed = true;
    this.#visiting.abort();
  }

  async pick(write: Write): Promise<void> {
    this.#visiting.abort();
    const { signal: stop } = (this.#visiting = new AbortController());
    const history = this.history.peek()!;
    batch(() => {
      this.picked.value = write;
      this.isVisiting.value = true;
    });
    let [found, failure]: [Visit | undefined, string] = [undefined, ''];
    try {
      const moment = await history.momentOf(write, () => (stop.aborted ? 'stop' : undefined));
      found = moment && (await inSlices(visit(history, write, moment), stop));
    } catch (error) {
      failure = `this write cannot be stepped: ${messageOf(error)}`;
    }
    if (stop.aborted) return;
    batch(() => {
      this.visit.value = found;
      this.isVisiting.value = false;
      if (history !== this.#failed) this.failure.value = failure;
    });
  }

  async #refreshNow(): Promise<void> {
    const { tape, seeking, cook } = this.#timeline;
    const { tick, surfaces } = cook.peek()!.kitchen;
    const live = surfaces[this.#texel.surface];
    if (this.#isClosed || seeking.peek() !== null) return;
    const { kernels } = this.#kernelsInUse();
    const picked = this.picked.peek();
    let history = this.history.peek();
    const isTrue = history?.isTrueTo(tape, kernels) === true;
    if (!live) return isTrue ? undefined : this.#forget();
    const isFresh = !isTrue || live.takenTick !== this.#takenTick;
    try {
      if (isFresh) {
        this.#takenTick = live.takenTick;
        this.#forget();
        history = this.history.value = new TexelHistory(this.#texel, tick, tape.plan, kernels);
      }
      if (history === this.#failed) return;
      await history!.catchUp(tape, () => (this.#isClosed ? 'stop' : undefined));
    } catch (error) {
      this.#failed = history;
      this.failure.value = `the cook could not be made again: ${messageOf(error)}`;
    }
    if (!isFresh || this.picked.peek() || this.#isClosed) return;
    // After an edit, the same write is there to be stepped through the new code.
    const same = this.history
      .peek()
      ?.writes.filter((write) => write.tick === picked?.tick && write.kernel === picked.kernel);
    const again = same?.find(({ turn }) => turn === picked!.turn) ?? same?.[0];
    if (again) void this.pick(again);
  }

  #forget(): void {
    this.#visiting.abort();
    batch(() => {
      this.history.value = this.picked.value = this.visit.value = undefined;
      this.isVisiting.value = false;
      this.failure.value = '';
    });
  }
}
