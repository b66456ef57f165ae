import type { FieldBackend } from '../../../engine/fields/backend.ts';
import type { Recording } from '../../../formats/recording.ts';
import type { CookRun } from '../../../game/cook-run.ts';
import { resumeCook } from '../../../game/recording.ts';
import { TICKS_PER_SECOND } from '../../../sim/clock.ts';
import { stationOf } from '../../../sim/items/slot.ts';
import { type ReportShare, runInStretches } from '../../../ui/turns.ts';
import type { Moment } from './storyboard.ts';

/** A kitchen where nothing has been done or has cooked for this long is idle. */
const IDLE_TICKS = TICKS_PER_SECOND;

/** Cooks a recording through, to learn where the cook was looking. Idle spells are left out. */
export async function momentsOf(
  recording: Recording,
  backend: FieldBackend,
  report: ReportShare,
): Promise<Moment[]> {
  const moments: Moment[] = [];
  // The wait before the first move is idle too, though a wind may blow or coals burn.
  const firstTick = recording.commands[0]?.tick ?? 0;
  let last = { work: 0, tick: 0 };
  const onTick = (cook: CookRun): void => {
    const { tick, focus, served, items } = cook.kitchen;
    if (cook.work > last.work) last = { work: cook.work, tick };
    if (served || tick <= firstTick || tick - last.tick >= IDLE_TICKS) return;
    const hasFood = items.some(({ slot }) => stationOf(slot, cook) === focus);
    moments.push({ tick, focus, hasFood });
  };
  const { kitchen } = await resumeCook(recording, backend, { onTick }, (cook, tick) =>
    runInStretches(cook, tick, report),
  );
  // The bell may have been rung at once.
  return moments.length > 0 ? moments : [{ tick: 0, focus: kitchen.focus, hasFood: false }];
}
