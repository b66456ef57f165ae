// A halved fruit becomes a glass under the spout, and leaves the station its two cut faces.
import { circle, distanceBetween, GRID_MIDDLE } from '../../../engine/math/geometry.ts';
import { READING_ONE } from '../../../engine/math/fixed.ts';
import { type Random, randomStream } from '../../../engine/math/random.ts';
import { sum } from '../../../engine/math/scalar.ts';
import { isUnderWay } from '../../../sim/clock.ts';
import { become } from '../../../sim/items/becoming.ts';
import { addPart } from '../../../sim/items/drink.ts';
import { foodOf, type Item } from '../../../sim/items/item.ts';
import { shapeOp } from '../../../sim/items/shape.ts';
import { hasArrived } from '../../../sim/items/slot.ts';
import { type Readings, summaryIn } from '../../../sim/readings.ts';
import { splashJob } from '../../../sim/splash.ts';
import type { Scene, TickContext } from '../../../sim/state.ts';
import { freeSurface, takeSurface } from '../../../sim/surfaces.ts';
import { SPOUT } from '../commands.ts';
import { type Half, type JuicerSetup, type JuicerState, MOUNTING_TICKS } from '../state.ts';
import { type Pip, PULP_RADIUS } from '../state.ts';
import { record } from './record.ts';

export const SURFACES_FOR_A_FRUIT = 2;
/** The juice is a ragged dome of this radius, so it is a little shallower at the rim. */
const JUICE_RADIUS = 0.58;
/** Pips lie in a ring about the core, in grid widths. */
const PIP_RING = { inner: 0.1, outer: 0.24 };

/** The item that the fruit in hand has become, wherever that is. */
export function glassOf({ fruit }: JuicerState, { kitchen }: Scene): Item | undefined {
  return kitchen.items.find(({ id, seed }) => id === fruit?.id && seed === fruit.seed);
}

/** The same, if it stands under the spout. */
export function glassBeneath(juicer: JuicerState, scene: Scene): Item | undefined {
  const glass = glassOf(juicer, scene);
  return glass?.slot === SPOUT && hasArrived(glass, scene) ? glass : undefined;
}

/** The half on the reamer, once it has got there. */
export function halfInHand({ fruit }: JuicerState, { kitchen }: Scene): Half | undefined {
  const isReady = fruit && !isUnderWay(fruit.mountedTick, MOUNTING_TICKS, kitchen.tick);
  return isReady ? fruit.halves[fruit.mounted] : undefined;
}

/** The share of its juice that is still in it. */
export function wetnessOf({ held, left }: Half): number {
  return held === 0 ? 1 : left / held;
}

function pipsFor(count: number, hold: number, random: Random): Pip[] {
  const pips: Pip[] = [];
  const across = (): number => GRID_MIDDLE.x + random.between(-PIP_RING.outer, PIP_RING.outer);
  while (pips.length < count) {
    const pip = { x: across(), y: across(), hold: hold * random.between(0.5, 1.5) };
    const radius = distanceBetween(pip, GRID_MIDDLE);
    if (radius > PIP_RING.inner && radius < PIP_RING.outer) pips.push(pip);
  }
  return pips;
}

function cutFace(pips: Pip[], seed: number, context: TickContext): Half {
  const surface = takeSurface('pulp', context);
  const juice = { field: 'juice', at: GRID_MIDDLE, radius: JUICE_RADIUS, amount: 1, seed } as const;
  context.ops.push(shapeOp([surface], [circle(GRID_MIDDLE, PULP_RADIUS)], 0), {
    kernel: 'splash',
    jobs: [splashJob(surface, juice)],
  });
  return { surface, held: 0, left: 0, scraped: 0, pips };
}

/** The peel goes out, with whatever is in it and in the strainer. */
export function throwOut(juicer: JuicerState, context: TickContext): void {
  const { fruit, strainer, falling } = juicer;
  if (!fruit) return;
  for (const { surface } of fruit.halves) freeSurface(surface, context);
  const glass = glassOf(juicer, context);
  const inPeel = sum(fruit.halves.map(({ left }) => left));
  if (glass) record(glass, 'binned', inPeel + strainer.juice + strainer.pulp + falling.juice);
  juicer.strainer = { juice: 0, pulp: 0, pips: 0, flooded: 0 };
  juicer.falling = { juice: 0, pith: 0 };
  juicer.fruit = null;
}

export function takeUp(
  item: Item,
  juicer: JuicerState,
  { tuning }: JuicerSetup,
  context: TickContext,
): void {
  const random = randomStream(item.seed, 'pulp');
  const { pips = 0 } = foodOf(item, context);
  const half = (count: number): Half =>
    cutFace(pipsFor(count, tuning.pipHold, random), random.word(), context);
  const halves = [half(Math.ceil(pips / 2)), half(Math.floor(pips / 2))] as const;
  juicer.fruit = { id: item.id, seed: item.seed, halves, mounted: 0, mountedTick: context.tick };
  juicer.show.puddle = 0;
  become(item, 'juice', context);
  Object.assign(item, { slot: SPOUT, flipped: false, turned: false });
  context.events.push({ kind: 'halfMounted' });
}

function unitsIn(readings: Readings, surface: number, field: 'juice' | 'pith'): number | null {
  const summary = summaryIn(readings, surface, field);
  return summary ? Math.round(summary.mean * summary.texels * READING_ONE) : null;
}

/** Whatever has gone from a field since the last probe is on its way down. */
export function weighHalves(juicer: JuicerState, readings: Readings, scene: Scene): void {
  const glass = glassOf(juicer, scene);
  if (!glass) return;
  juicer.fruit?.halves.forEach((half, which) => {
    const left = unitsIn(readings, half.surface, 'juice');
    const scraped = unitsIn(readings, half.surface, 'pith');
    if (left === null || scraped === null) return;
    if (half.held === 0) {
      half.held = half.left = left;
      addPart(glass, 'held', left);
    }
    record(glass, which === 0 ? 'half0' : 'half1', half.left - left);
    juicer.falling.juice += half.left - left;
    juicer.falling.pith += scraped - half.scraped;
    Object.assign(half, { left, scraped });
  });
}
