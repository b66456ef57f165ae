// Every change of energy outside a step, each with its entry in the ledger.
import { curveOf, enthalpyAt, temperatureAt } from './enthalpy.ts';
import { raiseEvents, type StateEvent } from './events.ts';
import { effusivityOf } from './material.ts';
import { type HeatState, partAt, type PartState, requireTwoParts } from './state.ts';

/** All in joules. Baths are outside the books. */
export interface Ledger {
  /** What the parts have gained since they were added. */
  readonly stored: number;
  /** What came in through power, pulses and friction. */
  readonly supplied: number;
  /** What came in through baths, surfaces and resets. Negative when more went out. */
  readonly boundary: number;
  /** stored − supplied − boundary: zero but for rounding. */
  readonly drift: number;
  /** The enthalpy that the parts hold now. */
  readonly total: number;
}

export function ledgerOf(state: HeatState): Ledger {
  let total = 0;
  for (const part of state.parts) {
    if (!part.fixed) total += part.H;
  }
  const { supplied, boundary } = state;
  const stored = total - state.initial;
  return { stored, supplied, boundary, drift: stored - supplied - boundary, total };
}

function eventsOf(part: PartState, index: number): StateEvent[] {
  const events: StateEvent[] = [];
  raiseEvents(part, index, curveOf(part.material), events);
  return events;
}

function requireRoom(state: HeatState, part: PartState, joules: number, argument: string): void {
  const H = part.fixed ? part.H : part.H + joules;
  if (H < 0) throw new RangeError(`${argument} would take the part below absolute zero`);
  const T = temperatureAt(curveOf(part.material), part.mass, H);
  if (!Number.isFinite(T + state.supplied + joules)) {
    throw new RangeError(`${argument} gives a temperature that cannot be represented`);
  }
}

/** A pulse. One given to a bath passes straight out through the boundary. */
export function addHeat(state: HeatState, index: number, joules: number): StateEvent[] {
  const part = partAt(state, index);
  requireRoom(state, part, joules, 'joules');
  state.supplied += joules;
  if (part.fixed) {
    state.boundary -= joules;
  } else if (joules !== 0) {
    part.H += joules;
    part.T = temperatureAt(curveOf(part.material), part.mass, part.H);
  }
  return eventsOf(part, index);
}

/** Resets a part, booking the difference to the boundary, or moves a bath. */
export function setTemperature(state: HeatState, index: number, T: number): StateEvent[] {
  const part = partAt(state, index);
  const H = enthalpyAt(curveOf(part.material), part.mass, T, part.H);
  if (T < 0 || !Number.isFinite(state.boundary + H)) {
    throw new RangeError(`T ${T} gives an energy that cannot be represented`);
  }
  if (!part.fixed) state.boundary += H - part.H;
  part.H = H;
  part.T = T;
  return eventsOf(part, index);
}

/** Heat made between two faces divides by their effusivities. A bath takes none. */
function frictionShare(part: PartState, other: PartState): number {
  if (part.fixed !== other.fixed) return part.fixed ? 0 : 1;
  const own = effusivityOf(part.material, part.phase);
  const both = own + effusivityOf(other.material, other.phase);
  return both > 0 ? own / both : 0.5;
}

/** Warms two parts by `work` joules lost between them. A null `b` is outside the network. */
export function addFriction(
  state: HeatState,
  a: number,
  b: number | null,
  work: number,
): StateEvent[] {
  const heat = work * state.frictionToHeat;
  requireRoom(state, partAt(state, a), heat, 'work');
  if (b === null) return addHeat(state, a, heat);
  requireTwoParts(state, a, b);
  requireRoom(state, partAt(state, b), heat, 'work');
  const heatOfA = heat * frictionShare(partAt(state, a), partAt(state, b));
  return [...addHeat(state, a, heatOfA), ...addHeat(state, b, heat - heatOfA)];
}
