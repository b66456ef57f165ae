import { type Curve, phaseAt } from './enthalpy.ts';
import type { Phase } from './material.ts';
import type { PartState } from './state.ts';
import { isOverstressed, stressOf } from './stress.ts';

/** An event, with its part given as a `Handle`: an index, an object or a name. */
export type EventOf<Handle> =
  | { readonly kind: 'phase'; readonly part: Handle; readonly from: Phase; readonly to: Phase }
  | {
      readonly kind: 'over';
      readonly part: Handle;
      /** The temperature limit that was passed, K, or `'stress'`. */
      readonly limit: number | 'stress';
      /** The part's temperature, K, or its stress, Pa. */
      readonly value: number;
    }
  | { readonly kind: 'ignite'; readonly part: Handle };

export type StateEvent = EventOf<number>;

function changePhase(part: PartState, index: number, to: Phase, events: StateEvent[]): void {
  events.push({ kind: 'phase', part: index, from: part.phase, to });
  part.phase = to;
}

/** Brings a part's phase and once-only flags up to date, and adds what changed to `events`. */
export function raiseEvents(
  part: PartState,
  index: number,
  curve: Curve,
  events: StateEvent[],
): void {
  const phase = phaseAt(curve, part.mass, part.H, part.phase);
  if (phase !== part.phase) {
    // One long step can go from solid to gas, or back. The liquid between is still reported.
    if (part.phase !== 'liquid') changePhase(part, index, 'liquid', events);
    if (phase !== 'liquid') changePhase(part, index, phase, events);
  }
  if (!part.overheated && part.limit !== null && part.T > part.limit) {
    part.overheated = true;
    events.push({ kind: 'over', part: index, limit: part.limit, value: part.T });
  }
  if (part.held && !part.overstressed && isOverstressed(part)) {
    part.overstressed = true;
    events.push({ kind: 'over', part: index, limit: 'stress', value: stressOf(part) });
  }
  if (!part.ignited && part.T >= (part.material.ignition ?? Infinity)) {
    part.ignited = true;
    events.push({ kind: 'ignite', part: index });
  }
}
