import { computed } from '@preact/signals';

import type { Occasion } from '../../career/occasion.ts';
import { RULES_VERSION } from '../../content/tuning.ts';
import {
  changesIn,
  editsNotIn,
  type LabCook,
  type LabWork,
  labWorkOf,
} from '../../formats/lab-work.ts';
import { readReplay } from '../../formats/replay.ts';
import { stillTunable } from '../../formats/tuning-file.ts';
import { calendarNumberOf } from '../../game/calendar-number.ts';
import { applyTuning, tuningChangesOf } from '../../game/tuning.ts';
import type { Day } from '../../recipe/day.ts';
import type { ShaderEdits } from '../edits/shader-edits.ts';
import type { LabHost } from '../host.ts';
import type { LiveShaders } from '../kernels/live-shaders.ts';
import type { Playback } from '../time/playback.ts';
import type { Timeline } from '../time/timeline.ts';
import type { LiveTuning } from '../tuning/live-tuning.ts';

interface WorkParts {
  readonly begin: LabHost['begin'];
  readonly shaders: LiveShaders;
  readonly edits: ShaderEdits;
  readonly tuning: LiveTuning;
  readonly timeline: Timeline;
  readonly playback: Playback;
}

/** Nothing in the lab earns, so this only gives the ticket its heading. */
function occasionOf(day: Day): Occasion {
  const number = calendarNumberOf(day);
  if (number > 0) return { kind: 'calendar', day: number };
  return { kind: day.open ? 'free' : 'file' };
}

/** Turns what is in the lab into data, and back. */
export class Work {
  /** With no cook. */
  readonly edits = computed(() =>
    labWorkOf({ shaders: this.#parts.edits.all.value, tuning: this.#parts.tuning.edits.value }),
  );
  /** The edits, and whatever else it takes to run the same kernels after a reload. */
  readonly forReload = computed((): LabWork => {
    const { files, lastGood } = this.#parts.shaders;
    const held = Object.entries(lastGood.value).filter(
      ([file, text]) => text !== files.value[file],
    );
    return { ...this.edits.value, lastGood: Object.fromEntries(held) };
  });
  readonly #parts: WorkParts;

  constructor(parts: WorkParts) {
    this.#parts = parts;
  }

  /** There is none while the page shows only somebody's shared cook. */
  get hasCook(): boolean {
    return this.#parts.timeline.cook.peek() !== null;
  }

  get cook(): LabCook {
    const { timeline, tuning, playback } = this.#parts;
    const { plan, commands, endTick, isScripted } = timeline.tape;
    return {
      rules: RULES_VERSION,
      day: plan.day,
      seed: plan.seed,
      tuning:
        plan.tuning === tuning.current.peek()
          ? undefined
          : tuningChangesOf(plan.tuning, tuning.defaults.peek()),
      commands: [...commands],
      ticks: endTick,
      tick: timeline.tick,
      isPaused: playback.paused.peek(),
      isScripted,
      replay: timeline.replay.peek() ?? undefined,
    };
  }

  /** From before a reload. */
  restoreEdits(work: LabWork): Promise<void> {
    this.#parts.tuning.restore(work.tuning);
    this.#parts.shaders.fallBackOn(work.lastGood ?? {});
    return this.#parts.edits.restore(work.shaders);
  }

  /** These edits together with the lab's, and those of the lab's that clash with them. */
  joinedWith(other: LabWork): { readonly edits: LabWork; readonly displaced: LabWork } {
    const own = this.edits.value;
    const { joined, clashing } = this.#parts.edits.joinedWith(other.shaders);
    const edits = labWorkOf({ shaders: joined, tuning: { ...own.tuning, ...other.tuning } });
    return { edits, displaced: { ...editsNotIn(own, edits), shaders: clashing } };
  }

  takeUpEdits(work: LabWork): Promise<void> {
    this.#parts.tuning.takeUp(changesIn(work.tuning));
    return this.#parts.edits.takeUp(work.shaders);
  }

  /** It is cooked again up to its tick, under the kernels in use. */
  async takeUpCook(cook: LabCook): Promise<void> {
    const { begin, timeline, tuning, playback } = this.#parts;
    const { day, seed, commands, ticks, isScripted, replay } = cook;
    playback.paused.value = true;
    await begin({ day, seed, occasion: occasionOf(day) });
    if (replay) await timeline.open(readReplay(replay));
    else
      timeline.tape.fill(
        commands.filter(({ tick }) => tick < ticks),
        ticks,
        isScripted,
      );
    const own = cook.tuning && applyTuning(stillTunable(cook.tuning), tuning.defaults.peek());
    await timeline.retune(own ?? tuning.current.peek(), cook.tick);
    playback.paused.value = cook.isPaused;
  }
}
