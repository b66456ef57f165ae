// Beginning a coat, letting it run, and washing up after it. Melting is every item's own.
import { clearOp } from '../../../engine/fields/ops.ts';
import { readingOf, shareOf } from '../../../engine/math/fixed.ts';
import { foodOf, type Item, noteDeed, sidesOf } from '../../../sim/items/item.ts';
import { coatOf } from '../../../sim/items/making.ts';
import type { Scene, TickContext } from '../../../sim/state.ts';
import { freeSurface, takeSurface, whyNoSurfaces } from '../../../sim/surfaces.ts';
import { type Jar, type KnifeSetup, type KnifeState, MOST_COATS, type Spill } from '../state.ts';
import { noRind } from './rind.ts';
import { upperCoats } from './slices.ts';

const SETTLING_INTERVAL_TICKS = 2;
/** The most of a difference that can cross an edge in one step without ringing. */
const FASTEST_LEVELLING = 0.2;
/** The coat itself, what runs off it, and the scratch. */
const MOST_SURFACES_FOR_A_COAT = 3;

export function spillOf({ spills }: KnifeState, { seed }: Item, of: string): Spill | undefined {
  return spills.find((spill) => spill.seed === seed && spill.of === of);
}

export function whyNotLay({ id }: Jar, slice: Item, scene: Scene): string | null {
  const coats = upperCoats(slice);
  if (coats.at(-1)?.of === id) return null;
  if (coats.length >= MOST_COATS)
    return `The ${foodOf(slice, scene).noun} will take no more layers.`;
  return whyNoSurfaces(MOST_SURFACES_FOR_A_COAT, scene.kitchen);
}

/** Sees to it that the topmost coat is of this spread, unless the slice can take no more. */
export function beginCoat(knife: KnifeState, jar: Jar, slice: Item, context: TickContext): void {
  if (whyNotLay(jar, slice, context)) return;
  coatOf(slice, { of: jar.id, kind: jar.kind, soak: jar.soak, side: sidesOf(slice)[0] }, context);
  noteDeed(slice, { verb: 'spread', with: jar.id, tick: context.tick });
  knife.hasLaid = true;
  if (jar.runniness === 0 || spillOf(knife, slice, jar.id)) return;
  knife.scratch ??= takeSurface('coat', context);
  knife.spills.push({ seed: slice.seed, of: jar.id, surface: takeSurface('coat', context) });
}

/** Each runny coat finds its own level, whatever is under it and wherever the slice has gone. */
export function levelCoats(knife: KnifeState, { jars }: KnifeSetup, context: TickContext): void {
  const { scratch } = knife;
  if (scratch === null || context.tick % SETTLING_INTERVAL_TICKS !== 0) return;
  for (const item of context.kitchen.items) {
    for (const { of, surface: slice } of item.coats) {
      const [jar, plate] = [jars.find(({ id }) => id === of), spillOf(knife, item, of)?.surface];
      if (!jar || plate === undefined) continue;
      const rate = shareOf(Math.min(jar.runniness, 1) * FASTEST_LEVELLING);
      const film = readingOf(jar.film);
      context.ops.push(
        { kernel: 'level', jobs: [{ surface: scratch, slice, plate, rate, film }] },
        {
          kernel: 'settle',
          jobs: [
            { surface: slice, source: scratch, onFood: 1 },
            { surface: plate, source: scratch, onFood: 0 },
          ],
        },
      );
    }
  }
}

/** A binned slice takes its coats and its drips with it. After the last, the ledger starts afresh. */
export function washUp(knife: KnifeState, context: TickContext): void {
  const coated = context.kitchen.items.filter(({ coats }) => coats.length > 0);
  const gone = knife.spills.filter((spill) => !coated.some(({ seed }) => seed === spill.seed));
  for (const { surface } of gone) freeSurface(surface, context);
  knife.spills = knife.spills.filter((spill) => !gone.includes(spill));
  // In a morning the last slice goes out just as the blade is being loaded for the next.
  const isInUse = context.kitchen.rail && context.kitchen.focus === 'knife';
  if (!knife.hasLaid || coated.length > 0 || isInUse) return;
  context.ops.push(clearOp([knife.blade, knife.cloth]));
  Object.assign(knife, { rind: noRind(), dipped: 0, jar: 0, smeared: false, hasLaid: false });
}
