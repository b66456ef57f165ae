import * as v from 'valibot';
import { advance } from '../advance.ts';
import { joinAlong } from '../conduction.ts';
import { addFriction, addHeat, type Ledger, ledgerOf, setTemperature } from '../energy.ts';
import type { EventOf, StateEvent } from '../events.ts';
import { surfaceConductance } from '../solver/weighting.ts';
import * as core from '../state.ts';
import { stressOf } from '../stress.ts';
import {
  AT_LEAST_ZERO,
  check,
  FINITE,
  KELVIN,
  listener,
  SHARE,
} from '../../engine/library/check.ts';
import { addGrid, type Rod as RodOf } from './grid.ts';
import { Link as LinkOf } from './link.ts';
import { type GridOptions, type PartOptions, readPartOptions } from './options.ts';
import { Part as PartOf } from './part.ts';
import { CONDUCTANCE, type LinkShape, pathOf } from './shape.ts';
import { Roster } from '../../engine/library/roster.ts';

export type Part = PartOf<HeatNetwork>;
export type Link = LinkOf<Part>;
export type Rod = RodOf<Part>;
/** A part, or its name. */
type PartOrName = Part | string;
export type HeatEvent = EventOf<Part>;
export type HeatListener = (event: HeatEvent) => void;

export interface NetworkOptions extends Readonly<Partial<core.HeatSettings>> {
  readonly onEvent?: HeatListener | null;
}

const LISTENER = listener<HeatEvent>();

const NETWORK_OPTIONS = v.strictObject({
  ambient: v.optional(KELVIN),
  frictionToHeat: v.optional(SHARE),
  contactConductance: v.optional(AT_LEAST_ZERO),
  onEvent: LISTENER,
});

/** Bodies joined by conductances, in SI units. A call that is refused changes nothing. */
export class HeatNetwork {
  readonly #state: core.HeatState;
  readonly #roster: Roster<Part>;
  readonly #contactByPair = new Map<string, number>();
  /** By the index of the part at their other end. */
  readonly #linksToBaths: Link[][] = [];
  #onEvent: HeatListener | null;

  constructor(options: NetworkOptions = {}) {
    const { onEvent, ...settings } = check(NETWORK_OPTIONS, options, 'options');
    this.#state = core.createState(settings);
    this.#roster = new Roster({
      noun: 'part',
      Class: PartOf<HeatNetwork>,
      create: (name, index) => new PartOf<HeatNetwork>(name, core.partAt(this.#state, index), this),
    });
    this.#onEvent = onEvent ?? null;
  }

  /** What a surface faces unless its part has an ambient of its own, K. */
  get ambient(): number {
    return this.#state.ambient;
  }

  set ambient(T: number) {
    this.#state.ambient = check(KELVIN, T, 'ambient');
  }

  /** The share of work lost to friction that becomes heat. */
  get frictionToHeat(): number {
    return this.#state.frictionToHeat;
  }

  set frictionToHeat(share: number) {
    this.#state.frictionToHeat = check(SHARE, share, 'frictionToHeat');
  }

  /** Between each pair of parts that touch, W/K. */
  get contactConductance(): number {
    return this.#state.contactConductance;
  }

  set contactConductance(conductance: number) {
    this.#state.contactConductance = check(AT_LEAST_ZERO, conductance, 'contactConductance');
  }

  /** Hears each event, once the call that raised it has made all its changes. */
  get onEvent(): HeatListener | null {
    return this.#onEvent;
  }

  set onEvent(listener: HeatListener | null | undefined) {
    this.#onEvent = check(LISTENER, listener, 'onEvent') ?? null;
  }

  /** The sum of the steps taken, s. */
  get time(): number {
    return this.#state.time;
  }

  /** A new list of the parts, in the order they were added. */
  get parts(): Part[] {
    return this.#roster.all();
  }

  part(name: string): Part {
    return this.#roster.at(this.#roster.indexOf(name, 'part'));
  }

