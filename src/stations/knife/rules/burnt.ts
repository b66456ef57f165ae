import { AMOUNT_ONE, amountOf, FACTOR_ONE } from '../../../engine/math/fixed.ts';
import { seedFor } from '../../../engine/math/random.ts';
import { newInside } from '../../../sim/items/inside.ts';
import { foodOf } from '../../../sim/items/item.ts';
import { emitJob, exposeJob, placement } from '../../../sim/sources/pattern.ts';
import type { TickContext } from '../../../sim/state.ts';
import { freeSurface, takeSurface } from '../../../sim/surfaces.ts';
import type { KnifeSetup } from '../state.ts';

/** Both faces of each slice that starts burnt, at a stroke. It has long since gone cold. */
export function burnSlices({ burnt, burn }: KnifeSetup, context: TickContext): void {
  const slices = context.kitchen.items.filter(({ id }) => burnt.includes(id));
  if (slices.length === 0) return;
  const { pattern, browning } = burn;
  const scorch = {
    ticks: 1,
    drying: AMOUNT_ONE,
    browning: amountOf(browning),
    wetPace: FACTOR_ONE,
  };
  const square = placement({ x: false, y: false });
  const element = takeSurface('pattern', context);
  for (const [index, surface] of slices.flatMap(({ faces }) => faces).entries()) {
    const seed = (seedFor(context.seed, 'burning') + index) >>> 0;
    context.ops.push(
      { kernel: 'emit', jobs: [emitJob(element, pattern, seed)] },
      { kernel: 'expose', jobs: [exposeJob(surface, element, pattern, square)] },
      { kernel: 'cook', jobs: [{ surface, ...scorch }] },
    );
  }
  freeSurface(element, context);
  for (const slice of slices) {
    const cold = { ...foodOf(slice, context), startKelvin: context.env.ambientKelvin };
    Object.assign(slice.inside, newInside(cold));
  }
}
