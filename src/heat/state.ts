// A network is plain JSON data. Parts, links and contacts are named by index and never removed,
// so an index stays good and the three lengths tell the solver when the topology has changed.
import { curveOf, enthalpyAt, phaseAt, shareBeyond } from './enthalpy.ts';
import { celsius, type Material, type Phase } from './material.ts';

/** K. */
export const ROOM_TEMPERATURE = celsius(20);

/** Convection in still air, W/(m²·K). */
const STILL_AIR_H = 10;

export interface HeatSettings {
  /** K. */
  ambient: number;
  /** The share of work lost to friction that becomes heat. */
  frictionToHeat: number;
  /** Across each contact that is touching, W/K. */
  contactConductance: number;
}

export interface PartSettings {
  /** K. Null follows the network's. */
  ambient: number | null;
  /** Exposed surface, m². */
  area: number;
  /** Convection from that surface, W/(m²·K). */
  h: number;
  radiates: boolean;
  /** W. Negative draws heat out. */
  power: number;
  /** The temperature above which `over` is raised, K. */
  limit: number | null;
  /** m. */
  length: number;
  /** Whether it is kept from expanding. */
  held: boolean;
  /** The temperature at which it has its length and no stress, K. */
  reference: number;
}

export interface PartState extends PartSettings {
  readonly material: Material;
  /** kg. */
  readonly mass: number;
  /** A bath: it keeps its temperature whatever flows in or out. */
  readonly fixed: boolean;
  /** Enthalpy, J. `T` and `phase` follow from it, so change all three only through energy.ts. */
  H: number;
  T: number;
  phase: Phase;
  /** Which of the once-only events it has raised. Clearing one arms it again. */
  overheated: boolean;
  overstressed: boolean;
  ignited: boolean;
}

export interface Pair {
  readonly a: number;
  readonly b: number;
}

/** The way that heat takes from one part to another. */
export interface Path {
  /** Cross-section, m². */
  readonly area: number;
  /** How far it runs through the material of each, m. */
  readonly lengthInA: number;
  readonly lengthInB: number;
}

export interface LinkState extends Pair {
  /** W/K. */
  conductance: number;
  /** While it has one, it conducts as the phases along it do, in place of `conductance`. */
  path?: Path;
}

export interface ContactState extends Pair {
  touching: boolean;
}

export interface HeatState extends HeatSettings {
  /** s. */
  time: number;
  readonly parts: PartState[];
  readonly links: LinkState[];
  readonly contacts: ContactState[];
  /** The ledger's running totals, J: what the parts came with, and what has come in since. */
  initial: number;
  supplied: number;
  boundary: number;
}

export interface PartSpec extends Partial<PartSettings> {
  readonly material: Material;
  readonly mass: number;
  /** K. The part's ambient if left out. */
  readonly T?: number;
  readonly fixed?: boolean;
}

export function createState(settings: Partial<HeatSettings> = {}): HeatState {
  return {
    ambient: settings.ambient ?? ROOM_TEMPERATURE,
    frictionToHeat: settings.frictionToHeat ?? 1,
    contactConductance: settings.contactConductance ?? 0,
    time: 0,
    parts: [],
    links: [],
    contacts: [],
    initial: 0,
    supplied: 0,
    boundary: 0,
  };
}

function startingEnthalpy(material: Material, mass: number, T: number): number {
  const isMelted = material.startsLiquid === true && T === material.melt?.T;
  return enthalpyAt(curveOf(material), mass, T, isMelted ? Infinity : 0);
}

/** Returns the new part's index. */
export function addPart(state: HeatState, spec: PartSpec): number {
  const { material, mass, fixed = false } = spec;
  const T = spec.T ?? spec.ambient ?? state.ambient;
  const H = startingEnthalpy(material, mass, T);
  if (!(mass > 0) || !Number.isFinite(state.initial + H)) {
    throw new RangeError(`mass ${mass} at T ${T} holds an energy that cannot be represented`);
  }
  if (!fixed) state.initial += H;
  state.parts.push({
    material,
    mass,
    fixed,
    H,
    T,
    phase: phaseAt(curveOf(material), mass, H, 'solid'),
    ambient: spec.ambient ?? null,
    area: spec.area ?? 0,
    h: spec.h ?? STILL_AIR_H,
    radiates: spec.radiates ?? false,
    power: spec.power ?? 0,
    limit: spec.limit ?? null,
    length: spec.length ?? 0,
    held: spec.held ?? false,
    reference: spec.reference ?? T,
    overheated: false,
    overstressed: false,
    ignited: false,
  });
  return state.parts.length - 1;
}

function itemAt<Item>(items: readonly Item[], index: number, noun: string): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`${noun} ${index} is not in this network`);
  return item;
}

export function partAt(state: HeatState, index: number): PartState {
  return itemAt(state.parts, index, 'part');
}

export function linkAt(state: HeatState, index: number): LinkState {
  return itemAt(state.links, index, 'link');
}

export function contactAt(state: HeatState, index: number): ContactState {
  return itemAt(state.contacts, index, 'contact');
}

export function requireTwoParts(state: HeatState, a: number, b: number): void {
  if (partAt(state, a) === partAt(state, b)) {
    throw new RangeError('b is the same part as a: a part cannot be joined to itself');
  }
}

/** Returns the new link's index. */
export function join(state: HeatState, a: number, b: number, conductance: number): number {
  requireTwoParts(state, a, b);
  return state.links.push({ a, b, conductance }) - 1;
}

/** Returns the index of a new contact, which starts out touching. */
export function addContact(state: HeatState, a: number, b: number): number {
  requireTwoParts(state, a, b);
  return state.contacts.push({ a, b, touching: true }) - 1;
}

export function temperatureOf(state: HeatState, index: number): number {
  return partAt(state, index).T;
}

export function meltedShare(part: PartState): number {
  return shareBeyond(curveOf(part.material), part.mass, part.H, 'solid');
}

export function boiledShare(part: PartState): number {
  return shareBeyond(curveOf(part.material), part.mass, part.H, 'liquid');
}
