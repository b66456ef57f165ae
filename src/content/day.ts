import * as v from 'valibot';

import { BREADS } from './breads.ts';
import { CUTLERY } from './cutlery.ts';
import { PLACES } from './places.ts';
import { ROASTS } from './roasts.ts';
import { FUELS, HEATSOURCE_SKUS } from './sources.ts';
import { SPREADS } from './spreads.ts';
import { TOASTERS } from './toasters.ts';

export const DAY_FORMAT = 'toastsim-day';
export const DAY_VERSION = 1;

function idsOf<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}

/** The gear that a careful cook can do any day on. An oven takes any fuel. */
export const GEAR_IDS = {
  toaster: idsOf(TOASTERS),
  oven: [...idsOf(HEATSOURCE_SKUS).filter((id) => id.startsWith('oven_')), ...idsOf(FUELS)],
  knife: ['butter_knife', 'table_knife', 'palette_knife', 'fish_knife'],
};

const BreadId = v.picklist(idsOf(BREADS));
const Weight = v.pipe(v.number(), v.minValue(0), v.maxValue(20));

function browningFrom(lowest: number, highest: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(lowest), v.maxValue(highest));
}

const ToasterDay = v.pipe(
  v.strictObject({
    gear: v.optional(v.picklist(GEAR_IDS.toaster), 'glass_toaster'),
    /** What lies on the board. */
    breads: v.pipe(
      v.array(BreadId),
      v.minLength(1),
      v.checkItems((bread, index, all) => all.indexOf(bread) === index, 'is listed twice'),
    ),
    order: v.strictObject({ bread: BreadId, browning: browningFrom(0.2, 0.7) }),
    /** What the careless cook does wrong. */
    mistake: v.optional(
      v.picklist(['walksAway', 'timesItLikeWhite', 'neverTurns', 'none']),
      'walksAway',
    ),
  }),
  v.forward(
    v.check(({ breads, order }) => breads.includes(order.bread), 'is not among toaster.breads'),
    ['order', 'bread'],
  ),
);

const OvenDay = v.strictObject({
  gear: v.optional(v.picklist(GEAR_IDS.oven), 'oven_fan'),
  order: v.strictObject({ food: v.picklist(idsOf(ROASTS)), browning: browningFrom(0.55, 0.7) }),
  mistake: v.optional(v.picklist(['walksAway', 'neverTurns', 'none']), 'walksAway'),
});

const KnifeDay = v.strictObject({
  /** With "drawer", the cook must find a piece. */
  gear: v.optional(v.picklist([...idsOf(CUTLERY), 'drawer']), 'butter_knife'),
  /** With "rescue", the toast arrives burnt and is to be scraped. */
  order: v.union([
    v.literal('rescue'),
    v.strictObject({
      spread: v.picklist(idsOf(SPREADS)),
      thickness: v.pipe(v.number(), v.minValue(0.04), v.maxValue(0.3)),
    }),
  ]),
  mistake: v.optional(
    v.picklist(['dabs', 'dawdles', 'laysItThick', 'gouges', 'takesAnything', 'none']),
    'dabs',
  ),
});

/** The criteria whose weight a day may change, to make its lesson count. */
const WEIGHTED_CRITERIA = [
  'toast.colour',
  'toast.evenness',
  'toast.char',
  'toast.warmth',
  'roast.colour',
  'roast.evenness',
  'roast.blister',
  'roast.collapse',
  'spread.coverage',
  'spread.thickness',
  'spread.crumb',
  'rind.scatter',
  'rind.bites',
  'rescue.char',
  'rescue.crumb',
  'bench.spill',
] as const;

/** Built-in days and day files share this schema. With an oven and a toaster, the roast goes on the toast. */
export const DaySchema = v.pipe(
  v.strictObject({
    format: v.literal(DAY_FORMAT),
    version: v.literal(DAY_VERSION),
    /** Zero for a day that is not in the calendar. */
    number: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(9999)), 0),
    title: v.pipe(v.string(), v.nonEmpty(), v.maxLength(60)),
    /** Written on the ticket, under the order. */
    note: v.optional(v.pipe(v.string(), v.maxLength(240)), ''),
    place: v.optional(v.picklist(idsOf(PLACES)), 'kitchen'),
    toaster: v.optional(ToasterDay),
    oven: v.optional(OvenDay),
    knife: v.optional(KnifeDay),
    weights: v.optional(v.record(v.picklist(WEIGHTED_CRITERIA), Weight), {}),
  }),
  v.check(({ toaster, oven }) => Boolean(toaster ?? oven), 'needs a "toaster" or an "oven"'),
  v.check(
    ({ knife, toaster, oven }) => !knife || Boolean(toaster && !oven),
    'can have a "knife" only with a "toaster" and no "oven"',
  ),
);

export type Day = v.InferOutput<typeof DaySchema>;
export type ToasterDay = v.InferOutput<typeof ToasterDay>;
export type OvenDay = v.InferOutput<typeof OvenDay>;
export type KnifeDay = v.InferOutput<typeof KnifeDay>;
