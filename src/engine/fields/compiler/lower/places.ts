// Where an expression's words are: in values, in variables or in memory. Structs, vectors and
// pointers end here, since a part of a place is a place.
import { ARENA_BYTES, WORD_BYTES } from '../../kernels/memory-map.ts';
import type { Code, Variable } from '../ir/code.ts';
import { operate, read, sum } from '../ir/operate.ts';
import type { Value } from '../ir/value.ts';

/** Code that is being written, or a stopped invocation that answers with constants. */
export type Reader = Pick<Code, 'get' | 'load'>;

/** One word. The checker lets nothing write a cell that has no `write`. */
interface Cell {
  read(code: Reader): Value;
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

export function readPlace(code: Reader, place: Place, words: number): Value[] {
  return cellsOf(place, words).map((cell) => cell.read(code));
}

export function writePlace(code: Code, place: Place, values: readonly Value[]): void {
  cellsOf(place, values.length).forEach((cell, at) => cell.write!(code, values[at]!));
}

export function partOf(place: Place, offsetWords: number): Place {
  if (!('address' in place)) return place.slice(offsetWords);
  return { ...place, address: sum(place.address, offsetWords * WORD_BYTES) };
}

/** By halves, so that a long array makes no deep expression. `first` is the index of the first value. */
function chosenBy(index: Value, values: readonly Value[], first = 0): Value {
  if (values.length === 1) return values[0]!;
  const half = values.length >> 1;
  const lower = chosenBy(index, values.slice(0, half), first);
  const upper = chosenBy(index, values.slice(half), first + half);
  return operate('choose', lower, upper, operate('less', index, first + half));
}

/** An index out of range is held to the last element, or to the arena's if there is no count. */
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
  // Variables have no address, so the element is chosen from among them all.
  return Array.from({ length: words }, (_, word): Cell => {
    const cells = Array.from({ length }, (__, at) => place[at * words + word]!);
    return {
      read: (code) =>
        chosenBy(
          index,
          cells.map((cell) => cell.read(code)),
        ),
      write(code, value) {
        for (const [at, cell] of cells.entries())
          cell.write!(code, operate('choose', value, cell.read(code), operate('equal', index, at)));
      },
    };
  });
}
