// Making a fire with a hot side and a cool one, and putting out one that is not wanted.
import { look, pause, type Script } from '../../../bots/script.ts';
import { eyesOn } from '../../../bots/watching.ts';
import type { Command } from '../../../sim/commands.ts';
import { placeOf } from '../../../sim/grid-steps.ts';
import { FULL_OUTPUT } from '../../../sim/sources/source.ts';
import { RULES } from '../rules/grill.ts';
import { type GrillCommand, RAKED_ROWS } from '../state.ts';

const POURING_SECONDS = 1;
const FANNING_SECONDS = 0.8;
const STEADYING_SECONDS = 0.7;
const SMOTHERING_SECONDS = 0.6;
const RAKED_TO = 0.46;
const MOST_WAFTS = 5;

export const { seenIn: grillIn, glance, until, whenever } = eyesOn(RULES);

export const lid = (on: boolean): GrillCommand => ({ type: 'grill.lid', on });

function strokeAlong(y: number): GrillCommand[] {
  return [
    { type: 'grill.rake', ...placeOf({ x: 1, y }), down: true },
    { type: 'grill.rake', ...placeOf({ x: RAKED_TO, y }), down: false },
  ];
}

/** The strokes that heap the coals on the left. */
export function rakingLeft(): GrillCommand[] {
  return RAKED_ROWS.flatMap(strokeAlong);
}

function* rake(passes: number): Script {
  for (let pass = 0; pass < passes; pass++) for (const y of RAKED_ROWS) yield strokeAlong(y);
  yield* until(({ raking }) => !raking);
}

function* layCoals(): Script {
  if ((yield* glance()).caught === 0) yield [{ type: 'grill.light' }];
  yield* until(({ caught }) => caught === 1);
  yield [{ type: 'grill.pour' }];
  yield* pause(POURING_SECONDS);
}

/** Coals that have burnt down below `glow` are fanned. */
export function* fanTo(glow: number): Script {
  for (let waft = 0; waft < MOST_WAFTS; waft++) {
    if (((yield* glance()).glow ?? glow) >= glow) return;
    yield [{ type: 'grill.fan' }];
    yield* pause(FANNING_SECONDS);
  }
}

/** A burner that runs low or fierce is turned until its flame is what that setting usually gives. */
function* lightGas(usual: number): Script {
  yield [{ type: 'grill.dial', level: usual }];
  yield* until(({ flame }) => flame > 0);
  yield* pause(STEADYING_SECONDS);
  const { flame } = yield* glance();
  const level = Math.min(Math.round((usual * usual) / Math.max(flame, 1)), FULL_OUTPUT);
  if (level !== usual) yield [{ type: 'grill.dial', level }];
}

/** The gas to turn on, or the glow to fan coals up to, and how many times to rake them. */
export interface Fire {
  readonly dial: number;
  readonly glow: number;
  readonly passes: number;
}

export function* makeFire({ dial, glow, passes }: Fire): Script {
  const grill = yield* glance();
  if (grill.lidOn) yield [lid(false)];
  const isNew = grill.caught !== null;
  if (!isNew && grill.glow === null) return yield* lightGas(dial);
  if (isNew) yield* layCoals();
  // Coals that have been cooked over have had their first pass.
  yield* rake(isNew ? passes : passes - 1);
  if (!isNew) yield* fanTo(glow);
}

/** Follows a script, but breaks off to put the lid on burning fat. */
export function* smothering(script: Script): Script {
  let isCovered = false;
  for (let percept = yield* look(); ;) {
    if (grillIn(percept).grease === 'alight' && !isCovered) {
      yield [lid(true)];
      yield* pause(SMOTHERING_SECONDS);
      yield [lid(false)];
      yield* until(({ grease, lidOn }) => grease !== 'alight' && !lidOn);
      percept = yield* look();
    }
    const step = script.next(percept);
    if (step.done) return;
    const moved: Command | undefined = step.value.findLast(({ type }) => type === 'grill.lid');
    if (moved) isCovered = moved['on'] === true;
    percept = yield step.value;
  }
}
