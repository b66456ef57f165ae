import { randomStream } from '../../../engine/math/random.ts';
import { sum } from '../../../engine/math/scalar.ts';
import type { CookRun } from '../../../game/cook-run.ts';
import {
  above,
  below,
  between,
  equalTo,
  type Measure,
  perform,
  REFERENCE_SEED,
  type Rig,
} from '../../../measures/measure.ts';
import { strokeCommands } from '../bot/strokes.ts';
import type { SpreadId } from '../spreads.ts';
import { knifeAngle, SCRAPE_ANGLE } from '../state.ts';
import {
  type CutleryId,
  dipAt,
  faceSummary,
  followPath,
  knifeBench,
  knifeIn,
  massesOf,
  massOn,
  pass,
  sliceIn,
  spreadLaid,
  type Toast,
} from './bench.ts';
import { RIND_MEASURES } from './rind.ts';

/** Enough for fridge butter on fresh toast, and not on cold. */
const BUTTERING_ANGLE = 0.42;
const SCRAPING_ANGLE = 0.64;
const RANDOM_STROKES = 1000;
const STROKES_PER_DIP = 40;
const LONGEST_RANDOM_STROKE = 0.12;
const WAVY_SECONDS = 2;

async function angleNeeded(rig: Rig, spread: SpreadId, toast: Toast): Promise<number> {
  return knifeIn(await knifeBench(rig, toast, [spread])).yieldAngle;
}

/** Fridge butter: a dip and three strokes, twice. There is jam to hand. */
async function buttered(
  rig: Rig,
  toast: Toast,
  angle = BUTTERING_ANGLE,
  gear?: CutleryId,
): Promise<CookRun> {
  const cook = await knifeBench(rig, toast, ['fridge_butter', 'jam'], gear);
  const strokes = pass();
  for (const half of [strokes.slice(0, strokes.length / 2), strokes.slice(strokes.length / 2)]) {
    await dipAt(cook, angle);
    await perform(cook, half);
  }
  return cook;
}

async function tearing(rig: Rig, toast: Toast): Promise<number> {
  return (await faceSummary(await buttered(rig, toast), 'damage')).mean;
}

async function steakOverButterKnife(take: (gear: CutleryId) => Promise<number>): Promise<number> {
  return (await take('steak_knife')) / (await take('butter_knife'));
}

async function scrapedTwice(rig: Rig): Promise<{ reaching: number; stdev: number }> {
  const cook = await knifeBench(rig, 'burnt', []);
  // It is a measure of scraping only if there was char to scrape.
  if ((await faceSummary(cook, 'browning')).reaching <= 0.99) return { reaching: NaN, stdev: NaN };
  await perform(cook, [knifeAngle(SCRAPING_ANGLE), ...pass(), ...pass()]);
  return faceSummary(cook, 'browning');
}

async function gouging(rig: Rig, gear: CutleryId): Promise<number> {
  const cook = await knifeBench(rig, 'fresh', ['jam'], gear);
  await perform(cook, [knifeAngle(SCRAPING_ANGLE), ...pass()]);
  return (await faceSummary(cook, 'damage')).mean;
}

/** At any angle, on the slice and off it. Gives the units that are then unaccounted for. */
async function lostInRandomStrokes(cook: CookRun, spread: SpreadId): Promise<number> {
  const random = randomStream(REFERENCE_SEED, 'strokes');
  const near = (at: number): number =>
    at + random.between(-LONGEST_RANDOM_STROKE, LONGEST_RANDOM_STROKE);
  for (let stroke = 0; stroke < RANDOM_STROKES; stroke++) {
    if (stroke % STROKES_PER_DIP === 0) await dipAt(cook, 0, spread);
    const from = { x: random.between(-0.1, 1.1), y: random.between(-0.1, 1.1) };
    cook.send(knifeAngle(random.between(0, 1)));
    for (const command of strokeCommands(from, { x: near(from.x), y: near(from.y) }))
      cook.send(command);
  }
  await perform(cook, []);
  return Math.abs(knifeIn(cook).dipped - sum(Object.values(await massesOf(cook))));
}

/** On fresh toast, so that the butter melts in while the jam is worked over it. */
async function lostFromTwoCoats(rig: Rig): Promise<number> {
  const cook = await buttered(rig, 'fresh');
  const lost = await lostInRandomStrokes(cook, 'jam');
  const { coats } = sliceIn(cook);
  const masses = await Promise.all(coats.map(({ surface }) => massOn(cook, [surface])));
  return masses.length === 2 && masses.every((mass) => mass > 0) ? lost : NaN;
}

async function laidAtRate(rig: Rig, commandsPerSecond: number): Promise<number> {
  const cook = await knifeBench(rig, 'cold', ['jam']);
  await dipAt(cook, BUTTERING_ANGLE);
  await followPath(cook, commandsPerSecond, WAVY_SECONDS);
  return spreadLaid(cook);
}

export const MEASURES: readonly Measure[] = [
  {
    id: 'knife.angle.fridgeCold',
    must: between(0.72, 0.78),
    take: (rig) => angleNeeded(rig, 'fridge_butter', 'cold'),
  },
  {
    id: 'knife.angle.benchCold',
    must: between(0.54, 0.6),
    take: (rig) => angleNeeded(rig, 'bench_butter', 'cold'),
  },
  {
    id: 'knife.angle.fridgeFresh',
    must: between(0.35, 0.41),
    take: (rig) => angleNeeded(rig, 'fridge_butter', 'fresh'),
  },
  {
    id: 'knife.angle.softFresh',
    must: between(0.09, 0.15),
    take: (rig) => angleNeeded(rig, 'soft_butter', 'fresh'),
  },
  { id: 'knife.tear', must: above(0.005), take: (rig) => tearing(rig, 'cold') },
  { id: 'knife.flowDamage', must: equalTo(0), take: (rig) => tearing(rig, 'fresh') },
  {
    id: 'knife.flowRatio',
    must: above(3),
    take: async (rig) =>
      (await spreadLaid(await buttered(rig, 'fresh'))) /
      (await spreadLaid(await buttered(rig, 'cold'))),
  },
  {
    id: 'knife.scrapeChar',
    must: between(0.4, 0.7),
    take: async (rig) => (await scrapedTwice(rig)).reaching,
  },
  {
    id: 'knife.scrapeStdev',
    must: above(0.15),
    take: async (rig) => (await scrapedTwice(rig)).stdev,
  },
  {
    id: 'knife.gougeRatio',
    must: between(2.7, 3.7),
    take: (rig) => steakOverButterKnife((gear) => gouging(rig, gear)),
  },
  {
    id: 'knife.steakOnCold',
    must: above(2),
    take: (rig) =>
      steakOverButterKnife(async (gear) =>
        spreadLaid(await buttered(rig, 'cold', SCRAPE_ANGLE - 0.05, gear)),
      ),
  },
  {
    id: 'knife.massError',
    must: equalTo(0),
    // Honey also runs.
    take: async (rig) => lostInRandomStrokes(await knifeBench(rig, 'cold', ['honey']), 'honey'),
  },
  {
    id: 'knife.rateDrift',
    must: below(0.02),
    take: async (rig) => Math.abs((await laidAtRate(rig, 30)) / (await laidAtRate(rig, 240)) - 1),
  },
  ...RIND_MEASURES,
  { id: 'item.twoCoats', must: equalTo(0), take: lostFromTwoCoats },
];
