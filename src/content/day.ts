import * as v from 'valibot';

import { BREADS } from './breads.ts';
import { HOB_FOODS } from './hob-foods.ts';
import { PLACES } from './places.ts';
import { ROASTS } from './roasts.ts';
import { FUELS, HEATSOURCE_SKUS } from './sources.ts';
import { SPREADS } from './spreads.ts';
import { TOASTERS } from './toasters.ts';
import { MEDIA, VESSELS } from './vessels.ts';

export const DAY_FORMAT = 'toastsim-day';
export const DAY_VERSION = 1;

function idsOf<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}

/** The gear that a careful cook can do any day on. An oven takes any fuel. */
export const GEAR_IDS = {
  toaster: idsOf(TOASTERS),
  oven: [...idsOf(HEATSOURCE_SKUS).filter((id) => id.startsWith('oven_')), ...idsOf(FUELS)],
  knife: ['butter_knife', 'table_knife', 'palette_knife', 'fish_knife'] as const,
  hob: ['gas', 'electric', 'cheap_electric', 'induction'] as const,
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
  gear: v.optional(v.picklist([...GEAR_IDS.knife, 'drawer']), 'butter_knife'),
  /** With "rescue", the toast arrives burnt and is to be scraped. */
  order: v.variant('task', [
    v.strictObject({ task: v.literal('rescue') }),
    v.strictObject({
      task: v.literal('spread'),
      spread: v.picklist(idsOf(SPREADS)),
      thickness: v.pipe(v.number(), v.minValue(0.04), v.maxValue(0.3)),
    }),
  ]),
  mistake: v.optional(
    v.picklist(['dabs', 'dawdles', 'laysItThick', 'gouges', 'takesAnything', 'none']),
    'dabs',
  ),
});

const Asked = v.optional(v.boolean(), false);

const HobEntries = v.strictObject({
  gear: v.optional(v.picklist(GEAR_IDS.hob), 'gas'),
  /** Those to hand. The first starts on the hob. */
  vessels: v.pipe(v.array(v.picklist(idsOf(VESSELS))), v.minLength(1), v.maxLength(3)),
  medium: v.optional(v.picklist(idsOf(MEDIA)), 'contact'),
  glassSeconds: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(60)), 0),
  order: v.pipe(
    v.strictObject({
      food: v.picklist(idsOf(HOB_FOODS)),
      browning: v.optional(browningFrom(0.3, 0.7)),
      /** In °C. */
      core: v.optional(v.pipe(v.number(), v.minValue(48), v.maxValue(80))),
      basted: Asked,
      salted: Asked,
      rested: Asked,
      wokHei: Asked,
      helpings: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(4)), 1),
    }),
    v.check(
      ({ browning, core }) => (browning ?? core) !== undefined,
      'needs a "browning" or a "core"',
    ),
  ),
  /** In water the careless cook walks away, and in oil crowds the basket, whatever this says. */
  mistake: v.optional(v.picklist(['fullBlast', 'trustsTheDial', 'ignoresTheBeep']), 'fullBlast'),
});

/** What an order asks that no cook could do with the rest of the day, or null. */
function impossibility({
  vessels,
  medium,
  order,
  glassSeconds,
}: v.InferOutput<typeof HobEntries>): string | null {
  const food = HOB_FOODS[order.food];
  const dry = MEDIA[medium].liquid === null;
  const tossable = dry && food.outlines.length > 1 && vessels.some((id) => VESSELS[id].breathes);
  if (order.basted && !dry) return 'asks for "basted", which needs a dry pan';
  if (order.wokHei && !tossable)
    return 'asks for "wokHei", which needs a dry wok and food in pieces';
  if (order.helpings > food.helpings)
    return `asks for more "helpings" than the ${food.helpings} that there are`;
  if (medium === 'water' && order.browning !== undefined)
    return 'asks for "browning", and nothing browns in water';
  if (medium === 'water' && glassSeconds === 0)
    return 'needs "glassSeconds", as there is no other way to time a boil';
  return medium === 'oil' && order.browning === undefined ? 'needs a "browning" to fry to' : null;
}

const HobDay = v.pipe(
  HobEntries,
  v.check(
    (day) => impossibility(day) === null,
    ({ input }) => impossibility(input)!,
  ),
);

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
    /** What the prompts take the player through, a step at a time. */
    teaches: v.optional(
      v.picklist([
        'toasting',
        'spreading',
        'scraping',
        'rummaging',
        'turning',
        'roasting',
        'searing',
      ]),
    ),
    place: v.optional(v.picklist(idsOf(PLACES)), 'kitchen'),
    toaster: v.optional(ToasterDay),
    oven: v.optional(OvenDay),
    knife: v.optional(KnifeDay),
    hob: v.optional(HobDay),
    weights: v.optional(v.record(v.picklist(WEIGHTED_CRITERIA), Weight), {}),
  }),
  v.check(
    ({ toaster, oven, hob }) => Boolean(toaster ?? oven) !== Boolean(hob),
    'needs a "toaster" or an "oven", or else a "hob" alone',
  ),
  v.check(
    ({ knife, toaster, oven }) => !knife || Boolean(toaster && !oven),
    'can have a "knife" only with a "toaster" and no "oven"',
  ),
);

export type Day = v.InferOutput<typeof DaySchema>;
export type ToasterDay = v.InferOutput<typeof ToasterDay>;
export type OvenDay = v.InferOutput<typeof OvenDay>;
export type KnifeDay = v.InferOutput<typeof KnifeDay>;
export type HobDay = v.InferOutput<typeof HobDay>;
