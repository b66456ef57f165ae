// The mirror's memory as the interpreter sees it, and what lies at an address there.
import {
  DISPLAY_OFFSET,
  DISPLAY_TEXEL_BYTES,
  FIELD_BYTES,
  RESULTS,
  SURFACE_BYTES,
  SURFACES,
  WAITING,
  WORD_BYTES,
  WORKGROUP,
} from '../../kernels/memory-map.ts';
import type { Type } from '../check/types.ts';
import type { Program } from './program.ts';

/** Keeps what is stored apart from what lay there before, so that a run can be made again. */
export class Memory {
  /** By address. */
  readonly stored: Map<number, number>;
  readonly #beneath: Memory | Uint32Array;

  constructor(beneath: Memory | Uint32Array, stored = new Map<number, number>()) {
    this.#beneath = beneath;
    this.stored = stored;
  }

  load(address: number): number {
    const beneath = this.#beneath;
    return (
      this.stored.get(address) ??
      (beneath instanceof Memory ? beneath.load(address) : beneath[address / WORD_BYTES]!)
    );
  }

  copy(): Memory {
    return new Memory(this.#beneath, new Map(this.stored));
  }
}

/** A word that invocations share. A texel is counted row by row, and the display has no layer. */
export type Location =
  | { readonly surface: number; readonly layer: number | undefined; readonly texel: number }
  | { readonly path: string; readonly isAtomic: boolean };

export function fieldAddress(surface: number, layer: number, texel: number): number {
  return SURFACES + surface * SURFACE_BYTES + layer * FIELD_BYTES + texel * WORD_BYTES;
}

export function isInWorkgroup(address: number): boolean {
  return address >= WORKGROUP && address < WAITING;
}

/** Not a job, which nothing writes; nor what waits at a barrier, or lies outside the textures. */
export function isShared(address: number): boolean {
  return address >= SURFACES || (address >= RESULTS && address < WAITING);
}

function partAt(path: string, type: Type, word: number): Location {
  if (type.kind === 'array') {
    const { element } = type;
    return partAt(`${path}[${Math.floor(word / element.words)}]`, element, word % element.words);
  }
  if (type.kind === 'struct') {
    const member = type.members.findLast(({ offset }) => offset <= word)!;
    return partAt(`${path}.${member.name}`, member.type, word - member.offset);
  }
  const component = type.words > 1 ? `.${'xyzw'[word]}` : '';
  return { path: path + component, isAtomic: type.kind === 'atomic' };
}

/** Of an address that `isShared`. */
export function locate({ checked, lowered }: Program, address: number): Location {
  if (address >= SURFACES) {
    const surface = Math.floor((address - SURFACES) / SURFACE_BYTES);
    const within = (address - SURFACES) % SURFACE_BYTES;
    if (within >= DISPLAY_OFFSET) {
      const texel = Math.floor((within - DISPLAY_OFFSET) / DISPLAY_TEXEL_BYTES);
      return { surface, layer: undefined, texel };
    }
    const layer = Math.floor(within / FIELD_BYTES);
    return { surface, layer, texel: (within % FIELD_BYTES) / WORD_BYTES };
  }
  let word = (address - WORKGROUP) / WORD_BYTES;
  for (const { declaration } of isInWorkgroup(address) ? lowered.shared : []) {
    if (word < declaration.type.words) return partAt(declaration.name, declaration.type, word);
    word -= declaration.type.words;
  }
  const results = checked.globals.find(({ name }) => name === 'results')!;
  return partAt(results.name, results.type, (address - RESULTS) / WORD_BYTES);
}
