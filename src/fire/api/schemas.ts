import * as v from 'valibot';
import { AT_LEAST_ZERO, check, FLAG, KELVIN, POSITIVE, SHARE } from '../../engine/library/check.ts';

/** No product of numbers within these bounds overflows, so a step always gives finite results. */
const LARGEST = 1e30;
const SMALLEST = 1e-30;

function bounded(schema: v.GenericSchema<number>): v.GenericSchema<number> {
  return v.pipe(schema, v.maxValue(LARGEST, `must be at most ${LARGEST}`));
}

export const AMOUNT = bounded(AT_LEAST_ZERO);
const TEMPERATURE = bounded(KELVIN);

export const SETTINGS = {
  ambient: TEMPERATURE,
  joulesPerFuel: AMOUNT,
  burnRate: AMOUNT,
  // At 0, everything would be soaked.
  dousingWater: bounded(POSITIVE),
  dryingRate: AMOUNT,
  hopFactor: SHARE,
  cutOff: AMOUNT,
};

export const NODE_VALUES = {
  T: TEMPERATURE,
  ignition: TEMPERATURE,
  fuel: AMOUNT,
  water: AMOUNT,
  combustible: FLAG,
  burning: FLAG,
  controlled: FLAG,
  capacity: v.pipe(bounded(POSITIVE), v.minValue(SMALLEST, `must be at least ${SMALLEST}`)),
  cooling: AMOUNT,
  burnRate: v.nullable(AMOUNT),
};

/** The share of heat that an edge lets through. */
export const PERMEABILITY = Object.freeze({ openAir: 0.3, sideBySide: 0.8 });

const EDGE_OPTIONS = v.strictObject({ permeability: SHARE });

export function readPermeability(given: number | { readonly permeability: number }): number {
  return typeof given === 'object' && given !== null
    ? check(EDGE_OPTIONS, given, 'options').permeability
    : check(SHARE, given, 'permeability');
}

/** Makes a refusal say which node or edge it is about, as one of thousands may be at fault. */
export function concerning<Value>(subject: string | null, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (subject === null) throw error;
    const Kind = error instanceof RangeError ? RangeError : TypeError;
    throw new Kind(`${(error as Error).message} (${subject})`);
  }
}
