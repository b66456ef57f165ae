import * as v from 'valibot';

import { BREADS } from './breads.ts';
import { TOASTERS } from './toasters.ts';

export const DAY_FORMAT = 'toastsim-day';
export const DAY_VERSION = 1;

function idsOf<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}

const BreadId = v.picklist(idsOf(BREADS));

const ToasterDay = v.pipe(
  v.strictObject({
    gear: v.optional(v.picklist(idsOf(TOASTERS)), 'glass_toaster'),
    /** What lies on the board. */
    breads: v.pipe(
      v.array(BreadId),
      v.minLength(1),
      v.checkItems((bread, index, all) => all.indexOf(bread) === index, 'is listed twice'),
    ),
    order: v.strictObject({
      bread: BreadId,
      browning: v.pipe(v.number(), v.minValue(0.2), v.maxValue(0.7)),
    }),
    /** What the careless cook does wrong. */
    mistake: v.optional(v.picklist(['walksAway', 'timesItLikeWhite']), 'walksAway'),
  }),
  v.forward(
    v.check(({ breads, order }) => breads.includes(order.bread), 'is not among toaster.breads'),
    ['order', 'bread'],
  ),
);

/** Built-in days and day files share this schema. */
export const DaySchema = v.strictObject({
  format: v.literal(DAY_FORMAT),
  version: v.literal(DAY_VERSION),
  /** Zero for a day that is not in the calendar. */
  number: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(9999)), 0),
  title: v.pipe(v.string(), v.nonEmpty(), v.maxLength(60)),
  /** Written on the ticket, under the order. */
  note: v.optional(v.pipe(v.string(), v.maxLength(240)), ''),
  toaster: ToasterDay,
});

export type Day = v.InferOutput<typeof DaySchema>;
export type ToasterDay = v.InferOutput<typeof ToasterDay>;
