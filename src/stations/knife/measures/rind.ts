import { TEXELS } from '../../../engine/fields/layout.ts';
import { clarkEvansIndex } from '../../../engine/math/clark-evans.ts';
import type { CookRun } from '../../../game/cook-run.ts';
import {
  above,
  below,
  between,
  equalTo,
  type Measure,
  perform,
  type Rig,
} from '../../../measures/measure.ts';
import { valuesOf } from '../../../scoring/face.ts';
import type { Command } from '../../../sim/commands.ts';
import { columns, strokeCommands } from '../bot/strokes.ts';
import { foodTexels } from '../../../scoring/scatter.ts';
import { BITES, bitesHolding, bitesOf } from '../judging/bites.ts';
import { knifeAngle } from '../state.ts';
import { dipAt, faceSummary, followPath, knifeBench, knifeIn, pass, sliceIn } from './bench.ts';

const ANGLE = 0.3;
const SCRAPING_ANGLE = 0.8;
const DABS = 8;
const DAB_STEP = 0.02;
const SURVIVAL_ROUNDS = 3;

/** One dip for each list of strokes. */
async function withDips(rig: Rig, dips: readonly (readonly Command[])[]): Promise<CookRun> {
  const cook = await knifeBench(rig, 'cold', ['marmalade']);
  await spreadDips(cook, dips);
  return cook;
}

async function spreadDips(cook: CookRun, dips: readonly (readonly Command[])[]): Promise<void> {
  for (const strokes of dips) {
    await dipAt(cook, ANGLE);
    await perform(cook, strokes);
  }
}

async function indexOf(cook: CookRun): Promise<number> {
  return clarkEvansIndex(sliceIn(cook).bits, (await faceSummary(cook, 'mask')).texels / TEXELS);
}

function dabsInCorner(): Command[] {
  const spots = Array.from({ length: DABS }, (_, dab) => ({
    x: 0.24 + DAB_STEP * (dab % 3),
    y: 0.2 + DAB_STEP * Math.floor(dab / 3),
  }));
  return spots.flatMap((spot) => strokeCommands(spot, spot));
}

/** Each dip goes up one column and down the next. */
function placedDips(): Command[][] {
  const strokes = columns(6).map(([from, to]) => strokeCommands(from, to));
  return [0, 2, 4].map((first) => strokes.slice(first, first + 2).flat());
}

/** The best that a dip can do is to be tapped off a piece at a time, each in a bite of its own. */
async function bestSingleDip(rig: Rig): Promise<number> {
  const spots = [0.2, 0.4, 0.6, 0.8].flatMap((y) =>
    [0.22, 0.41, 0.59, 0.78].map((x) => ({ x, y })),
  );
  const cook = await withDips(rig, [spots.flatMap((spot) => strokeCommands(spot, spot))]);
  const [face] = await cook.backend.read([sliceIn(cook).faces[0]]);
  return (
    bitesHolding(bitesOf(foodTexels(valuesOf(face!, 'mask'))), sliceIn(cook).bits).size / BITES
  );
}

async function survival(rig: Rig): Promise<number> {
  const cook = await withDips(rig, []);
  const [{ rind }, slice] = [knifeIn(cook), sliceIn(cook)];
  let scraped = 0;
  let returned = 0;
  for (let round = 0; round < SURVIVAL_ROUNDS; round++) {
    await spreadDips(cook, placedDips());
    const before = { lying: slice.bits.length, onBlade: rind.onBlade };
    await perform(cook, [knifeAngle(SCRAPING_ANGLE), ...pass()]);
    scraped += before.lying - slice.bits.length;
    returned += rind.onBlade - before.onBlade;
  }
  return returned / scraped;
}

async function shedIn(rig: Rig, seconds: number): Promise<number> {
  const cook = await withDips(rig, [[]]);
  await followPath(cook, 60, seconds);
  return sliceIn(cook).bits.length;
}

export const RIND_MEASURES: readonly Measure[] = [
  {
    id: 'rind.dab',
    must: below(0.5),
    take: async (rig) => indexOf(await withDips(rig, [dabsInCorner()])),
  },
  {
    id: 'rind.placed',
    must: above(1.15),
    take: async (rig) => indexOf(await withDips(rig, placedDips())),
  },
  { id: 'rind.oneDip', must: below(0.6), take: bestSingleDip },
  { id: 'rind.survival', must: between(0.55, 0.65), take: survival },
  {
    id: 'rind.speedDrift',
    must: equalTo(0),
    take: async (rig) => Math.abs((await shedIn(rig, 2)) - (await shedIn(rig, 0.5))),
  },
];
