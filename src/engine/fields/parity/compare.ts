// Runs one op on two backends and counts the words in which they differ.
import { type FieldBackend, READ_CHUNK_SURFACES } from '../backend.ts';
import { DISPLAY_CHANNELS, FIELD_NAMES, fieldOf, GRID_SIZE, TEXELS } from '../layout.ts';
import { isReduction, type KernelName, type Op, writtenBy } from '../ops.ts';

/** The first image, or the first result, in which the two disagree. */
export interface Mismatch {
  /** A field, a channel of the display, or a reduction's result. */
  readonly field: string;
  readonly surface: number;
  readonly index: number;
  /** The one that may write there. With none, a write has strayed. */
  readonly job: object | undefined;
  /** 128×128 for a field or a channel. */
  readonly gpu: ArrayLike<number>;
  readonly cpu: ArrayLike<number>;
}

export interface Comparison {
  readonly kernel: KernelName;
  readonly words: number;
  readonly differing: number;
  readonly first: Mismatch | null;
}

export interface BackendPair {
  readonly gpu: FieldBackend;
  readonly cpu: FieldBackend;
}

interface Output {
  readonly field: string;
  readonly surface: number;
  readonly words: ArrayLike<number>;
}

function jobOn(op: Op<KernelName>, surface: number): object | undefined {
  return op.jobs.find((job) => writtenBy({ ...op, jobs: [job] } as Op).includes(surface));
}

async function resultsOf(backend: FieldBackend, op: Op<KernelName>): Promise<Output[]> {
  if (!isReduction(op)) {
    backend.run(op);
    return [];
  }
  const { arrived } = backend.probe(op.kernel, op.jobs);
  backend.flush();
  return (await arrived).flatMap((result, index) =>
    Object.entries<number | readonly number[]>({ ...result }).map(([name, value]) => ({
      field: `result ${name}`,
      surface: op.jobs[index]!.surface,
      words: [value].flat(),
    })),
  );
}

async function* imagesOf(
  backend: FieldBackend,
  op: Op<KernelName>,
  surfaces: readonly number[],
): AsyncGenerator<Output[]> {
  for (let first = 0; first < surfaces.length; first += READ_CHUNK_SURFACES) {
    const chunk = surfaces.slice(first, first + READ_CHUNK_SURFACES);
    const read = await backend.read(chunk);
    yield chunk.flatMap((surface, index) =>
      FIELD_NAMES.map((field) => ({ field, surface, words: fieldOf(read[index]!, field) })),
    );
  }
  for (const { surface } of op.kernel === 'display' ? op.jobs : []) {
    const halves = await backend.readDisplay(surface);
    yield Array.from({ length: DISPLAY_CHANNELS }, (_, channel) => ({
      field: `display ${'rgba'[channel]}`,
      surface,
      words: new Uint16Array(TEXELS).map(
        (__, texel) => halves[texel * DISPLAY_CHANNELS + channel]!,
      ),
    }));
  }
}

/** Both backends must hold the same words in `surfaces`, all of which are compared afterwards. */
export async function compareOp(
  pair: BackendPair,
  op: Op<KernelName>,
  surfaces: readonly number[],
): Promise<Comparison> {
  let words = 0;
  let differing = 0;
  let first: Mismatch | null = null;

  function tally(fromGpu: readonly Output[], fromCpu: readonly Output[]): void {
    for (const { field, surface, words: cpu } of fromCpu) {
      const gpu =
        fromGpu.find((output) => output.field === field && output.surface === surface)?.words ?? [];
      words += cpu.length;
      for (let index = 0; index < cpu.length; index++) {
        if (gpu[index] === cpu[index]) continue;
        differing++;
        first ??= { field, surface, index, job: jobOn(op, surface), gpu, cpu };
      }
    }
  }

  tally(await resultsOf(pair.gpu, op), await resultsOf(pair.cpu, op));
  const cpuImages = imagesOf(pair.cpu, op, surfaces);
  for await (const images of imagesOf(pair.gpu, op, surfaces)) {
    tally(images, (await cpuImages.next()).value as Output[]);
  }
  return { kernel: op.kernel, words, differing, first };
}

export function isImage({ cpu }: Mismatch): boolean {
  return cpu.length === TEXELS;
}

/** Where in its image or its result a mismatch begins. */
export function placeOf(mismatch: Mismatch): string {
  const { index } = mismatch;
  return isImage(mismatch)
    ? `texel (${index % GRID_SIZE}, ${Math.floor(index / GRID_SIZE)})`
    : `word ${index}`;
}

export function describeComparison({ kernel, words, differing, first }: Comparison): string {
  if (!first) return `${kernel}: equal in all ${words} words`;
  const { field, surface, index, gpu, cpu } = first;
  return `${kernel}: ${differing} of ${words} words differ, first in ${field} of surface ${surface} at ${placeOf(first)}: GPU ${gpu[index]}, CPU ${cpu[index]}`;
}
