// A fruit's skin is a field, unrolled round its middle. Each stroke wears a ragged patch of it.
import { seedFor } from '../../../engine/math/random.ts';
import { splashJob } from '../../../sim/splash.ts';
import type { TickContext } from '../../../sim/state.ts';
import { FACETS, type GraterPercept, PEEL, SKIN_WEAR } from '../state.ts';
import type { Held } from './block.ts';

type Skin = GraterPercept['skin'];

function skinAfter(strokes: number, { skinStrokes }: Held['shreds']): Skin {
  if (skinStrokes === undefined) return null;
  if (strokes >= skinStrokes) return 'pith';
  if (strokes === 0) return 'fresh';
  // It looks thin with a stroke still in hand, so that there is time to stop.
  return strokes >= skinStrokes - 2 ? 'thin' : 'scuffed';
}

export function skinOf({ block, shreds }: Held): Skin {
  return skinAfter(block.rasped[block.turns % FACETS]!, shreds);
}

export function wearPeel(held: Held, skinStrokes: number, context: TickContext): void {
  const { block, item } = held;
  const facet = block.turns % FACETS;
  const job = splashJob(item.extras![PEEL]!, {
    field: 'wear',
    at: { x: (facet + 0.5) / FACETS, y: 0.5 },
    radius: 0.5 / FACETS,
    // The last stroke that it takes goes half way through what is left.
    amount: SKIN_WEAR / (skinStrokes - 0.5),
    seed: seedFor(item.seed, `peel ${facet} ${block.rasped[facet]!++}`),
  });
  context.ops.push({ kernel: 'splash', jobs: [job] });
}

export function isPale(skin: Skin): boolean {
  return skin === 'thin' || skin === 'pith';
}

/** A fruit that is pale all the way round has only pith left to give. */
export function isZested({ block, shreds }: Held): boolean {
  return block.rasped.every((strokes) => isPale(skinAfter(strokes, shreds)));
}
