// The keys that the steps of several verbs have. Null takes a food's default away.
import * as v from 'valibot';

export function numberFrom(lowest: number, highest: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(lowest), v.maxValue(highest));
}

export const Asked = v.optional(v.boolean());

export function browningKey(lowest = 0.2, highest = 0.7): v.ObjectEntries {
  return { browning: v.nullish(numberFrom(lowest, highest)) };
}

export const INSIDE_KEYS: v.ObjectEntries = { core: v.nullish(numberFrom(48, 95)), through: Asked };
