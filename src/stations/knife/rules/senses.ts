// What is probed for the knife, and what a cook can see and hear of it.
import { GLANCE_CELLS_ACROSS } from '../../../engine/fields/layout.ts';
import type { Picture } from '../../../engine/fields/summary.ts';
import { AMOUNT_ONE } from '../../../engine/math/fixed.ts';
import { progress, sum, toStep } from '../../../engine/math/scalar.ts';
import { isUnderWay } from '../../../sim/clock.ts';
import { type Item, upperFace } from '../../../sim/items/item.ts';
import { CUE_STEP } from '../../../sim/percept.ts';
import { pictureIn, type Readings, summaryIn, type Watch } from '../../../sim/readings.ts';
import type { Scene } from '../../../sim/state.ts';
import { cellsOf, rindlessSpot, shareCovered, typicalThickness } from '../glances.ts';
import {
  type CoatLook,
  DIP_TICKS,
  type Jar,
  type KnifePercept,
  type KnifeSetup,
  type KnifeState,
  SCRAPE_ANGLE,
} from '../state.ts';
import { dipMass, toolOf, workOf } from './blade.ts';
import { MOST_RIND_BITS } from './rind.ts';
import { charOn, sliceOf, thicknessOrdered, upperBits, upperCoats } from './slices.ts';

const CHAR_HEARD_FROM = 0.65;
/** About the least differences that show on screen. */
const STEPS = { gauge: 0.02, char: 0.05, place: 1 / 32 };
/** The thicknesses that can be told apart: each is about a third more than the last. */
const THICKNESSES_SEEN = [
  0, 0.012, 0.024, 0.033, 0.044, 0.058, 0.077, 0.1, 0.135, 0.18, 0.24, 0.32, 0.42,
];
/** Further than this from any rind, in grid widths, a bite plainly has none. */
const PLAINLY_RINDLESS_GRIDS = 0.125;
/** Slower than this, in texels a second, a blade makes no sound. */
const AUDIBLE_SPEED = 8;

function asSeen(thickness: number): number {
  return THICKNESSES_SEEN.reduce((nearest, each) =>
    Math.abs(each - thickness) < Math.abs(nearest - thickness) ? each : nearest,
  );
}

/** Where a spread is on a slice's upper face: its coats, and what the first has let into the crumb. */
function holding(slice: Item, jar: Jar | undefined): Watch[] {
  const coats = upperCoats(slice).filter(({ of }) => of === jar?.id);
  return coats.flatMap(({ surface }) => {
    const fields: Watch['field'][] =
      surface === upperFace(slice) ? ['spread', 'soaked'] : ['spread'];
    return fields.map((field) => ({ surface, field, onShow: true }));
  });
}

function spreadSeen(slice: Item, jar: Jar | undefined, readings: Readings): Picture | null {
  const parts = holding(slice, jar).map(({ surface, field }) =>
    pictureIn(readings, surface, field),
  );
  const thicknessAt = (cell: number): number => asSeen(sum(parts.map((part) => part?.[cell] ?? 0)));
  const face = pictureIn(readings, upperFace(slice), 'browning');
  return face?.map((shade, cell) => (shade === null ? null : thicknessAt(cell))) ?? null;
}

export function watches(knife: KnifeState, { jars }: KnifeSetup, scene: Scene): Watch[] {
  const load: Watch = { surface: knife.blade, field: 'ledger', onShow: false };
  const slice = sliceOf(knife, scene);
  if (!slice) return [load];
  const face: Watch = { surface: upperFace(slice), field: 'browning', onShow: true };
  return [load, face, ...jars.flatMap((jar) => holding(slice, jar))];
}

/** Other slices are remembered as they last looked, for as long as they are in the kitchen. */
function noteCoats(
  { show }: KnifeState,
  { jars, tasks }: KnifeSetup,
  slice: Item,
  readings: Readings,
  { kitchen }: Scene,
): void {
  if (!pictureIn(readings, upperFace(slice), 'browning')) return;
  const laid = jars.filter((jar) => holding(slice, jar).length > 0);
  const looks = laid.map((jar): CoatLook => {
    const ordered = thicknessOrdered(jar, slice, tasks);
    const cells = cellsOf(spreadSeen(slice, jar, readings));
    const takesRind = jar.rind > 0 && slice.bits.length < MOST_RIND_BITS;
    return {
      seed: slice.seed,
      of: jar.id,
      covered: shareCovered(cells, ordered),
      thickness: typicalThickness(cells, ordered) ?? 0,
      lacksRind: takesRind && !!rindlessSpot(cells, upperBits(slice), PLAINLY_RINDLESS_GRIDS),
    };
  });
  const isAnother = ({ seed }: CoatLook): boolean =>
    seed !== slice.seed && kitchen.items.some((item) => item.seed === seed);
  show.coats = [...show.coats.filter(isAnother), ...looks];
}

export function sense(
  knife: KnifeState,
  setup: KnifeSetup,
  readings: Readings,
  scene: Scene,
): void {
  const [tool, slice] = [toolOf(knife, setup), sliceOf(knife, scene)];
  const held = summaryIn(readings, knife.blade, 'ledger')?.mean ?? 0;
  knife.load = tool ? (held * AMOUNT_ONE) / Math.max(dipMass(tool), 1) : 0;
  if (!slice) return;

  noteCoats(knife, setup, slice, readings, scene);

  const column = Math.floor(knife.at.x * GLANCE_CELLS_ACROSS);
  const row = Math.floor(knife.at.y * GLANCE_CELLS_ACROSS);
  const under = pictureIn(readings, upperFace(slice), 'browning')?.[
    row * GLANCE_CELLS_ACROSS + column
  ];
  // Off the edge, the blade is still working at what it was last over.
  if (typeof under === 'number' && column >= 0 && column < GLANCE_CELLS_ACROSS)
    knife.show.charUnder = progress(under, CHAR_HEARD_FROM, scene.setup.cooking.charFrom);
}

export function perceive(
  knife: KnifeState,
  { jars }: KnifeSetup,
  readings: Readings,
  scene: Scene,
): KnifePercept {
  const { tool, strokes, down } = knife;
  const [jar, slice] = [jars[knife.jar], sliceOf(knife, scene)];
  const bits = slice && jar?.rind ? upperBits(slice) : [];
  return {
    tool,
    slice: slice?.id ?? null,
    spread: jar?.id ?? null,
    strokes,
    down,
    dipping: isUnderWay(knife.dipTick, DIP_TICKS, scene.kitchen.tick),
    load: toStep(knife.load, CUE_STEP),
    yieldAngle: toStep(knife.yieldAngle, STEPS.gauge),
    scrapeAngle: SCRAPE_ANGLE,
    char: slice ? toStep(charOn(slice), STEPS.char) : 0,
    heard: knife.show.speed > AUDIBLE_SPEED ? workOf(knife) : null,
    picture: slice ? spreadSeen(slice, jar, readings) : null,
    rind: bits.map(({ x, y }) => ({ x: toStep(x, STEPS.place), y: toStep(y, STEPS.place) })),
  };
}
