// The parts of `toastsim/heat` that nodes stand for, known only by their shape.
import type { Body } from '../bodies.ts';
import type { FireNodeValues } from '../state.ts';

/** A `HeatNetwork`. */
export interface HeatOwner {
  part(name: string): HeatPart;
  conductanceOut(part: string, T: number): number;
  add(part: string, joules: number): unknown;
  setTemperature(part: string, T: number): unknown;
}

/** One of its parts. */
export interface HeatPart extends Body {
  readonly name: string;
  readonly network: HeatOwner;
}

const OWNED_BY_PART = ['T', 'capacity', 'cooling'] as const;

export function isHeatOwner(value: unknown): value is HeatOwner {
  const owner = value as Partial<HeatOwner> | null | undefined;
  const methods = ['part', 'conductanceOut', 'add', 'setTemperature'] as const;
  return methods.every((method) => typeof owner?.[method] === 'function');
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
export class PartList {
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
}
