// A day file as release 0.1.0 read it: one block for each station. Nothing in this folder follows
// the game's tables, so that a file that opened once always opens.
import * as v from 'valibot';

import { numberFrom } from '../../recipe/keys.ts';
import { whole } from '../../sim/commands.ts';
import { eachOnce } from '../text/document.ts';

function words(text: string): string[] {
  return text.split(' ');
}

/** One of these words. Left out, it is the first. */
function usually(text: string): v.OptionalSchema<v.PicklistSchema<string[], undefined>, string> {
  return v.optional(oneOf(text), words(text)[0]!);
}

function oneOf(text: string): v.PicklistSchema<string[], undefined> {
  return v.picklist(words(text));
}

export const BREADS = words('white wholemeal sourdough brioche rye fruit frozen');
const Bread = v.picklist(BREADS);
const Asked = v.optional(v.boolean(), false);

const Toaster = v.pipe(
  v.strictObject({
    gear: usually('glass_toaster quartz_toaster cheap_toaster'),
    breads: eachOnce(Bread),
    order: v.strictObject({ bread: Bread, browning: numberFrom(0.2, 0.7) }),
    mistake: usually('walksAway timesItLikeWhite neverTurns none'),
  }),
  v.forward(
    v.check(({ breads, order }) => breads.includes(order.bread), 'is not among toaster.breads'),
    ['order', 'bread'],
  ),
);

const Oven = v.strictObject({
  gear: usually('oven_fan oven_gas oven_deck gas electric induction charcoal radiant'),
  order: v.strictObject({ food: oneOf('tomatoes'), browning: numberFrom(0.55, 0.7) }),
  mistake: usually('walksAway neverTurns none'),
});

const Knife = v.strictObject({
  gear: usually('butter_knife table_knife palette_knife fish_knife drawer'),
  order: v.variant('task', [
    v.strictObject({ task: v.literal('rescue') }),
    v.strictObject({
      task: v.literal('spread'),
      spread: oneOf(
        'fridge_butter bench_butter soft_butter jam marmalade honey peanut_butter yeast_extract',
      ),
      thickness: numberFrom(0.04, 0.3),
    }),
  ]),
  mistake: usually('dabs dawdles laysItThick gouges takesAnything none'),
});

const Vessel = oneOf('cast_iron carbon_steel clad_pan thin_aluminium wok saucepan camp_pot trivet');

const HobEntries = v.strictObject({
  gear: usually('gas electric cheap_electric induction camp_stove'),
  vessels: v.pipe(v.array(Vessel), v.minLength(1), v.maxLength(3)),
  medium: usually('contact water oil'),
  glassSeconds: v.optional(numberFrom(0, 60), 0),
  order: v.strictObject({
    food: oneOf('sirloin thick_steak stir_fry egg chips mackerel bacon'),
    browning: v.optional(numberFrom(0.3, 0.7)),
    core: v.optional(numberFrom(48, 80)),
    basted: Asked,
    salted: Asked,
    rested: Asked,
    wokHei: Asked,
    even: Asked,
    helpings: v.optional(whole(1, 4), 1),
  }),
  mistake: usually('fullBlast trustsTheDial ignoresTheBeep ignoresTheWeather ignoresTheGull'),
});

export type Hob = v.InferOutput<typeof HobEntries>;

function impossibility({ vessels, medium, order, glassSeconds }: Hob): string | null {
  const [isDry, isLoose] = [medium === 'contact', ['stir_fry', 'chips'].includes(order.food)];
  const isBrowned = order.browning !== undefined;
  if (!isBrowned && order.core === undefined) return 'needs a "browning" or a "core"';
  if (order.basted && !isDry) return 'asks for "basted", which needs a dry pan';
  if (order.even && (!isDry || isLoose || !isBrowned))
    return 'asks for "even", which needs a dry pan, one piece of food and a "browning"';
  if (order.wokHei && !(isDry && isLoose && vessels.includes('wok')))
    return 'asks for "wokHei", which needs a dry wok and food in pieces';
  if (order.helpings > 1 && order.food !== 'chips')
    return 'asks for more "helpings" than the 1 that there are';
  if (medium === 'water' && isBrowned) return 'asks for "browning", and nothing browns in water';
  if (medium === 'water' && glassSeconds === 0)
    return 'needs "glassSeconds", as there is no other way to time a boil';
  return medium === 'oil' && !isBrowned ? 'needs a "browning" to fry to' : null;
}

