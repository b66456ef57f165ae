// A network is plain JSON data. Nodes and edges are named by index and never removed.
import { type FireSettings, withDefaults, ZERO_CELSIUS } from './settings.ts';

/** Wood, paper and cloth catch at about this, K. */
export const DEFAULT_IGNITION = ZERO_CELSIUS + 300;
const DEFAULT_FUEL = 100;
/** J/K. */
const DEFAULT_CAPACITY = 20;
/** W/K. */
const DEFAULT_COOLING = 1;

export interface FireNodeValues {
  /** K. Of a node that stands for a part, the part's at the end of the last step. */
  T: number;
  /** The temperature at which it catches, K. */
  ignition: number;
  fuel: number;
  water: number;
  combustible: boolean;
  burning: boolean;
  /** A burner or a coal bed: heat never lights it. */
  controlled: boolean;
  /** J/K. */
  capacity: number;
  /** Its loss for each kelvin above ambient, W/K. */
  cooling: number;
  /** Units of fuel a second. Null follows the network's. */
  burnRate: number | null;
}

export interface Hop {
  readonly name: string;
  /** The source's heat as it reached that node, W. */
  readonly watts: number;
}

export interface Explanation {
  /** Another fire's heat; heat from outside the network; or being lit on purpose. */
  readonly cause: 'fire' | 'heat' | 'lit';
  /** The name of the fire that was heating it most. Its own, if there was none. */
  readonly source: string;
  /** What that fire sent out, W. */
  readonly sent: number;
  /** What arrived of it, W. */
  readonly watts: number;
  /** What arrived from all fires together at that moment, W. */
  readonly totalWatts: number;
  /** One for each edge crossed, so the last is the node itself. */
  readonly hops: readonly Hop[];
  /** K. */
  readonly T: number;
  /** K. */
  readonly ignition: number;
  readonly text: string;
}

export interface FireNodeState extends FireNodeValues {
  /** Unique in the network. Names break every tie, so that the order of nodes never does. */
  readonly name: string;
  /** The part of a thermal network that owns its temperature. */
  readonly part: number | null;
  /** Why it last caught. */
  explanation: Explanation | null;
}

export interface FireNodeSpec extends Readonly<Partial<FireNodeValues>> {
  readonly name: string;
  readonly part?: number;
}

export interface FireEdgeState {
  readonly a: number;
  readonly b: number;
  /** The share of heat that it lets through, either way. */
  permeability: number;
}

export interface FireState {
  readonly settings: FireSettings;
  enabled: boolean;
  readonly nodes: FireNodeState[];
  readonly edges: FireEdgeState[];
}

export function createFire(settings: Partial<FireSettings> = {}): FireState {
  return { settings: withDefaults(settings), enabled: true, nodes: [], edges: [] };
}

/** Returns the new node's index. */
export function addFireNode(state: FireState, spec: FireNodeSpec): number {
  const { burning = false, controlled = false, ignition = DEFAULT_IGNITION } = spec;
  const isFire = burning || controlled;
  const combustible = spec.combustible ?? (isFire || (spec.fuel ?? spec.ignition) !== undefined);
  const node: FireNodeState = {
    name: spec.name,
    part: spec.part ?? null,
    T: spec.T ?? (burning ? ignition : state.settings.ambient),
    ignition,
    fuel: spec.fuel ?? (combustible || isFire ? DEFAULT_FUEL : 0),
    water: spec.water ?? 0,
    combustible,
    burning,
    controlled,
    capacity: spec.capacity ?? DEFAULT_CAPACITY,
    cooling: spec.cooling ?? DEFAULT_COOLING,
    burnRate: spec.burnRate ?? null,
    explanation: null,
  };
  return state.nodes.push(node) - 1;
}

export function nodeAt(state: FireState, index: number): FireNodeState {
  const node = state.nodes[index];
  if (node === undefined) throw new RangeError(`node ${index} is not in this network`);
  return node;
}

/** Returns the new edge's index. */
export function connectFire(state: FireState, a: number, b: number, permeability: number): number {
  const first = nodeAt(state, a);
  if (first === nodeAt(state, b)) {
    throw new RangeError(`"${first.name}" cannot be connected to itself`);
  }
  return state.edges.push({ a, b, permeability }) - 1;
}

/** By code unit, which is the same in every engine and locale. */
export function byName(first: FireNodeState, second: FireNodeState): number {
  if (first.name === second.name) return 0;
  return first.name < second.name ? -1 : 1;
}
