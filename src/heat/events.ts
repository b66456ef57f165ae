import { type Curve, enthalpyAt, phaseAt, temperatureAt } from './enthalpy.ts';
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

/** Judges `part` by `moment`, which is the part itself or a copy at another temperature. */
function raiseOverstress(
  part: PartState,
  moment: PartState,
  index: number,
  events: StateEvent[],
): void {
  if (part.overstressed || !isOverstressed(moment)) return;
  part.overstressed = true;
  events.push({ kind: 'over', part: index, limit: 'stress', value: stressOf(moment) });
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
  if (part.held) raiseOverstress(part, part, index, events);
  if (!part.ignited && part.T >= (part.material.ignition ?? Infinity)) {
    part.ignited = true;
    events.push({ kind: 'ignite', part: index });
  }
}

/**
 * Raises what a part passes on its way to `H` joules that need not show once it is there. A threshold
 * can be behind it at the start, and stress is worst at a bend of the strength curve or just before melting.
 */
export function raiseEventsOnTheWay(
  part: PartState,
  index: number,
  curve: Curve,
  H: number,
  events: StateEvent[],
): void {
  raiseEvents(part, index, curve, events);
  const { phase, endT } = curve.segments[1]!;
  if (!part.held || part.overstressed || phase !== 'solid') return;
  const bends = (part.material.strengthCurve ?? []).map(([T]) => T).filter((T) => T < endT);
  for (const T of [...bends, endT]) {
    const passed = enthalpyAt(curve, part.mass, T, -Infinity);
    if (passed < part.H !== passed < H) raiseOverstress(part, { ...part, T, phase }, index, events);
  }
}

/** What tells each event from the part's others, for those that it would raise if it held `H` joules. */
export function causesAt(part: PartState, curve: Curve, H: number): (string | number)[] {
  const events: StateEvent[] = [];
  raiseEvents({ ...part, H, T: temperatureAt(curve, part.mass, H) }, 0, curve, events);
  return events.map((event) => {
    if (event.kind === 'phase') return event.to;
    return event.kind === 'over' ? event.limit : event.kind;
  });
}
