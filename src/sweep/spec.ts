// What a sweep asks for, checked and spelled out cell by cell.
import * as v from 'valibot';

import { RAW_FOODS } from '../content/catalogue.ts';
import { DEFAULT_TUNING, type Tuning } from '../content/tuning.ts';
import { checked, InputError, quote } from '../formats/text/input-error.ts';
import { currentChanges, currentPath } from '../formats/v1/tuning.ts';
import { DEFAULT_SEED, SeedSchema } from '../game/plan.ts';
import { checkTuningChanges, type TuningChanges } from '../formats/tuning-file.ts';
import { numberFrom } from '../recipe/keys.ts';
import { FULL_OUTPUT } from '../sim/sources/source.ts';
import { sum } from '../engine/math/scalar.ts';
import { type Axis, checkValueCount } from './axis.ts';
import type { Sweepable } from './sweepable.ts';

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
  /** From the spec's tuning, by the paths as the axes spell them. */
  readonly changes: TuningChanges;
}

const SWEEPABLES = Object.values(
  import.meta.glob<Sweepable>('../stations/*/measures/sweep.ts', { eager: true, import: 'SWEEP' }),
);
export const SWEEP_GEAR = SWEEPABLES.flatMap(({ gearPaths }) => Object.keys(gearPaths));

export function sweepableOf(gear: string): Sweepable {
  checked(v.picklist(SWEEP_GEAR), gear, 'the gear');
  return SWEEPABLES.find(({ gearPaths }) => gear in gearPaths)!;
}

export const DEFAULT_SWEEP: SweepSpec = {
  x: { name: 'power', values: [2, 4, 6, 8, 10] },
  y: { name: 'seconds', values: [4, 8, 12, 16] },
  bread: SWEEPABLES[0]!.usualFood,
  gear: SWEEP_GEAR[0]!,
  power: 6,
  seconds: 10,
  seed: DEFAULT_SEED,
  tuning: DEFAULT_TUNING,
};

export const MOST_CELLS = 1024;
export const LONGEST_SECONDS = 120;
/** Over all the cells. It bounds how long a sweep can keep the mirror busy. */
const MOST_TOTAL_SECONDS = 20_000;

const Power = numberFrom(0, FULL_OUTPUT);
const Seconds = numberFrom(0, LONGEST_SECONDS);

export function foodsFor(gear: string): string[] {
  const { verb } = sweepableOf(gear);
  return RAW_FOODS.filter(({ verbs }) => verb in verbs).map(({ id }) => id);
}

export function isOfGear(path: string, gear: string): boolean {
  return currentPath(path).startsWith(`${sweepableOf(gear).gearPaths[gear]}.`);
}

/** The id of the food that a tuning value belongs to. */
export function foodAt(path: string): string | undefined {
  return /^foods\.([^.]+)\./.exec(currentPath(path))?.[1];
}

/** Whether a tuning value belongs to this sweep's food, its gear or the cooking itself. */
export function bearsOnSweep(
  path: string,
  { bread, gear }: Pick<SweepSpec, 'bread' | 'gear'>,
): boolean {
  return path.startsWith('cooking.') || foodAt(path) === bread || isOfGear(path, gear);
}

function checkAxis({ name, values }: Axis, spec: SweepSpec): void {
  checkValueCount(name, values.length);
  if (name === 'power' || name === 'seconds') return;
  for (const value of values) checkTuningChanges(currentChanges({ [name]: value }), spec.tuning);
  if (bearsOnSweep(name, spec)) return;
  const gear = sweepableOf(spec.gear).gearPaths[spec.gear];
  throw new InputError(`${quote(name)} is not under cooking, foods.${spec.bread} or ${gear}`);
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
  checked(v.picklist(foodsFor(spec.gear)), spec.bread, 'the bread');
  checked(SeedSchema, spec.seed, 'the seed');
  checkAxis(spec.x, spec);
  if (spec.y) checkAxis(spec.y, spec);
  if (spec.y && currentPath(spec.x.name) === currentPath(spec.y.name))
    throw new InputError(`both axes vary ${quote(spec.x.name)}`);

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
