import { type HeatState, partAt } from '../state.ts';
import { Part, type PartOrName } from './part.ts';

/** Gives the parts of one network their names and objects, and turns either back into an index. */
export class Roster {
  readonly #state: HeatState;
  readonly #parts: Part[] = [];
  readonly #indexByName = new Map<string, number>();

  constructor(state: HeatState) {
    this.#state = state;
  }

  all(): Part[] {
    return [...this.#parts];
  }

  at(index: number): Part {
    return this.#parts[index]!;
  }

  unusedName(stem: string): string {
    let number = this.#parts.length;
    while (this.#indexByName.has(`${stem}${number}`)) number++;
    return `${stem}${number}`;
  }

  requireUnused(name: string): void {
    if (this.#indexByName.has(name)) {
      throw new RangeError(`options.name is taken: there is already a part named "${name}"`);
    }
  }

  /** Names the first part of the state that has no name yet. */
  enrol(name: string): Part {
    const index = this.#parts.length;
    const part = new Part(name, partAt(this.#state, index), this.#state);
    this.#parts.push(part);
    this.#indexByName.set(name, index);
    return part;
  }

  indexOf(part: PartOrName, argument: string): number {
    if (typeof part === 'string') {
      const index = this.#indexByName.get(part);
      if (index !== undefined) return index;
      throw new RangeError(`${argument} must name a part, but there is none named "${part}"`);
    }
    if (!(part instanceof Part)) throw new TypeError(`${argument} must be a part or its name`);
    const index = this.#indexByName.get(part.name);
    if (index !== undefined && this.#parts[index] === part) return index;
    throw new RangeError(`${argument} is the part "${part.name}" of another network`);
  }
}
