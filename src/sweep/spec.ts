// What a sweep asks for, checked and spelled out cell by cell.
import * as v from 'valibot';

import { DEFAULT_TUNING, type Tuning } from '../content/tuning.ts';
import { checked, InputError, quote } from '../formats/text/input-error.ts';
import { DEFAULT_SEED, SeedSchema } from '../game/plan.ts';
import { checkTuningChanges, type TuningChanges } from '../formats/tuning-file.ts';
import { DIAL_MAX } from '../stations/toaster/rules/state.ts';
import { sum } from '../engine/math/scalar.ts';
import { type Axis, checkValueCount } from './axis.ts';

export interface SweepSpec {
  readonly x: Axis;
  readonly y?: Axis | undefined;
  readonly bread: string;
  readonly gear: string;
  /** Hold for every cell, unless an axis varies them. */
  readonly power: number;
  readonly seconds: number;
  /** Gives the one outline, seating and heat pattern that all the cells share. */
  readonly seed: number;
  readonly tuning: Tuning;
}

/** One cell, before it is cooked. */
export interface Variant {
  readonly x: number;
  readonly y: number | undefined;
  readonly power: number;
  readonly seconds: number;
  /** From the spec's tuning. */
  readonly changes: TuningChanges;
}

export const DEFAULT_SWEEP: SweepSpec = {
  x: { name: 'power', values: [2, 4, 6, 8, 10] },
  y: { name: 'seconds', values: [4, 8, 12, 16] },
  bread: 'white',
  gear: 'glass_toaster',
  power: 6,
  seconds: 10,
  seed: DEFAULT_SEED,
  tuning: DEFAULT_TUNING,
};

export const MOST_CELLS = 1024;
export const LONGEST_SECONDS = 120;
/** Over all the cells. It bounds how long a sweep can keep the mirror busy. */
const MOST_TOTAL_SECONDS = 20_000;

const Power = v.pipe(v.number(), v.minValue(0), v.maxValue(DIAL_MAX));
const Seconds = v.pipe(v.number(), v.minValue(0), v.maxValue(LONGEST_SECONDS));

function isTuningPath(name: string): boolean {
  return name !== 'power' && name !== 'seconds';
}

/** Whether a tuning value belongs to this sweep's bread, its toaster or the cooking itself. */
export function bearsOnSweep(path: string, spec: Pick<SweepSpec, 'bread' | 'gear'>): boolean {
  const branches = ['cooking.', `breads.${spec.bread}.`, `toasters.${spec.gear}.`];
  return branches.some((branch) => path.startsWith(branch));
}

function checkAxis({ name, values }: Axis, spec: SweepSpec): void {
  checkValueCount(name, values.length);
  if (!isTuningPath(name)) return;
  for (const value of values) checkTuningChanges({ [name]: value }, spec.tuning);
  if (!bearsOnSweep(name, spec)) {
    throw new InputError(
      `${quote(name)} is not under cooking, breads.${spec.bread} or toasters.${spec.gear}`,
    );
  }
}

function variantAt(spec: SweepSpec, x: number, y: number | undefined): Variant {
  const varied: Record<string, number> = { [spec.x.name]: x };
  if (spec.y && y !== undefined) varied[spec.y.name] = y;
  const { power = spec.power, seconds = spec.seconds, ...changes } = varied;
  return {
    x,
    y,
    power: checked(Power, power, 'power'),
    seconds: checked(Seconds, seconds, 'seconds'),
    changes,
  };
}

/** Row by row, with x running fastest. Throws an InputError for a sweep that cannot be cooked. */
export function variantsOf(spec: SweepSpec): Variant[] {
  checked(v.picklist(Object.keys(spec.tuning.breads)), spec.bread, 'the bread');
  checked(v.picklist(Object.keys(spec.tuning.toasters)), spec.gear, 'the gear');
  checked(SeedSchema, spec.seed, 'the seed');
  checkAxis(spec.x, spec);
  if (spec.y) checkAxis(spec.y, spec);
  if (spec.x.name === spec.y?.name) throw new InputError(`both axes vary ${quote(spec.x.name)}`);

  const rows: readonly (number | undefined)[] = spec.y?.values ?? [undefined];
  const cells = rows.length * spec.x.values.length;
  if (cells > MOST_CELLS) {
    throw new InputError(`a sweep takes at most ${MOST_CELLS} cells, not ${cells}`);
  }
  const variants = rows.flatMap((y) => spec.x.values.map((x) => variantAt(spec, x, y)));
  const total = Math.ceil(sum(variants.map(({ seconds }) => seconds)));
  if (total > MOST_TOTAL_SECONDS) {
    throw new InputError(
      `a sweep's cells may toast for ${MOST_TOTAL_SECONDS} seconds between them, not ${total}`,
    );
  }
  return variants;
}
