// What a face feels of the things that lie on it: coats, other items, and water.
import type { Job, Op } from '../../engine/fields/ops.ts';
import { amountOf, FACTOR_ONE, readingOf, shareOf } from '../../engine/math/fixed.ts';
import { GRID_MIDDLE } from '../../engine/math/geometry.ts';
import { TICK_SECONDS } from '../clock.ts';
import { placement, scaledPlacement } from '../sources/pattern.ts';
import type { Scene, TickContext } from '../state.ts';
import { type Cooking, through } from '../tuning.ts';
import type { Contact } from './contact.ts';
import { faceKelvin, meanKelvin, type Side } from './inside.ts';
import { coatsOn, foodOf, type Item, lowerFace, mirroringOf, sidesOf } from './item.ts';
import { meltedOf } from './melting.ts';
import { itemsLyingIn, topOf } from './slot.ts';

/** These are slow, so they are worked out once in this many ticks. */
const SOAKING_TICKS = 6;
const UNTOUCHED = { heatKept: FACTOR_ONE, wetting: 0, melting: 0, capacity: 0 };

type Cover = Pick<Job<'touch'>, 'surface' | 'source' | 'placement'>;

function ridersOn(item: Item, side: Side, scene: Scene): Item[] {
  return side === sidesOf(item)[0] ? itemsLyingIn(topOf(item), scene) : [];
}

/** Where the texels of an item's upper face lie under one that is on it. */
function coverBy(rider: Item, item: Item, scene: Scene): Cover {
  const size = Math.max(1, foodOf(item, scene).width / foodOf(rider, scene).width);

  const [above, below] = [mirroringOf(rider), mirroringOf(item)];
  const middle = (axis: 'x' | 'y'): number =>
    GRID_MIDDLE[axis] + (above[axis] ? size : -size) * (rider.at[axis] - GRID_MIDDLE[axis]);
  const mirrored = { x: above.x !== below.x, y: above.y !== below.y };
  return {
    surface: item.faces[sidesOf(item)[0]],
    source: lowerFace(rider),
    placement: scaledPlacement(mirrored, size, { x: middle('x'), y: middle('y') }),
  };
}

function touchOp(cover: Cover, effect: Partial<typeof UNTOUCHED>): Op {
  return { kernel: 'touch', jobs: [{ ...cover, ...UNTOUCHED, ...effect }] };
}

/** For a heat map that has just been laid: what lies on the face keeps the heat off it. */
export function shadeOps(item: Item, side: Side, scene: Scene): Op[] {
  const { stackedHeat } = scene.setup.cooking;
  return ridersOn(item, side, scene).map((rider) => {
    // Melted cheese leaves no gap for the heat to get in by.
    const heatKept = shareOf(stackedHeat * (1 - meltedOf(rider)));
    return touchOp(coverBy(rider, item, scene), { heatKept });
  });
}

/** Takes some dryness from the whole of a face, which is all that its other face covers. */
export function wetOp({ faces }: Item, side: Side, dryness: number): Op {
  const whole = {
    surface: faces[side],
    source: faces[1 - side]!,
    placement: placement({ x: false, y: false }),
  };
  return touchOp(whole, { wetting: amountOf(dryness) });
}

function meltingAt(kelvin: number, seconds: number, cooking: Cooking): number {
  return readingOf(through(kelvin, cooking.meltingKelvin) * cooking.meltingRate * seconds);
}

function soakSide(
  item: Item,
  side: Side,
  { medium }: Contact,
  seconds: number,
  context: TickContext,
): Op[] {
  const { cooking } = context.setup;
  const surface = item.faces[side];
  const capacity = readingOf(coatsOn(item, side)[0]?.soak ?? 0);
  const ops: Op[] = [];
  const melting = capacity && meltingAt(meanKelvin(item.inside), seconds, cooking);
  if (melting > 0) ops.push({ kernel: 'melt', jobs: [{ surface, melting, capacity }] });
  if (medium === 'water') ops.push(wetOp(item, side, cooking.wettingRate * seconds));
  for (const rider of ridersOn(item, side, context)) {
    const effect = {
      wetting: amountOf(foodOf(rider, context).wetness * cooking.wettingRate * seconds),
      melting: capacity && meltingAt(faceKelvin(rider.inside, sidesOf(rider)[1]), seconds, cooking),
    };
    if (effect.wetting + effect.melting > 0)
      ops.push(touchOp(coverBy(rider, item, context), { ...effect, capacity }));
  }
  return ops;
}

/** Warmth melts a coat into the face, and wet things wet it. `ticks` is how often this is asked. */
export function soakOps(
  item: Item,
  contacts: readonly [front: Contact, back: Contact],
  ticks: number,
  context: TickContext,
): Op[] {
  if (ticks === 1 && context.tick % SOAKING_TICKS !== 0) return [];
  const seconds = (ticks === 1 ? SOAKING_TICKS : ticks) * TICK_SECONDS;
  return ([0, 1] as const).flatMap((side) =>
    soakSide(item, side, contacts[side], seconds, context),
  );
}
