// How a scripted cook tells when to act, from late and coarse looks.
import { PROBE_DELAY_TICKS } from '../game/schedule.ts';
import { secondsToTicks } from '../sim/clock.ts';
import type { Command } from '../sim/commands.ts';
import { type Pieces, shadeSeen } from '../sim/glances.ts';
import { type Percept, seenOf } from '../sim/percept.ts';
import { look, type Reflex, type Script, waitUntil } from './script.ts';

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

/** Waits until the pieces will have this browning by the time that a hand gets to them. */
export function watchColour(pieces: Pieces, browning: number): Script<Percept> {
  return watchFor(browning, REACTION_TICKS, (percept) => shadeSeen(pieces, percept));
}

/** Comes back only for the smell of burning, or after two minutes. */
export function* walkAway(): Script {
  const { tick: left } = yield* look();
  yield* waitUntil(
    ({ cues, tick }) => cues.smoke >= NOTICEABLE_SMOKE || tick - left >= LONGEST_ABSENCE_TICKS,
  );
}

/** What a bot knows of its own station's part of the percept. */
export interface Eyes<Seen> {
  readonly seenIn: (percept: Percept) => Seen;
  readonly glance: () => Script<Seen>;
  readonly until: (isSo: (seen: Seen) => boolean) => Script<Seen>;
  readonly whenever: (isSo: (seen: Seen) => boolean, ...commands: Command[]) => Reflex;
}

export function eyesOn<Seen>(rules: Parameters<typeof seenOf<Seen>>[0]): Eyes<Seen> {
  const seenIn = (percept: Percept): Seen => seenOf(rules, percept);
  function* until(isSo: (seen: Seen) => boolean): Script<Seen> {
    return seenIn(yield* waitUntil((percept) => isSo(seenIn(percept))));
  }
  return {
    seenIn,
    glance: () => until(() => true),
    until,
    whenever: (isSo, ...commands) => ({ when: (percept) => isSo(seenIn(percept)), commands }),
  };
}

/** What a cook keeps in mind of the side that cannot be seen. */
export interface Underside {
  /** Its shade when it went down, the tick at which it did, and the pace of the side before. */
  lower: number;
  turnedTick: number;
  perTick: number;
}

/** On seeing that a piece has been turned, with the shades of the sides that came up and went down. */
export function noteTurn(notes: Underside, cameUp: number, wentDown: number, tick: number): void {
  notes.perTick = (cameUp - notes.lower) / (tick - notes.turnedTick);
  notes.lower = wentDown;
  notes.turnedTick = tick;
}

/** Its shade by the time that a hand could get to it. */
export function shadeBeneath({ lower, turnedTick, perTick }: Underside, tick: number): number {
  return lower + perTick * (tick - turnedTick + REACTION_TICKS);
}
