import { check, FLAG } from '../../engine/library/check.ts';
import { wattsOf } from '../rules.ts';
import type { FireSettings } from '../settings.ts';
import type { FireNodeState, FireNodeValues } from '../state.ts';
import { type HeatPart, requireNotOwned } from './parts.ts';
import { NODE_VALUES } from './schemas.ts';

/** What a node needs of its network. */
export interface NodeHost {
  readonly settings: FireSettings;
  readonly part: HeatPart | null;
  /** Has the next step look at it. */
  wake(): void;
  light(): void;
}

/** A thing that heat can reach, and that may burn. */
export class FireNode {
  readonly name: string;
  readonly #state: FireNodeState;
  readonly #host: NodeHost;

  constructor(state: FireNodeState, host: NodeHost) {
    this.name = state.name;
    this.#state = state;
    this.#host = host;
  }

  /** The part of a thermal network that it stands for. */
  get part(): HeatPart | null {
    return this.#host.part;
  }

  /** K. */
  get T(): number {
    return this.part?.T ?? this.#state.T;
  }

  set T(value: number) {
    this.#write('T', value);
  }

  /** The same as `T`. */
  get temperature(): number {
    return this.T;
  }

  set temperature(value: number) {
    this.T = value;
  }

  /** Writing true lights it on purpose. Only water or the end of its fuel puts it out. */
  get burning(): boolean {
    return this.#state.burning;
  }

  set burning(burning: boolean) {
    if (check(FLAG, burning, `"${this.name}".burning`)) this.#host.light();
    else if (this.burning) {
      throw new RangeError(`"${this.name}" goes out only by water or for want of fuel`);
    }
  }

  /** The heat that it sends out while the network is on, W. */
  get watts(): number {
    return wattsOf(this.#state, this.#host.settings);
  }

  /** The temperature at which it catches, K. */
  get ignition(): number {
    return this.#state.ignition;
  }

  set ignition(value: number) {
    this.#write('ignition', value);
  }

  get fuel(): number {
    return this.#state.fuel;
  }

  set fuel(value: number) {
    this.#write('fuel', value);
  }

  get water(): number {
    return this.#state.water;
  }

  set water(value: number) {
    this.#write('water', value);
  }

  get combustible(): boolean {
    return this.#state.combustible;
  }

  set combustible(value: boolean) {
    this.#write('combustible', value);
  }

  /** A burner or a coal bed: heat never lights it. */
  get controlled(): boolean {
    return this.#state.controlled;
  }

  set controlled(value: boolean) {
    this.#write('controlled', value);
  }

  /** J/K. */
  get capacity(): number {
    return this.#state.capacity;
  }

  set capacity(value: number) {
    this.#write('capacity', value);
  }

  /** Its loss for each kelvin above ambient, W/K. */
  get cooling(): number {
    return this.#state.cooling;
  }

  set cooling(value: number) {
    this.#write('cooling', value);
  }

  /** Units of fuel a second. Null follows the network's. */
  get burnRate(): number | null {
    return this.#state.burnRate;
  }

  set burnRate(value: number | null) {
    this.#write('burnRate', value);
  }

  /** A plain copy of what changes as the network runs. */
  toJSON(): FireNodeReading {
    const { name, T, fuel, water, burning } = this;
    return { name, T, fuel, water, burning };
  }

  #write<Key extends keyof FireNodeValues>(key: Key, value: FireNodeValues[Key]): void {
    const argument = `"${this.name}".${key}`;
    if (this.part) requireNotOwned(this.part, key, argument);
    check(NODE_VALUES[key], value, argument);
    const values: FireNodeValues = this.#state;
    values[key] = value;
    this.#host.wake();
  }
}

export type FireNodeReading = Pick<FireNode, 'name' | 'T' | 'fuel' | 'water' | 'burning'>;

/** A node, or its name. */
export type NodeOrName = FireNode | string;
