import { displayJob, type Op } from '../engine/fields/ops.ts';
import type { KitchenState } from './state.ts';

/** Packs these surfaces for the picture. A bed shows its glow, and sugar how far it has melted. */
export function displayOp({ grill, torch }: KitchenState, surfaces: Iterable<number>): Op {
  const jobs = Array.from(surfaces, (surface) => {
    if (surface === grill?.bed) return displayJob(surface, 'heat');
    return surface === torch?.sugar
      ? displayJob(surface, 'browning', 'dryness')
      : displayJob(surface);
  });
  return { kernel: 'display', jobs };
}
