import { InputError, quote } from '../formats/text/input-error.ts';
import { COAL_MEASURES } from '../stations/grill/measures/index.ts';
import { HOB_MEASURES } from '../stations/hob/measures/index.ts';
import { KNIFE_MEASURES } from '../stations/knife/measures/index.ts';
import type { Measure, Rig } from './measure.ts';
import { OVEN_MEASURES } from '../stations/oven/measures/index.ts';
import { RIND_MEASURES } from '../stations/knife/measures/rind.ts';
import { SOURCE_MEASURES } from './sources.ts';
import { TOAST_MEASURES } from '../stations/toaster/measures/index.ts';

export const MEASURES: readonly Measure[] = [
  ...TOAST_MEASURES,
  ...KNIFE_MEASURES,
  ...RIND_MEASURES,
  ...SOURCE_MEASURES,
  ...OVEN_MEASURES,
  ...HOB_MEASURES,
  ...COAL_MEASURES,
];

export interface Measurement {
  readonly id: string;
  readonly value: number;
  readonly must: string;
  readonly pass: boolean;
}

export function measuresStarting(prefix: string): Measure[] {
  const chosen = MEASURES.filter(({ id }) => id.startsWith(prefix));
  if (chosen.length > 0) return chosen;
  const families = new Set(MEASURES.map(({ id }) => id.split('.')[0]));
  throw new InputError(`no measure starts with ${quote(prefix)}; try ${[...families].join(', ')}`);
}

export async function takeMeasure(measure: Measure, rig: Rig): Promise<Measurement> {
  const value = await measure.take(rig);
  return { id: measure.id, value, must: measure.must.text, pass: measure.must.holds(value) };
}
