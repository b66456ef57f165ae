import * as v from 'valibot';

import { GrillDay, HobDay, KnifeDay, OvenDay, ToasterDay, TorchDay } from './day-stations.ts';
import { GEAR_KINDS } from './gear.ts';
import { idsOf } from '../engine/ids.ts';
import { PLACES } from './places.ts';

export const DAY_FORMAT = 'toastsim-day';
export const DAY_VERSION = 1;

const Weight = v.pipe(v.number(), v.minValue(0), v.maxValue(20));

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
  'sear.colour',
  'sear.ends',
  'plate.warmth',
  'bench.spill',
] as const;

/** Built-in days and day files share this schema. With an oven and a toaster, the roast goes on the toast. */
export const DaySchema = v.pipe(
  v.strictObject({
    /** For an editor. */
    $schema: v.optional(v.string()),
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
        'topping',
        'searing',
        'lifting',
        'swapping',
        'poking',
        'tossing',
        'boiling',
        'frying',
        'grilling',
        'torching',
        'bottles',
        'camping',
        'slopes',
        'fires',
        'juggling',
      ]),
    ),
    place: v.optional(v.picklist(idsOf(PLACES)), 'kitchen'),
    /** In place of that place's own, from still to a gale. There is none indoors. */
    wind: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
    toaster: v.optional(ToasterDay),
    oven: v.optional(OvenDay),
    knife: v.optional(KnifeDay),
    hob: v.optional(HobDay),
    grill: v.optional(GrillDay),
    torch: v.optional(TorchDay),
    /** The kinds of gear that its lesson is about. A player's own does not replace these. */
    supplies: v.optional(v.array(v.picklist(GEAR_KINDS)), []),
    weights: v.optional(v.record(v.picklist(WEIGHTED_CRITERIA), Weight), {}),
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
    ({ place, toaster, oven, torch }) => PLACES[place].indoors || !(toaster ?? oven ?? torch),
    'can have only a "hob" or a "grill" out of doors',
  ),
  v.check(
    ({ place, grill }) => !grill || !PLACES[place].indoors,
    'needs a "place" out of doors for its "grill"',
  ),
);

export type Day = v.InferOutput<typeof DaySchema>;
export type ToasterDay = v.InferOutput<typeof ToasterDay>;
export type OvenDay = v.InferOutput<typeof OvenDay>;
export type KnifeDay = v.InferOutput<typeof KnifeDay>;
export type HobDay = v.InferOutput<typeof HobDay>;
export type GrillDay = v.InferOutput<typeof GrillDay>;
export type TorchDay = v.InferOutput<typeof TorchDay>;
