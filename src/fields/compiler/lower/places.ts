// Where an expression's words are: in values, in variables or in memory. Structs, vectors and
// pointers end here, since a part of a place is a place.
import { ARENA_BYTES, WORD_BYTES } from '../../kernels/memory-map.ts';
import type { Code, Variable } from '../ir/code.ts';
import { operate, read, sum } from '../ir/operate.ts';
import type { Value } from '../ir/value.ts';

/** One word. The checker lets nothing write a cell that has no `write`. */
interface Cell {
  read(code: Code): Value;
  write?(code: Code, value: Value): void;
}

export type Place = readonly Cell[] | { readonly address: Value; readonly isFixed: boolean };

export function holding(values: readonly Value[]): Place {
  return values.map((value) => ({ read: () => value }));
}

export function inVariables(variables: readonly Variable[]): Place {
  return variables.map((variable) => ({
    read: (code) => code.get(variable),
    write: (code, value) => code.set(variable, value),
  }));
}

function cellsOf(place: Place, words: number): readonly Cell[] {
  if (!('address' in place)) return place.slice(0, words);
  return Array.from({ length: words }, (_, at) => {
    const address = sum(place.address, at * WORD_BYTES);
    return {
      read: (code) => (place.isFixed ? read(address) : code.load(address)),
      write: (code, value) => code.store(address, value),
    };
  });
}

export function readPlace(code: Code, place: Place, words: number): Value[] {
  return cellsOf(place, words).map((cell) => cell.read(code));
}

export function writePlace(code: Code, place: Place, values: readonly Value[]): void {
  cellsOf(place, values.length).forEach((cell, at) => cell.write!(code, values[at]!));
}

export function partOf(place: Place, offsetWords: number): Place {
  if (!('address' in place)) return place.slice(offsetWords);
  return { ...place, address: sum(place.address, offsetWords * WORD_BYTES) };
}

/** An index out of range is held to the last element, as Chrome and Firefox hold it. */
export function elementOf(place: Place, given: Value, count: number, words: number): Place {
  const length = count || Math.floor(ARENA_BYTES / (words * WORD_BYTES));
  const index = operate('min', given, length - 1);
  if ('address' in place) {
    return {
      ...place,
      address: sum(place.address, operate('multiply', index, words * WORD_BYTES)),
    };
  }
  if (index.kind === 'constant') return partOf(place, index.key * words);
  // Variables have no address, so each element is tried in turn.
  return Array.from({ length: words }, (_, word): Cell => {
    const candidates = Array.from({ length }, (__, at) => ({
      cell: place[at * words + word]!,
      isIt: operate('equal', index, at),
    }));
    return {
      read: (code) =>
        candidates
          .map(({ cell }) => cell.read(code))
          .reduce((others, value, at) => operate('choose', value, others, candidates[at]!.isIt)),
      write(code, value) {
        for (const { cell, isIt } of candidates)
          cell.write!(code, operate('choose', value, cell.read(code), isIt));
      },
    };
  });
}