const HobSchema = v.pipe(
  HobEntries,
  v.check(
    (hob) => impossibility(hob) === null,
    ({ input }) => impossibility(input)!,
  ),
);

const Grill = v.pipe(
  v.strictObject({
    gear: usually('charcoal gas_grill'),
    greasy: Asked,
    order: v.strictObject({
      food: oneOf('sausages burgers chops'),
      pieces: whole(1, 6),
      browning: numberFrom(0.4, 0.58),
    }),
    mistake: usually('leavesThem ignoresTheBottle spraysTheFat'),
  }),
  v.forward(
    v.check(
      ({ order }) => order.food === 'sausages' || order.pieces <= 3,
      'is more than the 3 that fit on one side of the grate',
    ),
    ['order', 'pieces'],
  ),
);

const Lesson = oneOf(
  'toasting spreading scraping rummaging turning roasting topping searing lifting swapping poking ' +
    'tossing boiling frying grilling torching bottles camping slopes fires juggling',
);

const Criterion = oneOf(
  'toast.colour toast.evenness toast.char toast.warmth roast.colour roast.evenness roast.blister ' +
    'roast.collapse spread.coverage spread.thickness spread.crumb rind.scatter rind.bites ' +
    'rescue.char rescue.crumb sear.colour sear.ends plate.warmth bench.spill',
);

/** These are the same in version 2. */
export const HEADING = {
  /** For an editor. */
  $schema: v.optional(v.string()),
  format: v.literal('toastsim-day'),
  version: v.literal(1),
  number: v.optional(whole(0, 9999), 0),
  title: v.pipe(v.string(), v.nonEmpty(), v.maxLength(60)),
  note: v.optional(v.pipe(v.string(), v.maxLength(240)), ''),
};

export const DayV1Schema = v.pipe(
  v.strictObject({
    ...HEADING,
    teaches: v.optional(Lesson),
    place: usually('kitchen backyard camp beach'),
    wind: v.optional(numberFrom(0, 1)),
    toaster: v.optional(Toaster),
    oven: v.optional(Oven),
    knife: v.optional(Knife),
    hob: v.optional(HobSchema),
    grill: v.optional(Grill),
    torch: v.optional(
      v.strictObject({ order: v.strictObject({ browning: numberFrom(0.35, 0.65) }) }),
    ),
    supplies: v.optional(v.array(oneOf('toaster hob oven pan knife')), []),
    weights: v.optional(v.record(Criterion, numberFrom(0, 20)), {}),
  }),
  v.check(
    ({ toaster, oven, hob, grill, torch }) =>
      [toaster ?? oven ?? hob, grill, torch].filter(Boolean).length === 1,
    'needs any of a "toaster", an "oven" and a "hob", or else a "grill" or a "torch" alone',
  ),
  v.check(
    ({ knife, toaster, oven, hob }) => !knife || Boolean(toaster && !oven && !hob),
    'can have a "knife" only with a "toaster" and no "oven" or "hob"',
  ),
  v.check(
    ({ place, toaster, oven, torch }) => place === 'kitchen' || !(toaster ?? oven ?? torch),
    'can have only a "hob" or a "grill" out of doors',
  ),
  v.check(
    ({ place, grill }) => !grill || place !== 'kitchen',
    'needs a "place" out of doors for its "grill"',
  ),
);

export type DayV1 = v.InferOutput<typeof DayV1Schema>;
