// How a scripted cook tells when to act, from late and coarse looks.
import { PROBE_DELAY_TICKS } from '../game/schedule.ts';
import { secondsToTicks } from '../sim/clock.ts';
import type { Percept } from '../sim/percept.ts';
import { look, type Script, waitUntil } from './script.ts';

/** From seeing a shade to a hand having moved: the reaction time, half a glance and some jitter. */
export const REACTION_TICKS = PROBE_DELAY_TICKS + 5;
/** The pace of browning is judged over this many glances. */
const GLANCES_REMEMBERED = 10;
const NOTICEABLE_SMOKE = 0.8;
const LONGEST_ABSENCE_TICKS = secondsToTicks(120);

/** Waits until the shade, going at its present pace, will be at `goal` in `leadTicks`. */
export function* watchFor(
  goal: number,
  leadTicks: number,
  shadeIn: (percept: Percept) => number | null,
): Script<Percept> {
  const seen: { tick: number; shade: number }[] = [];
  for (;;) {
    const percept = yield* look();
    const shade = shadeIn(percept);
    if (shade === null) continue;
    const earlier = seen.at(-GLANCES_REMEMBERED);
    const perTick = earlier ? (shade - earlier.shade) / (percept.tick - earlier.tick) : 0;
    if (shade + perTick * leadTicks >= goal) return percept;
    seen.push({ tick: percept.tick, shade });
  }
}

/** Comes back only for the smell of burning, or after two minutes. */
export function* walkAway(): Script {
  const { tick: left } = yield* look();
  yield* waitUntil(
    ({ cues, tick }) => cues.smoke >= NOTICEABLE_SMOKE || tick - left >= LONGEST_ABSENCE_TICKS,
  );
}
