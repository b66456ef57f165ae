import { GRID_MIDDLE, type Point } from '../../../engine/math/geometry.ts';
import { randomStream } from '../../../engine/math/random.ts';
import {
  above,
  between,
  equalTo,
  type Measure,
  perform,
  REFERENCE_SEED,
} from '../../../measures/measure.ts';
import type { Rig } from '../../../measures/measure.ts';
import { bitternessOf, gramsIn, partOf } from '../../../sim/items/drink.ts';
import { foodOf } from '../../../sim/items/item.ts';
import { CIRCLE_RADII, lapOf } from '../circles.ts';
import { CLEAR, type Force, FORCES, pressWith, SWAP, twist } from '../commands.ts';
import { recorded, spiltBy } from '../rules/record.ts';
import { drain, glassIn, juiceAlong, juicerBench, juicerIn, unitsInFruit } from './bench.ts';

const RANDOM_MOVES = 1000;
/** The share of those before which the cook also changes grip, takes the other half or clears the strainer. */
const FIDGETING = 0.03;

const [MIDDLE, RIM] = [lapOf(CIRCLE_RADII.middle), lapOf(CIRCLE_RADII.rim)];
/** What empties a half of the reference orange. */
const CAREFUL_PATH = [MIDDLE, RIM, RIM, MIDDLE, RIM, RIM].flat();

async function massError(rig: Rig): Promise<number> {
  const cook = await juicerBench(rig);
  const random = randomStream(REFERENCE_SEED, 'juicing');
  const before = await unitsInFruit(cook, 'juice');
  for (let move = 0; move < RANDOM_MOVES; move++) {
    const at = { x: random.between(0, 1), y: random.between(0, 1) };
    const fidget = random.pick([SWAP, CLEAR, ...FORCES.map(pressWith)]);
    const fidgets = random.between(0, 1) < FIDGETING ? [fidget] : [];
    await perform(cook, [...fidgets, twist(at, true)], 1);
  }
  await perform(cook, [twist(GRID_MIDDLE, false)]);
  await drain(cook);
  const [{ strainer }, glass] = [juicerIn(cook), glassIn(cook)];
  const lost = spiltBy(glass) + recorded(glass, 'binned');
  const inFruit = await unitsInFruit(cook, 'juice');
  const after = inFruit + strainer.juice + strainer.pulp + partOf(glass, 'juice') + lost;
  const scraped = await unitsInFruit(cook, 'pith');
  return Math.abs(before - after) + Math.abs(scraped - partOf(glass, 'pith'));
}

async function yieldAlong(rig: Rig, path: readonly Point[]): Promise<number> {
  const cook = await juiceAlong(rig, path, 'firm');
  const food = foodOf(glassIn(cook), cook);
  return gramsIn(glassIn(cook), food) / food.grams!;
}

async function bitternessAt(rig: Rig, force: Force): Promise<number> {
  return bitternessOf(glassIn(await juiceAlong(rig, CAREFUL_PATH, force)));
}

export const MEASURES: readonly Measure[] = [
  { id: 'juice.massError', must: equalTo(0), take: massError },
  { id: 'juice.yield', must: between(0.4, 0.55), take: (rig) => yieldAlong(rig, CAREFUL_PATH) },
  {
    id: 'juice.twist',
    must: above(1.5),
    async take(rig) {
      // Both stay upright in the middle, so that the twist is all the difference.
      const twisting = [MIDDLE, MIDDLE, MIDDLE].flat();
      const still = twisting.map(() => GRID_MIDDLE);
      return (await yieldAlong(rig, twisting)) / (await yieldAlong(rig, still));
    },
  },
  {
    id: 'juice.pith',
    must: above(3),
    take: async (rig) => (await bitternessAt(rig, 'hard')) / (await bitternessAt(rig, 'firm')),
  },
];
