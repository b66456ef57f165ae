import { InputError, quote } from '../formats/text/input-error.ts';
import { ITEM_MEASURES } from './items.ts';
import type { Measure, Rig } from './measure.ts';
import { SOURCE_MEASURES } from './sources.ts';

const OF_STATIONS = import.meta.glob<readonly Measure[]>('../stations/*/measures/index.ts', {
  eager: true,
  import: 'MEASURES',
});

export const MEASURES: readonly Measure[] = [
  ...SOURCE_MEASURES,
  ...ITEM_MEASURES,
  ...Object.values(OF_STATIONS).flat(),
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