  addPart(options: PartOptions): Part {
    const { name = this.#roster.unusedName('part'), spec } = readPartOptions(options);
    this.#roster.requireUnused(name);
    core.addPart(this.#state, spec);
    return this.#roster.enrol(name);
  }

  /** Conduction of G·ΔT watts. G may be given as a shape. Links between the same two parts add up. */
  join(a: PartOrName, b: PartOrName, G: number | LinkShape): Link {
    const state = this.#state;
    const [first, second] = this.#pair(a, b);
    const given = check(CONDUCTANCE, G, 'conductance G');
    const ends = [core.partAt(state, first), core.partAt(state, second)] as const;
    const index =
      typeof given === 'number'
        ? core.join(state, first, second, given)
        : joinAlong(state, first, second, pathOf(given, ...ends));
    const link = new LinkOf(
      this.#roster.at(first),
      this.#roster.at(second),
      core.linkAt(state, index),
      state,
    );
    if (link.b.fixed) (this.#linksToBaths[first] ??= []).push(link);
    if (link.a.fixed) (this.#linksToBaths[second] ??= []).push(link);
    return link;
  }

  /** A rod of cells, its ends optionally held at a temperature. */
  grid(options: GridOptions): Rod {
    return addGrid(this.#state, this.#roster, options);
  }

  /** From now on the two exchange heat at `contactConductance`. */
  touch(a: PartOrName, b: PartOrName): void {
    this.#setTouching(a, b, true);
  }

  separate(a: PartOrName, b: PartOrName): void {
    this.#setTouching(a, b, false);
  }

  /** Warms two parts by `work` joules lost between them. A null `b` is outside the network. */
  friction(a: PartOrName, b: PartOrName | null, work: number): HeatEvent[] {
    const first = this.#roster.indexOf(a, 'a');
    const second = b === null ? null : this.#roster.indexOf(b, 'b');
    return this.#deliver(
      addFriction(this.#state, first, second, check(AT_LEAST_ZERO, work, 'work')),
    );
  }

  /** A pulse of heat. Negative takes heat out. */
  add(part: PartOrName, joules: number): HeatEvent[] {
    const index = this.#roster.indexOf(part, 'part');
    return this.#deliver(addHeat(this.#state, index, check(FINITE, joules, 'joules')));
  }

  /** Resets a part, booking the difference to the boundary, or moves a bath. */
  setTemperature(part: PartOrName, T: number): HeatEvent[] {
    const index = this.#roster.indexOf(part, 'part');
    return this.#deliver(setTemperature(this.#state, index, check(KELVIN, T, 'temperature T')));
  }

  /** Advances by `dt` seconds. One long step gives what many short ones do. */
  step(dt: number): HeatEvent[] {
    return this.#deliver(advance(this.#state, check(AT_LEAST_ZERO, dt, 'dt')));
  }

  /** Pa, negative in compression. Zero unless the part is held. */
  stress(part: PartOrName): number {
    return stressOf(core.partAt(this.#state, this.#roster.indexOf(part, 'part')));
  }

  /** What a part would lose by its surface and to baths joined to it, for each kelvin on its way to `T`, W/K. */
  conductanceOut(part: PartOrName, T: number): number {
    const index = this.#roster.indexOf(part, 'part');
    const surface = surfaceConductance(
      core.partAt(this.#state, index),
      check(KELVIN, T, 'temperature T'),
    );
    return (this.#linksToBaths[index] ?? []).reduce(
      (total, link) => total + link.conductance,
      surface,
    );
  }

  ledger(): Ledger {
    return ledgerOf(this.#state);
  }

  #pair(a: PartOrName, b: PartOrName): [number, number] {
    const pair: [number, number] = [this.#roster.indexOf(a, 'a'), this.#roster.indexOf(b, 'b')];
    core.requireTwoParts(this.#state, ...pair);
    return pair;
  }

  #setTouching(a: PartOrName, b: PartOrName, touching: boolean): void {
    const pair = this.#pair(a, b);
    const key = `${Math.min(...pair)} ${Math.max(...pair)}`;
    const index = this.#contactByPair.get(key);
    if (index !== undefined) core.contactAt(this.#state, index).touching = touching;
    else if (touching) this.#contactByPair.set(key, core.addContact(this.#state, ...pair));
  }

  #deliver(raised: readonly StateEvent[]): HeatEvent[] {
    const events = raised.map((event) => ({ ...event, part: this.#roster.at(event.part) }));
    for (const event of events) this.#onEvent?.(event);
    return events;
  }
}
