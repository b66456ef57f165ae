// Holds every word of every surface to what a step should make of it.
import { expect } from 'vitest';

import { FIELD_NAMES, FIELDS, TEXELS } from '../../../../../src/engine/fields/layout.ts';
import { AMOUNT_ONE } from '../../../../../src/engine/math/fixed.ts';
import { countDiffering, lay, PLACES, run, SURFACES, texelOf } from './surfaces.ts';

const CEILINGS = FIELD_NAMES.map((name) => FIELDS[name].max / AMOUNT_ONE);

/** A value that may be missed by `bound`. One that is clearly past the ceiling must be just that. */
export function near(value, bound, ceiling = Infinity) {
  return value - bound >= ceiling ? ceiling : { value: Math.min(value, ceiling), bound };
}

function worstMiss(before, after, meaning) {
  let worst = { share: 0, error: 0, bound: 0, about: '' };
  const wanted = before.slice();
  const judge = (place, name, expected) => {
    const layer = FIELD_NAMES.indexOf(name);
    const at = layer * TEXELS + place.index;
    const actual = after[at] / AMOUNT_ONE;
    const { value, bound } =
      typeof expected === 'number' ? { value: expected, bound: 0 } : expected;
    const isSound = actual <= CEILINGS[layer] && !Number.isNaN(value + bound);
    const error = isSound ? Math.abs(actual - value) : Infinity;
    const share = isSound ? error / bound : Infinity;
    if (share > worst.share) {
      const about = `${name} at (${place.x}, ${place.y}) is ${actual}, and should be ${value}`;
      worst = { share, error, bound: bound || 0, about };
    }
    wanted[at] = after[at];
  };
  for (const place of PLACES) {
    const changes = meaning(texelOf(before, place));
    for (const name in changes) judge(place, name, changes[name]);
  }
  if (countDiffering(wanted, after) > 0) {
    const at = wanted.findIndex((word, index) => word !== after[index]);
    judge(PLACES[at % TEXELS], FIELD_NAMES[Math.floor(at / TEXELS)], before[at] / AMOUNT_ONE);
  }
  return worst;
}

/**
 * `meanings` has a function for each surface that may change. Given a texel as it was, it returns
 * what its fields become: a plain number exactly, or `near` one. All else must be untouched.
 */
export function expectChanges(before, after, meanings) {
  for (const surface of SURFACES) {
    if (surface in meanings) {
      const { error, bound, about } = worstMiss(before[surface], after[surface], meanings[surface]);
      expect(error, `surface ${surface}: ${about}`).toBeLessThanOrEqual(bound);
    } else {
      const changed = countDiffering(before[surface], after[surface]);
      expect(changed, `words changed in surface ${surface}`).toBe(0);
    }
  }
}

/** Runs a job on what `lay` makes of `start`. The meaning is also given every surface as it was. */
export async function expectStep(backend, kernel, job, meaning, start = {}) {
  const before = lay(backend, start);
  const after = await run(backend, kernel, job);
  expectChanges(before, after, { [job.surface]: (texel) => meaning(texel, before) });
  return { before, after };
}
