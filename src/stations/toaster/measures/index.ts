import { type FieldName, GRID_SIZE } from '../../../engine/fields/layout.ts';
import {
  type Region,
  statisticsJob,
  summariesOf,
  type Summary,
  WHOLE_GRID,
} from '../../../engine/fields/summary.ts';
import { CookRun } from '../../../game/cook-run.ts';
import {
  above,
  below,
  between,
  type Measure,
  perform,
  planFor,
  type Rig,
  summaryOf,
} from '../../../measures/measure.ts';
import { secondsToTicks, TICK_SECONDS } from '../../../sim/clock.ts';
import { TRAVEL_TICKS } from '../state.ts';

const TOAST_DAY = 1;
const REFERENCE_POWER = 6;
export const GOLDEN_SECONDS = 10;
/** The search for first char gives up here. */
const LONGEST_SECONDS = 60;
const CHAR_SEARCH_STEP_TICKS = 3;

/** A slice in the glass toaster at power 6 with no source lag, toasted for some seconds. */
export async function referenceToast(rig: Rig, bread: string, seconds: number): Promise<CookRun> {
  const order = { items: { toast: bread }, steps: [{ do: 'toast', item: 'toast' }] };
  const cook = new CookRun(
    { ...planFor(rig, TOAST_DAY, order), withoutSources: true },
    rig.backend,
  );
  cook.send({ type: 'toaster.load', bread });
  await perform(cook, [{ type: 'toaster.dial', level: REFERENCE_POWER }], TRAVEL_TICKS.loading + 1);
  await perform(cook, [{ type: 'toaster.lever', down: true }], secondsToTicks(seconds));
  return cook;
}

function frontOf({ kitchen }: CookRun): number {
  return kitchen.items[0]!.faces[0];
}

function frontSummaries(
  cook: CookRun,
  field: FieldName,
  regions: readonly Region[],
): Promise<Summary[]> {
  const jobs = regions.map((region) =>
    statisticsJob(frontOf(cook), field, cook.setup.cooking.charFrom, region),
  );
  return summariesOf(cook.backend, jobs);
}

function frontSummary(cook: CookRun, field: FieldName): Promise<Summary> {
  return summaryOf(cook, frontOf(cook), field);
}

async function meanBrowning(rig: Rig, bread: string, seconds: number): Promise<number> {
  return (await frontSummary(await referenceToast(rig, bread, seconds), 'browning')).mean;
}

async function sourdoughOverWhite(rig: Rig, seconds: number): Promise<number> {
  return (
    (await meanBrowning(rig, 'sourdough', seconds)) / (await meanBrowning(rig, 'white', seconds))
  );
}

/** The top tenth of the slice's height against its middle fifth. */
async function topOverMiddle(rig: Rig): Promise<number> {
  const cook = await referenceToast(rig, 'white', GOLDEN_SECONDS);
  const eachRow = Array.from({ length: GRID_SIZE }, (_, row) => ({
    ...WHOLE_GRID,
    bottom: row,
    top: row + 1,
  }));
  const rows = await frontSummaries(cook, 'mask', eachRow);
  const base = rows.findIndex(({ texels }) => texels > 0);
  const height = rows.filter(({ texels }) => texels > 0).length;
  const band = (from: number, to: number): Region => ({
    ...WHOLE_GRID,
    bottom: base + Math.round(from * height),
    top: base + Math.round(to * height),
  });
  const [top, middle] = await frontSummaries(cook, 'browning', [band(0.9, 1), band(0.4, 0.6)]);
  return top!.mean / middle!.mean;
}

async function secondsToFirstChar(rig: Rig, bread: string): Promise<number> {
  const cook = await referenceToast(rig, bread, 0);
  for (let ticks = 0; ticks < secondsToTicks(LONGEST_SECONDS); ticks += CHAR_SEARCH_STEP_TICKS) {
    if ((await frontSummary(cook, 'browning')).reaching > 0) return ticks * TICK_SECONDS;
    await perform(cook, [], CHAR_SEARCH_STEP_TICKS);
  }
  return NaN;
}

export const MEASURES: readonly Measure[] = [
  {
    id: 'toast.golden',
    must: between(0.49, 0.53),
    take: (rig) => meanBrowning(rig, 'white', GOLDEN_SECONDS),
  },
  {
    id: 'toast.heatMean',
    must: between(0.74, 0.8),
    take: async (rig) => (await frontSummary(await referenceToast(rig, 'white', 0), 'heat')).mean,
  },
  { id: 'toast.topEdge', must: below(0.85), take: topOverMiddle },
  { id: 'toast.stall', must: below(0.6), take: (rig) => sourdoughOverWhite(rig, 5) },
  { id: 'toast.catchUp', must: above(0.75), take: (rig) => sourdoughOverWhite(rig, 16) },
  {
    id: 'toast.sugar',
    must: below(0.8),
    take: async (rig) =>
      (await secondsToFirstChar(rig, 'brioche')) / (await secondsToFirstChar(rig, 'white')),
  },
];
