// What is probed for the knife, and what a cook can see and hear of it.
import { GLANCE_CELLS_ACROSS } from '../../../engine/fields/layout.ts';
import type { Picture } from '../../../engine/fields/summary.ts';
import { AMOUNT_ONE } from '../../../engine/math/fixed.ts';
import { mean, progress, sum, toStep } from '../../../engine/math/scalar.ts';
import { type Item, upperFace } from '../../../sim/items/item.ts';
import { CUE_STEP } from '../../../sim/percept.ts';
import { pictureIn, type Readings, summaryIn, type Watch } from '../../../sim/readings.ts';
import type { Scene } from '../../../sim/state.ts';
import type { Jar, KnifePercept, KnifeSetup, KnifeState } from '../state.ts';
import { dipMass, toolOf, workOf } from './blade.ts';
import { sliceOf, upperBits, upperCoats } from './slices.ts';

const CHAR_HEARD_FROM = 0.65;
/** About the least differences that show on screen. */
const STEPS = { thickness: 0.01, gauge: 0.01, place: 1 / 32 };
/** Slower than this, in texels a second, a blade makes no sound. */
const AUDIBLE_SPEED = 8;
/** A slice looks done once this share of it has this share of the order on it. */
const LOOKS_COVERED = { area: 0.9, thickness: 0.3 };

/** In the history of a slice that has once looked covered with a spread. */
export const coveredWith = (spread: string): string => `covered with ${spread}`;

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
  const thicknessAt = (cell: number): number =>
    toStep(sum(parts.map((part) => part?.[cell] ?? 0)), STEPS.thickness);
  const face = pictureIn(readings, upperFace(slice), 'browning');
  return face?.map((shade, cell) => (shade === null ? null : thicknessAt(cell))) ?? null;
}

export function watches(knife: KnifeState, { jars }: KnifeSetup, scene: Scene): Watch[] {
  const load: Watch = { surface: knife.blade, field: 'ledger', onShow: false };
  const slice = sliceOf(knife, scene);
  if (!slice) return [load];
  const face: Watch = { surface: upperFace(slice), field: 'browning', onShow: true };
  return [load, face, ...holding(slice, jars[knife.jar])];
}

export function sense(
  knife: KnifeState,
  setup: KnifeSetup,
  readings: Readings,
  scene: Scene,
): void {
  const [tool, jar, slice] = [toolOf(knife, setup), setup.jars[knife.jar], sliceOf(knife, scene)];
  const held = summaryIn(readings, knife.blade, 'ledger')?.mean ?? 0;
  knife.load = tool ? (held * AMOUNT_ONE) / Math.max(dipMass(tool), 1) : 0;
  if (!slice) return;

  if (jar) {
    const cells = spreadSeen(slice, jar, readings)?.filter((cell) => cell !== null) ?? [];
    const covered = cells.map((cell) => Number(cell >= LOOKS_COVERED.thickness * jar.thickness));
    if (mean(covered) >= LOOKS_COVERED.area) slice.history[coveredWith(jar.id)] = 1;
  }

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
    load: toStep(knife.load, CUE_STEP),
    yieldAngle: toStep(knife.yieldAngle, STEPS.gauge),
    heard: knife.show.speed > AUDIBLE_SPEED ? workOf(knife) : null,
    picture: slice ? spreadSeen(slice, jar, readings) : null,
    rind: bits.map(({ x, y }) => ({ x: toStep(x, STEPS.place), y: toStep(y, STEPS.place) })),
  };
}
