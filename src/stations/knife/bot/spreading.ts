import type { Script } from '../../../bots/script.ts';
import { clamp } from '../../../engine/math/scalar.ts';

import { cellsOf, rindlessSpot, typicalThickness, worstOf } from '../glances.ts';
import { settingFor } from '../settings.ts';
import { knifeAngle } from '../state.ts';
import { columns, dip, lookAtKnife, stroke, through } from './strokes.ts';

const COLUMNS = 6;
const WIDE_COLUMNS = 4;
const MOST_TOUCH_UPS = 14;
const TOUCH_UP_GRIDS = 0.14;
const REDIP_BELOW = 0.45;
/** With less than this share of the order on it, a place gets another stroke. */
const SKIMPY = 0.5;
/** A coat that looks this many times too thick or too thin is answered with a notch of the gauge. */
const MISS_NOTICED = 1.3;
const NOTCH = 0.04;
const CLEAR_OF_MARK = 0.03;
/** Further than this from any rind, in grid widths, a bite may have none. */
const RINDLESS_GRIDS = 0.095;
const MOST_TAPS = 40;
const TAPS_TO_A_DIP = 4;

/** How the blade is held, and what the cook has learnt of that from the strokes so far. */
class Grip {
  readonly #ordered: number;
  #aim: number;
  #held: number | undefined;

  /** It starts where the prompts would have a beginner start. */
  constructor(ordered: number) {
    this.#ordered = ordered;
    this.#aim = settingFor(ordered).angle;
  }

  /** Loads the blade if it needs it, and holds it between the marks. */
  *ready(): Script {
    let seen = yield* lookAtKnife();
    if (seen.load < REDIP_BELOW) seen = yield* dip();
    const steepest = seen.scrapeAngle - CLEAR_OF_MARK;
    const angle = clamp(this.#aim, Math.min(seen.yieldAngle + CLEAR_OF_MARK, steepest), steepest);
    if (angle !== this.#held) yield [knifeAngle(angle)];
    this.#held = angle;
  }

  /** From how thick the spread lies along an upright stroke. */
  *learn(x: number): Script {
    const along = cellsOf((yield* lookAtKnife()).picture).filter(
      (cell) => Math.abs(cell.x - x) < TOUCH_UP_GRIDS / 2,
    );
    const laid = typicalThickness(along, this.#ordered) ?? this.#ordered;
    if (laid > MISS_NOTICED * this.#ordered) this.#aim = this.#held! + NOTCH;
    if (laid * MISS_NOTICED < this.#ordered) this.#aim = this.#held! - NOTCH;
  }
}

export function* cover(ordered: number, isWide = false): Script {
  const grip = new Grip(ordered);
  for (const [from, to] of columns(isWide ? WIDE_COLUMNS : COLUMNS)) {
    yield* grip.ready();
    yield* stroke(from, to);
    yield* grip.learn(from.x);
  }
  for (let count = 0; count < MOST_TOUCH_UPS; count++) {
    const cells = cellsOf((yield* lookAtKnife()).picture);
    const bare = worstOf(cells, ({ value }) => SKIMPY * ordered - value);
    if (!bare) return;
    yield* grip.ready();
    yield* stroke(...through(bare, TOUCH_UP_GRIDS));
  }
}

/** If the spread has any, it taps a piece into each gap. */
export function* scatterRind(): Script {
  for (let taps = 0; taps < MOST_TAPS; taps++) {
    const { picture, rind } = yield* lookAtKnife();
    const gap = rind.length > 0 && rindlessSpot(cellsOf(picture), rind, RINDLESS_GRIDS);
    if (!gap) return;
    if (taps % TAPS_TO_A_DIP === 0) yield* dip();
    yield* stroke(gap, gap);
  }
}

/** At one angle, whatever the gauge says and whatever comes of it. */
export function* coverAt(angle: number): Script {
  yield [knifeAngle(angle)];
  for (const [from, to] of columns(COLUMNS)) {
    if ((yield* lookAtKnife()).load < REDIP_BELOW) yield* dip();
    yield* stroke(from, to);
  }
}

/** With the blade as flat as will flow. */
export function* coverThickly(): Script {
  for (const [from, to] of columns(COLUMNS)) {
    const { load, yieldAngle } = yield* lookAtKnife();
    if (load < REDIP_BELOW) yield* dip();
    yield [knifeAngle(yieldAngle + CLEAR_OF_MARK)];
    yield* stroke(from, to);
  }
}
