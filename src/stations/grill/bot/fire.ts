// Making a fire with a hot side and a cool one.
import { pause, type Script } from '../../../bots/script.ts';
import { eyesOn } from '../../../bots/watching.ts';
import { placeOf } from '../../../sim/grid-steps.ts';
import { RULES } from '../rules/grill.ts';
import type { GrillCommand } from '../state.ts';

const POURING_SECONDS = 1.2;
const FANNING_SECONDS = 0.8;
/** Three strokes from right to left cover the bowl. */
const RAKED_ROWS = [0.5, 0.14, 0.86];
const RAKED_TO = 0.46;
const MOST_WAFTS = 5;

export const { seenIn: grillIn, glance, until, whenever } = eyesOn(RULES);

/** The strokes that heap the coals on the left. */
export function rakingLeft(): GrillCommand[] {
  return RAKED_ROWS.flatMap((y): GrillCommand[] => [
    { type: 'grill.rake', ...placeOf({ x: 1, y }), down: true },
    { type: 'grill.rake', ...placeOf({ x: RAKED_TO, y }), down: false },
  ]);
}

function* layCoals(): Script {
  yield [{ type: 'grill.light' }];
  yield* until(({ caught }) => caught === 1);
  yield [{ type: 'grill.pour' }];
  yield* pause(POURING_SECONDS);
  // A second pass takes the cinders, which would go on browning whatever is left to cook through.
  yield [...rakingLeft(), ...rakingLeft()];
  yield* until(({ raking }) => raking);
  yield* until(({ raking }) => !raking);
}

/** Coals that have burnt down below `glow` are fanned. */
export function* fanTo(glow: number): Script {
  for (let waft = 0; waft < MOST_WAFTS; waft++) {
    if (((yield* glance()).glow ?? glow) >= glow) return;
    yield [{ type: 'grill.fan' }];
    yield* pause(FANNING_SECONDS);
  }
}

export function* makeFire({ dial, glow }: { dial: number; glow: number }): Script {
  const grill = yield* glance();
  if (grill.lidOn) yield [{ type: 'grill.lid', on: false }];
  if (grill.caught !== null) yield* layCoals();
  else if (grill.glow !== null) yield* fanTo(glow);
  else yield [{ type: 'grill.dial', level: dial }];
}
