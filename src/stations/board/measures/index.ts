import { fieldOf } from '../../../engine/fields/layout.ts';
import { amountOf } from '../../../engine/math/fixed.ts';
import { randomStream } from '../../../engine/math/random.ts';
import type { CookRun } from '../../../game/cook-run.ts';
import {
  above,
  between,
  equalTo,
  type Measure,
  perform,
  type Rig,
} from '../../../measures/measure.ts';
import { VERBS } from '../../../content/catalogue.ts';
import { shadesOf, spreadOf } from '../../../scoring/pieces/judging.ts';
import { piecesOf } from '../../../scoring/served.ts';
import { secondsToTicks } from '../../../sim/clock.ts';
import type { Command } from '../../../sim/commands.ts';
import { PIECES } from '../../../sim/items/chopped.ts';
import { corePeak } from '../../../sim/items/inside.ts';
import { countOf, foodOf, type Item } from '../../../sim/items/item.ts';
import { pushFor } from '../rules/force.ts';
import { RECORD } from '../rules/record.ts';
import { WHOLE_FLESH } from '../rules/spill.ts';
import { boardIn, cutEvery, stroke, toChop, totalIn } from './bench.ts';

const RANDOM_CUTS = 1000;
const RANDOMLY_CUT = ['tomato', 'potato', 'cucumber', 'onion', 'apple', 'aubergine'];
/** Each gets so many strokes, of which those that miss or skid are not counted. */
const STROKES_EACH = 110;
/** Half the length of a random stroke along each axis, at most, in grid widths. */
const RANDOM_REACH = 0.09;
const JOURNEY_TICKS = 31;
const HEATING_SECONDS = { water: 25, pan: 8 };
const SECONDS_A_SIDE = 10;
const LONGEST_BOIL_TICKS = secondsToTicks(60);

async function wholeMass(cook: CookRun, { faces }: Item): Promise<number> {
  const [words] = await cook.backend.read([faces[0]]);
  return fieldOf(words!, 'mask').filter((depth) => depth > 0).length * amountOf(WHOLE_FLESH);
}

async function massError(rig: Rig): Promise<number> {
  const random = randomStream(1, 'random cuts');
  const within = (reach: number): number => random.between(-reach, reach);
  const anyStroke = (): Command[] => {
    const [x, y, across, up] = [
      0.5 + within(0.3),
      0.5 + within(0.25),
      within(RANDOM_REACH),
      within(RANDOM_REACH),
    ];
    return stroke(
      [
        { x: x - across, y: y - up },
        { x: x + across, y: y + up },
      ],
      random.whole(0, 3),
    );
  };
  let error = 0;
  for (let cuts = 0; cuts < RANDOM_CUTS;) {
    const cook = toChop(rig, RANDOMLY_CUT);
    await perform(cook, [], 1);
    let unaccounted = 0;
    for (const item of cook.kitchen.items) {
      unaccounted += await wholeMass(cook, item);
      await perform(cook, [{ type: 'board.next', item: item.id }], JOURNEY_TICKS);
      await perform(cook, Array.from({ length: STROKES_EACH }, anyStroke).flat());
      unaccounted -= await totalIn(cook, item.extras![PIECES]!, 'flesh');
      cuts += countOf(item, RECORD.cuts);
    }
    const spilt = await totalIn(cook, boardIn(cook).state.spill.surface, 'spill', 'wiped');
    error += Math.abs(unaccounted - spilt);
  }
  return error;
}

function slicePush(rig: Rig): number {
  const cook = toChop(rig, ['tomato']);
  const [tomato, { tuning }] = [cook.setup.foods['tomato']!, boardIn(cook).setup];
  return pushFor(2, tomato, tuning) / pushFor(0, tomato, tuning);
}

async function juiceAfter(rig: Rig, saws: number): Promise<number> {
  const cook = toChop(rig, ['tomato']);
  await cutEvery(cook, [11.2], { saws });
  return totalIn(cook, boardIn(cook).state.spill.surface, 'spill');
}

/** Lights the burner, waits, and puts the potato in. */
async function putOn(cook: CookRun, verb: string, level: number, seconds: number): Promise<Item> {
  const to = VERBS[verb]!.heatsIn!;
  const [item] = cook.kitchen.items as [Item];
  await perform(cook, [{ type: 'hob.dial', level }], secondsToTicks(seconds));
  await perform(cook, [{ type: 'carry', item: item.id, to }]);
  await perform(cook, [], item.arrivalTick - cook.kitchen.tick);
  return item;
}

async function ticksToBoil(rig: Rig, millimetres: number): Promise<number> {
  const cook = toChop(rig, ['potato'], 'boil');
  await cutEvery(cook, [millimetres]);
  const potato = await putOn(cook, 'boil', 7, HEATING_SECONDS.water);
  const { throughKelvin } = foodOf(potato, cook);
  for (let ticks = 0; ticks < LONGEST_BOIL_TICKS; ticks++) {
    if (corePeak(potato.inside.peaks) >= throughKelvin) return ticks;
    await perform(cook, [], 1);
  }
  return NaN;
}

/** The standard deviation of the pieces' browning, each counting by its size. */
async function spreadOnceFried(rig: Rig, pitches: readonly number[]): Promise<number> {
  const cook = toChop(rig, ['potato'], 'fry');
  await cutEvery(cook, pitches);
  await cutEvery(cook, pitches, { across: true });
  const { id } = await putOn(cook, 'fry', 7, HEATING_SECONDS.pan);
  await perform(cook, [], secondsToTicks(SECONDS_A_SIDE));
  await perform(cook, [{ type: 'flip', item: id }], secondsToTicks(SECONDS_A_SIDE));
  const { kitchen, setup } = cook;
  const fields = await cook.fields();
  const served = {
    kitchen,
    setup,
    standards: rig.tuning.judge,
    wordsOf: (surface: number) => fields.get(surface)!,
  };
  const { shades, texels } = shadesOf(piecesOf(setup.portions[0]!, served)[0]!, served);
  return spreadOf(shades, texels).stdev;
}

export const MEASURES: readonly Measure[] = [
  { id: 'board.massError', must: equalTo(0), take: massError },
  { id: 'board.slicePush', must: between(0.17, 0.35), take: slicePush },
  {
    id: 'board.squash',
    must: above(3),
    take: async (rig) => (await juiceAfter(rig, 0)) / (await juiceAfter(rig, 4)),
  },
  {
    id: 'board.thickness',
    must: between(2.3, 4.2),
    take: async (rig) => (await ticksToBoil(rig, 20)) / (await ticksToBoil(rig, 10)),
  },
  {
    id: 'board.ragged',
    must: above(2),
    take: async (rig) =>
      (await spreadOnceFried(rig, [7, 9, 30])) / (await spreadOnceFried(rig, [15.3])),
  },
];
