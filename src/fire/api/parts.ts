// What the fire asks of `toastsim/heat`, by shape, so that neither library imports the other.
import type { FireNodeValues } from '../state.ts';
import type { Bodies } from '../step.ts';

/** A `HeatNetwork`. */
export interface HeatOwner {
  part(name: string): HeatPart;
  add(part: string, joules: number): unknown;
}

/** One of its parts. */
export interface HeatPart {
  readonly name: string;
  readonly T: number;
  readonly material: { readonly ignition?: number };
  readonly network: HeatOwner;
}

const OWNED_BY_PART = ['T', 'capacity', 'cooling'] as const;

export function isHeatOwner(value: unknown): value is HeatOwner {
  const owner = value as Partial<HeatOwner> | null | undefined;
  return typeof owner?.part === 'function' && typeof owner.add === 'function';
}

export function isHeatPart(value: unknown): value is HeatPart {
  return isHeatOwner((value as Partial<HeatPart> | null | undefined)?.network);
}

export function requireNotOwned(part: HeatPart, key: string, argument: string): void {
  if (OWNED_BY_PART.some((owned) => owned === key)) {
    throw new TypeError(
      `${argument} belongs to the part "${part.name}": set it in its HeatNetwork`,
    );
  }
}

/** The parts that a network's nodes stand for, numbered as they were added. */
export class PartList implements Bodies {
  readonly #heat: HeatOwner | undefined;
  readonly #parts: HeatPart[] = [];
  readonly #taken = new Set<HeatPart>();

  constructor(heat: HeatOwner | undefined) {
    this.#heat = heat;
  }

  /** The part that a new node with these values may stand for. It changes nothing. */
  find(given: HeatPart | string, values: Readonly<Partial<FireNodeValues>>): HeatPart {
    const part = typeof given === 'string' ? this.#heat?.part(given) : given;
    if (part === undefined) {
      throw new TypeError('options.part is a name, so the FireNetwork needs the option heat');
    }
    if (this.#taken.has(part)) {
      throw new RangeError(`options.part is taken: a node already stands for "${part.name}"`);
    }
    const owned = OWNED_BY_PART.find((key) => values[key] !== undefined);
    if (owned) requireNotOwned(part, owned, `options.${owned}`);
    return part;
  }

  add(part: HeatPart): number {
    this.#taken.add(part);
    return this.#parts.push(part) - 1;
  }

  at(index: number): HeatPart {
    return this.#parts[index]!;
  }

  temperatureOf(index: number): number {
    return this.at(index).T;
  }

  addHeat(index: number, joules: number): void {
    const { network, name } = this.at(index);
    network.add(name, joules);
  }
}
