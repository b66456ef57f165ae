import type { Material, Phase } from '../material.ts';
import { boiledShare, meltedShare, type PartState } from '../state.ts';
import { expansionOf } from '../stress.ts';
import { AT_LEAST_ZERO, check, FINITE } from '../../engine/library/check.ts';
import { PART_AMBIENT } from './options.ts';

/** All that a part asks of its network. */
interface Surroundings {
  readonly ambient: number;
}

/** A body at one temperature. */
export class Part<Network extends Surroundings = Surroundings> {
  readonly #name: string;
  readonly #state: PartState;
  readonly #network: Network;

  constructor(name: string, state: PartState, network: Network) {
    this.#name = name;
    this.#state = state;
    this.#network = network;
  }

  get name(): string {
    return this.#name;
  }

  get network(): Network {
    return this.#network;
  }

  get material(): Material {
    return this.#state.material;
  }

  /** kg. */
  get mass(): number {
    return this.#state.mass;
  }

  /** Whether it is a bath. */
  get fixed(): boolean {
    return this.#state.fixed;
  }

  /** K. */
  get T(): number {
    return this.#state.T;
  }

  /** Enthalpy above the solid at 0 K, J. */
  get H(): number {
    return this.#state.H;
  }

  /** It changes once a melting, boiling, condensing or freezing is complete. */
  get phase(): Phase {
    return this.#state.phase;
  }

  /** The share of the mass that is no longer solid. */
  get melted(): number {
    return meltedShare(this.#state);
  }

  /** The share of the mass that is gas. */
  get boiled(): number {
    return boiledShare(this.#state);
  }

  /** How much its `length` has grown since its `reference` temperature, m. */
  get expansion(): number {
    return expansionOf(this.#state);
  }

  /** W. Negative draws heat out. */
  get power(): number {
    return this.#state.power;
  }

  set power(watts: number) {
    this.#state.power = check(FINITE, watts, 'power');
  }

  /** Exposed surface, m². */
  get area(): number {
    return this.#state.area;
  }

  set area(area: number) {
    this.#state.area = check(AT_LEAST_ZERO, area, 'area');
  }

  /** Convection from that surface, W/(m²·K). */
  get h(): number {
    return this.#state.h;
  }

  set h(h: number) {
    this.#state.h = check(AT_LEAST_ZERO, h, 'h');
  }

  /** What the surface faces, K. Write null to follow the network's again. */
  get ambient(): number {
    return this.#state.ambient ?? this.#network.ambient;
  }

  set ambient(T: number | null) {
    this.#state.ambient = check(PART_AMBIENT, T, 'ambient');
  }

  /** A plain copy of what changes as the network runs. */
  toJSON(): PartReading {
    const { name, T, H, phase, melted, boiled, power } = this;
    return { name, T, H, phase, melted, boiled, power };
  }
}

export type PartReading = Pick<Part, 'name' | 'T' | 'H' | 'phase' | 'melted' | 'boiled' | 'power'>;
