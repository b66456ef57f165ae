import type { Player } from '../game/cook-run.ts';
import { secondsToTicks } from '../sim/clock.ts';
import type { Command } from '../sim/commands.ts';
import type { Percept } from '../sim/percept.ts';
import { eyesFor } from './eyes.ts';
import { Hands } from './hands.ts';

/** Yields what to do now, and is resumed with the next percept. It is given nothing else. */
export type Script<Result = void> = Generator<readonly Command[], Result, Percept>;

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

/** The script is resumed once the hands have done all that it asked, with the next thing that the eyes see. */
export function scriptedPlayer(script: Script, seed: number): Player {
  const [hands, see] = [new Hands(seed), eyesFor(seed)];
  return (_, percept, scene) => {
    if (percept && !hands.areBusy) hands.begin(script.next(see(percept)).value ?? []);
    return hands.tick(scene);
  };
}
