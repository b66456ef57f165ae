// Finds what a kernel reads and writes by experiment on the mirror.
import { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import {
  DISPLAY_CHANNELS,
  FIELD_NAMES,
  type FieldName,
  fieldOf,
  type SurfaceWords,
  TEXELS,
} from '../../src/engine/fields/layout.ts';
import type { KernelName } from '../../src/engine/fields/ops.ts';
import { perform } from '../../src/engine/fields/perform.ts';
import { denseSurface, gappySurface, timedOp } from './workload.ts';

export interface Traffic {
  readonly reads: readonly FieldName[];
  /** Of the other surface that a job names. */
  readonly spareReads: readonly FieldName[];
  readonly writes: readonly FieldName[];
  readonly writesDisplay: boolean;
  /** How many texels it changes. A reduction is taken to read them all. */
  readonly texels: number;
}

interface Outcome {
  readonly target: SurfaceWords;
  readonly display: Uint16Array;
  readonly result: string | undefined;
}

const TARGET = 0;
const SPARE = 1;
const HALF_BYTES = 2;
/** No kernel writes this half float, a NaN, so a channel that holds it has not been written. */
const UNWRITTEN = 0xffff;

async function outcomeOf(kernel: KernelName, surfaces: readonly SurfaceWords[]): Promise<Outcome> {
  const backend = new CpuBackend(surfaces.length);
  surfaces.forEach((words, surface) => backend.write(surface, words));
  backend.display.tiles[TARGET]!.halves.fill(UNWRITTEN);
  const result = JSON.stringify(perform(backend, timedOp(kernel, [TARGET], SPARE)));
  const [target] = await backend.read([TARGET]);
  return { target: target!, display: await backend.readDisplay(TARGET), result };
}

function differ(first: Uint32Array | Uint16Array, second: ArrayLike<number>): boolean {
  return first.some((word, index) => word !== second[index]);
}

/** The places in a surface's words where the kernel left something new. */
function changedWords(before: SurfaceWords, after: SurfaceWords): number[] {
  return [...before.keys()].filter((index) => before[index] !== after[index]);
}

/** A field is written if it changes, and read if other values in it change what comes out. */
export async function observeTraffic(kernel: KernelName): Promise<Traffic> {
  const surfaces = [denseSurface(1), denseSurface(2)];
  const other = gappySurface(3);
  const usual = await outcomeOf(kernel, surfaces);
  const changed = changedWords(surfaces[TARGET]!, usual.target);

  async function readsOf(surface: number): Promise<FieldName[]> {
    const reads: FieldName[] = [];
    for (const field of FIELD_NAMES) {
      const altered = surfaces[surface]!.slice();
      fieldOf(altered, field).set(fieldOf(other, field));
      const { target, display, result } = await outcomeOf(kernel, surfaces.with(surface, altered));
      const shows = changed.some((index) => target[index] !== usual.target[index]);
      if (shows || differ(display, usual.display) || result !== usual.result) reads.push(field);
    }
    return reads;
  }

  const layers = new Set(changed.map((index) => Math.floor(index / TEXELS)));
  const texels = new Set(changed.map((index) => index % TEXELS));
  const writesDisplay = usual.display.some((half) => half !== UNWRITTEN);
  const coversGrid = writesDisplay || usual.result !== undefined;
  return {
    reads: await readsOf(TARGET),
    spareReads: await readsOf(SPARE),
    writes: FIELD_NAMES.filter((_, layer) => layers.has(layer)),
    writesDisplay,
    texels: coversGrid ? TEXELS : texels.size,
  };
}

/** To and from the textures, for one slice. */
export function bytesOf({ reads, spareReads, writes, writesDisplay, texels }: Traffic): number {
  const words = reads.length + spareReads.length + writes.length;
  const displayBytes = writesDisplay ? DISPLAY_CHANNELS * HALF_BYTES : 0;
  return texels * (words * Uint32Array.BYTES_PER_ELEMENT + displayBytes);
}
