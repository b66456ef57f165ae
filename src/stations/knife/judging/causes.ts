// From what a slice's history says was done to it, to the advice that would have mended it.
import { sum } from '../../../engine/math/scalar.ts';
import { quoting } from '../../../scoring/finding.ts';
import { countOf, type Item } from '../../../sim/items/item.ts';
import { ADVICE } from '../advice.ts';
import { type Dab, DABS, dabsKey, EDGE_HARMS, harmKey } from '../rules/causes.ts';
import { settingFor } from '../settings.ts';
import type { Jar } from '../state.ts';

type Fault = Exclude<Dab, 'laid'>;

/** Dabs that lay next to nothing, and those that lay too little. */
const FRUITLESS: readonly Fault[] = ['dry', 'dragged', 'scraped', 'cold'];
const MEAN: readonly Fault[] = ['steep', 'stiff'];
/** With fewer of the dabs gone wrong than this, the blade was held well, and did not go far enough. */
const BLAMED_FROM_SHARE = 0.25;

export function adviceOn({ name, thickness }: Jar, cause: keyof typeof ADVICE | Fault): string {
  const facts = { spread: name.toLowerCase(), setting: settingFor(thickness).words };
  return quoting(ADVICE[cause === 'stiff' ? 'cold' : cause], facts);
}

function greatest<Each>(all: readonly Each[], size: (each: Each) => number): Each {
  return all.reduce((most, each) => (size(each) > size(most) ? each : most));
}

export interface Lack {
  readonly slice: Item;
  readonly jar: Jar;
  /** Whether there is more of it on the underside than on top. */
  readonly isFaceDown: boolean;
  /** Whether the slice was scraped, and no step asked for that. */
  readonly isScrapedUnasked: boolean;
}

/** Why there is too little of a spread. `isThin` is whether that is so even where the blade has been. */
export function adviceOnLack(
  { slice, jar, isFaceDown, isScrapedUnasked }: Lack,
  isThin: boolean,
): string {
  const count = (dab: Dab): number => countOf(slice, dabsKey(jar.id, dab));
  const all = sum(DABS.map(count));
  if (isFaceDown) return adviceOn(jar, 'faceDown');
  if (all === 0) return adviceOn(jar, isScrapedUnasked ? 'scraped' : 'undipped');
  const suspects = isThin ? [...FRUITLESS, ...MEAN] : FRUITLESS;
  const isBlamed = sum(suspects.map(count)) >= BLAMED_FROM_SHARE * all;
  return adviceOn(jar, isBlamed ? greatest(suspects, count) : 'unreached');
}

/** On whatever did the crumb most harm. */
export function adviceOnDamage(slice: Item, jars: readonly Jar[]): string {
  const causes = [
    ...EDGE_HARMS.map((key) => ({ key, advice: ADVICE[key] })),
    ...jars.flatMap((jar) =>
      FRUITLESS.map((dab) => ({ key: dabsKey(jar.id, dab), advice: adviceOn(jar, dab) })),
    ),
  ];
  return greatest(causes, ({ key }) => countOf(slice, harmKey(key))).advice;
}
