// A scripted cook's hand with a knife in it.
import { pause, type Script, waitUntil } from '../../../bots/script.ts';
import { eyesOn } from '../../../bots/watching.ts';
import { distanceBetween, type Point } from '../../../engine/math/geometry.ts';
import { lerp } from '../../../engine/math/scalar.ts';
import type { Command } from '../../../sim/commands.ts';
import { RULES } from '../rules/rules.ts';
import { DIP_TICKS, knifeMove, type KnifePercept } from '../state.ts';

/** A hand moves this far, in grid widths, between two of its commands: about a slice a second. */
const HAND_STEP = 0.04;
/** Strokes run from just below the slice to just above it. */
const STROKE_ENDS = [0.05, 0.95] as const;
const FIRST_COLUMN = 0.15;
/** From seeing the blade go to the jar, to having it back. */
const BACK_FROM_JAR_SECONDS = 0.3;

/** The commands of one straight stroke, from touching down to lifting. */
export function strokeCommands(from: Point, to: Point, step = HAND_STEP): Command[] {
  const count = Math.ceil(distanceBetween(from, to) / step);
  const moves = Array.from({ length: count }, (_, index) => {
    const share = (index + 1) / count;
    return knifeMove({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) });
  });
  return [
    knifeMove(from),
    { type: 'knife.press', down: true },
    ...moves,
    { type: 'knife.press', down: false },
  ];
}

/** Strokes up and down the slice, side by side across it. */
export function columns(count: number): [from: Point, to: Point][] {
  return Array.from({ length: count }, (_, index) => {
    const x = lerp(FIRST_COLUMN, 1 - FIRST_COLUMN, index / (count - 1));
    const [start, end] = index % 2 === 0 ? STROKE_ENDS : STROKE_ENDS.toReversed();
    return [
      { x, y: start! },
      { x, y: end! },
    ];
  });
}

export function through({ x, y }: Point, grids: number): [from: Point, to: Point] {
  return [
    { x, y: y - grids },
    { x, y: y + grids },
  ];
}

export const { glance: lookAtKnife, seenIn, until } = eyesOn(RULES);

export function* stroke(from: Point, to: Point): Script {
  const before = yield* lookAtKnife();
  yield strokeCommands(from, to);
  yield* until(({ strokes, down }) => strokes > before.strokes && !down);
}

/** In another jar if one is named. */
export function* dip(spread?: string): Script<KnifePercept> {
  const { tick } = yield [
    spread === undefined ? { type: 'knife.dip' } : { type: 'knife.jar', spread },
  ];
  // A cook who has been called away meanwhile does not see it go.
  yield* waitUntil((now) => seenIn(now).dipping || now.tick > tick + DIP_TICKS);
  yield* pause(BACK_FROM_JAR_SECONDS);
  return yield* lookAtKnife();
}
