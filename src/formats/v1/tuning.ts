// The tuning file of release 0.1.0, and where each of that release's tuning values has gone.
import * as v from 'valibot';

import { NextVersion } from './save.ts';

/** Of the start of a path. The first that matches holds, and a path that none matches has not moved. */
const MOVES: readonly (readonly [from: RegExp, to: string])[] = [
  [/^(?:hobFoods|grillFoods)\.(\w+)\.size$/, 'foods.$1.width'],
  [/^grillFoods\.(\w+)\.fat$/, 'foods.$1.drip'],
  [/^roasts\.(\w+)\.(blisterFrom|collapseFrom)$/, 'foods.$1.skin.$2'],
  [/^(?:breads|hobFoods|grillFoods|roasts)\./, 'foods.'],
  [/^torch\.food\./, 'foods.brulee.'],
  [/^toasters\./, 'toaster.$&'],
  [/^(?:spreads|cutlery|handling)\./, 'knife.$&'],
  [/^(?:vessels|media)\./, 'hob.$&'],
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

export function currentPath(path: string): string {
  const move = MOVES.find(([from]) => from.test(path));
  return move ? path.replace(...move) : path;
}

export function currentChanges(changes: Readonly<Record<string, number>>): Record<string, number> {
  return Object.fromEntries(
    Object.entries(changes).map(([path, value]) => [currentPath(path), value]),
  );
}

/** A record schema would take a list, and drop a key such as "constructor" without a word. */
export const Changes = v.custom<Readonly<Record<string, number>>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'must be an object of dotted paths',
);

export const TuningFileFromV1 = v.strictObject({
  format: v.literal('toastsim-tuning'),
  version: NextVersion,
  rules: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 5),
  changes: v.pipe(Changes, v.transform(currentChanges)),
});
