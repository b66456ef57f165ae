// The tuning file of release 0.1.0, and where each of that release's tuning values has gone.
import * as v from 'valibot';

import { roundTo } from '../../engine/math/scalar.ts';
import { BREADS } from './day.ts';
import { NextVersion } from './save.ts';

/** The first that matches holds, and a path that none matches has not moved. */
const MOVES: readonly (readonly [from: RegExp, to: string])[] = [
  [/^(?:hobFoods|grillFoods)\.(\w+)\.size$/, 'foods.$1.width'],
  [/^grillFoods\.(\w+)\.fat$/, 'foods.$1.drip'],
  [/^roasts\.(\w+)\.(blisterFrom|collapseFrom)$/, 'foods.$1.skin.$2'],
  [/^(?:breads|hobFoods|grillFoods|roasts)\./, 'foods.'],
  [/^torch\.food\./, 'foods.brulee.'],
  [/^slice\.h$/, 'toaster.h'],
  [/^slice\.wattsPerOutput$/, 'toaster.kelvinPerOutput'],
  [/^toasters\./, 'toaster.$&'],
  [/^(?:spreads|cutlery|handling)\./, 'knife.$&'],
  [/^(?:vessels|media)\./, 'hob.$&'],
  [/^judge\.toast\.wrongBreadWeight$/, 'judge.wrongFoodWeight'],
  [/^judge\.toast\./, 'toaster.standards.'],
  [/^judge\.(spread|rind|rescue)\./, 'knife.standards.$1.'],
  [/^judge\.roast\./, 'oven.standards.'],
  [/^judge\.hob\.core\./, 'judge.core.'],
  [/^judge\.hob\./, 'hob.standards.'],
  [/^judge\.grill\.core\./, 'judge.through.'],
  [/^judge\.grill\.alike\./, 'grill.standards.sides.'],
  [/^judge\.(?:grill|fire)\./, 'grill.standards.'],
  [/^judge\.crust\./, 'torch.standards.'],
  [/^judge\.bench\.gull\./, 'outdoors.standards.gull.'],
  [/^judge\.(?:plate|bench)\./, 'judge.'],
];

/** Where a value's meaning has changed, its new default ÷ its old one. */
const SCALES: readonly (readonly [path: RegExp, factor: number])[] = [
  [/^slice\.h$/, 12 / 18],
  [/^slice\.wattsPerOutput$/, 110 / 45],
  [/^slice\.timeScale$/, 11 / 5],
  [/^hobFoods\.(egg|chips)\.size$/, 2],
  [/^hobFoods\.stir_fry\.size$/, 2.4],
  [/^hobFoods\.\w+\.size$/, 2.25],
  [/^hobFoods\.egg\.thicknessMetres$/, 0.0473 / 0.021],
  [/^hobFoods\.(egg|sirloin)\.timeScale$/, 34 / 30],
  [/^hobFoods\.egg\.sugar$/, 0.005 / 0.2],
  [/^grillFoods\.\w+\.size$/, 3.7],
  [/^grillFoods\.sausages\.room\./, 1 / 0.3],
  [/^grillFoods\.burgers\.room\./, 1 / 0.24],
  [/^grillFoods\.chops\.room\./, 1 / 0.32],
];

/** No rule has these now. */
const RETIRED = /^(slice\.(kilograms|squareMetres)|grillFoods\.(sausages|burgers|chops)\.most)$/;

export function currentPath(path: string): string {
  const move = MOVES.find(([from]) => from.test(path));
  return move ? path.replace(...move) : path;
}

function currentPaths(path: string): string[] {
  if (path === 'slice.timeScale') return BREADS.map((bread) => `foods.${bread}.timeScale`);
  return RETIRED.test(path) ? [] : [currentPath(path)];
}

/** A value that is no number, or a path that leads nowhere, stays as written, to be refused in the writer's own words. */
export function currentChanges<Value>(
  changes: Readonly<Record<string, Value>>,
  isTunable: (path: string) => boolean = () => true,
): Record<string, Value | number> {
  const entries = Object.entries(changes).flatMap(([path, value]) => {
    const factor = SCALES.find(([pattern]) => pattern.test(path))?.[1];
    // Rounded, so that the end of a range is not missed by a last bit.
    const scaled = factor && typeof value === 'number' ? roundTo(value * factor, 12) : value;
    return currentPaths(path).map((now) => [isTunable(now) ? now : path, scaled] as const);
  });
  return Object.fromEntries(entries);
}

/** A record schema would take a list, and drop a key such as "constructor" without a word. */
export const Changes = v.custom<Readonly<Record<string, unknown>>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'must be an object of dotted paths',
);

export function tuningFileFromV1(isTunable: (path: string) => boolean): v.GenericSchema {
  return v.strictObject({
    format: v.literal('toastsim-tuning'),
    version: NextVersion,
    rules: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 5),
    changes: v.pipe(
      Changes,
      v.transform((changes) => currentChanges(changes, isTunable)),
    ),
  });
}
