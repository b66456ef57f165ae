// What each dab did wrong, kept in the slice's history so that advice can name the cause.
import type { Job } from '../../../engine/fields/ops.ts';
import { countOf, type Item } from '../../../sim/items/item.ts';
import type { Cutlery } from '../cutlery.ts';
import { type KnifeSetup, type KnifeState, NEARLY_DRY } from '../state.ts';
import { thickestAt, workOf } from './blade.ts';
import { charOn, thicknessOrdered, upperCoats } from './slices.ts';

/**
 * How a dab of a spread went. On a slice too cold for the order, one that did not flow is `cold` and
 * one that flowed is `stiff`: no angle would have done, so the angle is not blamed.
 */
export const DABS = ['laid', 'dry', 'steep', 'stiff', 'dragged', 'scraped', 'cold'] as const;
export type Dab = (typeof DABS)[number];

/** Harm to the crumb that no spread had a part in. */
export const EDGE_HARMS = ['sharp', 'fierce', 'worn'] as const;

/** What a slice's history counts the dabs of scraping under. */
export const SCRAPED = 'scraped';

/** From this angle a scrape is fierce, and from this edge a piece is sharp. */
const FIERCE_ANGLE = 0.76;
const SHARP_EDGE = 2;

export const dabsKey = (spread: string, dab: Dab): string => `${spread} ${dab}`;
export const harmKey = (cause: string): string => `harm ${cause}`;

function add(slice: Item, key: string, amount: number): void {
  if (amount > 0) slice.history[key] = countOf(slice, key) + amount;
}

function dabOf(knife: KnifeState, thickness: number, { tuning }: KnifeSetup): Dab {
  const work = workOf(knife);
  const isTooCold = thickestAt(knife.yieldAngle, tuning) < thickness;
  if (work === 'scraping') return isTooCold ? 'cold' : 'scraped';
  if (work === 'tearing') return isTooCold ? 'cold' : 'dragged';
  if (knife.load < NEARLY_DRY) return 'dry';
  if (isTooCold) return 'stiff';
  return thickestAt(knife.angle, tuning) < thickness ? 'steep' : 'laid';
}

export function noteDab(
  slice: Item,
  { tear, crush, gouge }: Job<'brush'>,
  knife: KnifeState,
  tool: Cutlery,
  setup: KnifeSetup,
): void {
  const isScraping = workOf(knife) === 'scraping';
  const own = knife.smeared ? setup.jars[knife.jar] : undefined;
  const scrapedOff = setup.jars.filter(
    (jar) => isScraping && jar !== own && upperCoats(slice).some(({ of }) => of === jar.id),
  );
  const dabs = [
    ...(own
      ? [dabsKey(own.id, dabOf(knife, thicknessOrdered(own, slice, setup.tasks), setup))]
      : []),
    ...scrapedOff.map(({ id }) => dabsKey(id, 'scraped')),
  ];
  for (const key of dabs) add(slice, key, 1);
  if (isScraping) add(slice, SCRAPED, 1);

  // Char shields the crumb.
  const gouged = gouge * (1 - charOn(slice));
  const gentleness = knife.angle > FIERCE_ANGLE ? 'fierce' : 'worn';
  add(slice, harmKey(dabs[0] ?? (tool.edge >= SHARP_EDGE ? 'sharp' : gentleness)), gouged);
  if (dabs[0]) add(slice, harmKey(dabs[0]), tear);
  add(slice, harmKey('sharp'), crush);
}
