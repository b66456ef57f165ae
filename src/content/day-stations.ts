// What a day can ask of each station.
import * as v from 'valibot';

import { BREADS } from './breads.ts';
import { GEAR } from './gear.ts';
import { GRILL_FOODS } from './grill-foods.ts';
import { HOB_FOODS } from './hob-foods.ts';
import { idsOf } from '../engine/ids.ts';
import { ROASTS } from './roasts.ts';
import { SPREADS } from '../stations/knife/spreads.ts';
import { MEDIA, VESSELS } from '../stations/hob/vessels.ts';

const BreadId = v.picklist(idsOf(BREADS));

function browningFrom(lowest: number, highest: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(lowest), v.maxValue(highest));
}

export const ToasterDay = v.pipe(
  v.strictObject({
    gear: v.optional(v.picklist(GEAR.toaster), 'glass_toaster'),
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

export const OvenDay = v.strictObject({
  gear: v.optional(v.picklist(GEAR.oven), 'oven_fan'),
  order: v.strictObject({ food: v.picklist(idsOf(ROASTS)), browning: browningFrom(0.55, 0.7) }),
  mistake: v.optional(v.picklist(['walksAway', 'neverTurns', 'none']), 'walksAway'),
});

export const KnifeDay = v.strictObject({
  /** With "drawer", the cook must find a piece. */
  gear: v.optional(v.picklist([...GEAR.knife, 'drawer']), 'butter_knife'),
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
  gear: v.optional(v.picklist([...GEAR.hob, 'camp_stove']), 'gas'),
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
      /** From end to end, which on a slope takes turning the pan. */
      even: Asked,
      helpings: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(4)), 1),
    }),
    v.check(
      ({ browning, core }) => (browning ?? core) !== undefined,
      'needs a "browning" or a "core"',
    ),
  ),
  /** In water the careless cook walks away, and in oil crowds the basket, whatever this says. */
  mistake: v.optional(
    v.picklist([
      'fullBlast',
      'trustsTheDial',
      'ignoresTheBeep',
      'ignoresTheWeather',
      'ignoresTheGull',
    ]),
    'fullBlast',
  ),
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
  const tossable = dry && food.loose && vessels.some((id) => VESSELS[id].breathes);
  if (order.basted && !dry) return 'asks for "basted", which needs a dry pan';
  if (order.even && (!dry || food.loose || order.browning === undefined))
    return 'asks for "even", which needs a dry pan, one piece of food and a "browning"';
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

export const HobDay = v.pipe(
  HobEntries,
  v.check(
    (day) => impossibility(day) === null,
    ({ input }) => impossibility(input)!,
  ),
);

export const GrillDay = v.pipe(
  v.strictObject({
    gear: v.optional(v.picklist(['charcoal', 'gas_grill']), 'charcoal'),
    /** Whether the bowl is full of old fat, and a tea towel has been left beside it. */
    greasy: Asked,
    order: v.strictObject({
      food: v.picklist(idsOf(GRILL_FOODS)),
      pieces: v.pipe(v.number(), v.integer(), v.minValue(1)),
      browning: browningFrom(0.4, 0.58),
    }),
    mistake: v.optional(
      v.picklist(['leavesThem', 'ignoresTheBottle', 'spraysTheFat']),
      'leavesThem',
    ),
  }),
  v.forward(
    v.check(
      ({ order }) => order.pieces <= GRILL_FOODS[order.food].most,
      ({ input: { order } }) =>
        `is more than the ${GRILL_FOODS[order.food].most} that fit on one side of the grate`,
    ),
    ['order', 'pieces'],
  ),
);

export const TorchDay = v.strictObject({
  order: v.strictObject({ browning: browningFrom(0.35, 0.65) }),
});
