import type { Picture } from '../engine/fields/summary.ts';
import type { Player, TimedCommand } from '../game/cook-run.ts';
import { secondsToTicks } from '../sim/clock.ts';
import type { Command } from '../sim/commands.ts';
import type { Percept } from '../sim/percept.ts';
import { randomStream } from '../engine/math/random.ts';
import { mean, standardDeviation } from '../engine/math/scalar.ts';

/** Yields what to do now, and is resumed with the next percept. It is given nothing else. */
export type Script<Result = void> = Generator<readonly Command[], Result, Percept>;

/** A hand takes up to this many ticks more to carry out a decision. */
const MOST_JITTER_TICKS = 4;
/** By then a cook has seen what came of an action, and will not do it twice. */
const SEEN_DONE_TICKS = secondsToTicks(1);

export function* look(): Script<Percept> {
  return yield [];
}

export function* waitUntil(condition: (percept: Percept) => boolean): Script<Percept> {
  for (;;) {
    const percept = yield* look();
    if (condition(percept)) return percept;
  }
}

export function* pause(seconds: number): Script {
  const { tick: start } = yield* look();
  yield* waitUntil(({ tick }) => tick - start >= secondsToTicks(seconds));
}

/** Follows a script, and gives it up if it has not finished in time. */
export function* within(seconds: number, script: Script<unknown>): Script {
  let percept = yield* look();
  const deadline = percept.tick + secondsToTicks(seconds);
  for (
    let step = script.next(percept);
    !step.done && percept.tick < deadline;
    step = script.next(percept)
  ) {
    percept = yield step.value;
  }
}

/** Something done at once on seeing a sign, whatever else is in hand. */
export interface Reflex {
  when(percept: Percept): boolean;
  readonly commands: readonly Command[];
}

/** Follows a script, with reflexes. */
export function* minding(script: Script, reflexes: readonly Reflex[]): Script {
  const actedTick = new Map<Reflex, number>();
  let percept = yield* look();
  for (let step = script.next(percept); !step.done; step = script.next(percept)) {
    const seen = percept;
    const due = reflexes.filter(
      (reflex) =>
        reflex.when(seen) && seen.tick - (actedTick.get(reflex) ?? -Infinity) > SEEN_DONE_TICKS,
    );
    for (const reflex of due) actedTick.set(reflex, seen.tick);
    percept = yield [...step.value, ...due.flatMap(({ commands }) => commands)];
  }
}

/** The mean of what is on the food in a picture. */
export function shadeOf(picture: Picture): number {
  return mean(picture.filter((cell) => cell !== null));
}

/** Standard deviation ÷ mean of what is on the food in a picture. */
export function patchinessOf(picture: Picture): number {
  const shade = shadeOf(picture);
  return shade === 0 ? 0 : standardDeviation(picture.filter((cell) => cell !== null)) / shade;
}

export function scriptedPlayer(script: Script, seed: number): Player {
  const jitter = randomStream(seed, 'hands');
  const inHand: TimedCommand[] = [];
  return (tick, percept) => {
    for (const command of (percept && script.next(percept).value) ?? []) {
      const free = inHand.at(-1)?.tick ?? tick;
      inHand.push({ tick: free + jitter.whole(0, MOST_JITTER_TICKS), command });
    }
    const dueCount = inHand.findLastIndex((timed) => timed.tick <= tick) + 1;
    return inHand.splice(0, dueCount).map(({ command }) => command);
  };
}
