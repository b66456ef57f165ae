import type { CompiledKernel } from './kernels/compiled-kernel.ts';
import type { SurfaceWords } from './layout.ts';
import type { Job, Op, Reduced, ReductionName } from './ops.ts';

export const BACKEND_KINDS = ['gpu', 'cpu'] as const;
export type BackendKind = (typeof BACKEND_KINDS)[number];

/** The tiles that the display kernel writes, as rgba16float. */
export type Display = { readonly width: number; readonly height: number } & (
  | { readonly kind: 'gpu'; readonly texture: GPUTexture }
  | {
      readonly kind: 'cpu';
      /** One for each surface, row by row. Its version changes whenever it is written. */
      readonly tiles: readonly { readonly halves: Uint16Array; version: number }[];
    }
);

/** A result on its way back. A frame polls `value`; a batch run awaits `arrived`. */
export interface Pending<Value> {
  readonly value: Value | undefined;
  readonly arrived: Promise<Value>;
}

/** Holds the fields and runs kernels on them. Every call takes effect in the order it was made. */
export interface FieldBackend {
  readonly kind: BackendKind;
  /** Surfaces are numbered from 0 to just under this. */
  readonly capacity: number;
  readonly display: Display;
  /** By name. Replacing one changes the ops that follow and leaves the fields as they are. */
  readonly kernels: Map<string, CompiledKernel>;
  /** Makes a kernel fit to be put among `kernels`. */
  build(kernel: CompiledKernel): Promise<CompiledKernel>;
  run(op: Op): void;
  /** One result for each job. Nothing arrives until after a `flush`. */
  probe<Name extends ReductionName>(
    kernel: Name,
    jobs: readonly Job<Name>[],
  ): Pending<Reduced<Name>[]>;
  /** Sends all that has been asked since the last flush, in one submit. */
  flush(): void;
  /** Flushes, and resolves when that work is done. */
  finish(): Promise<void>;
  /** Past `READ_CHUNK_SURFACES` it reads in turns, and nothing may run until it resolves. */
  read(surfaces: readonly number[]): Promise<SurfaceWords[]>;
  /** As they are at the call, whatever runs next. It costs no submit, and arrives after a `flush`. */
  readInPassing(surfaces: readonly number[]): Promise<SurfaceWords[]>;
  /** One tile of the display, as half floats. */
  readDisplay(surface: number): Promise<Uint16Array>;
  write(surface: number, words: SurfaceWords): void;
  dispose(): void;
}

export type Prober = Pick<FieldBackend, 'probe'>;

export const READ_CHUNK_SURFACES = 16;

export function ready<Value>(value: Value): Pending<Value> {
  return { value, arrived: Promise.resolve(value) };
}

export function awaiting<Value>(promise: Promise<Value>): Pending<Value> {
  const pending: { value: Value | undefined; arrived: Promise<Value> } = {
    value: undefined,
    arrived: promise.then((value) => (pending.value = value)),
  };
  // A result that is only ever polled must not be an unhandled rejection when the device goes.
  pending.arrived.catch(() => {});
  return pending;
}

/** What is already here stays so, which lets the mirror run a whole cook without yielding. */
export function mapPending<Value, Mapped>(
  pending: Pending<Value>,
  map: (value: Value) => Mapped,
): Pending<Mapped> {
  return pending.value === undefined
    ? awaiting(pending.arrived.then(map))
    : ready(map(pending.value));
}

export function allPending<const Values extends readonly unknown[]>(all: {
  readonly [At in keyof Values]: Pending<Values[At]>;
}): Pending<Values> {
  const gathered: Pending<unknown> = all.every(({ value }) => value !== undefined)
    ? ready(all.map(({ value }) => value))
    : awaiting(Promise.all(all.map(({ arrived }) => arrived)));
  return gathered as Pending<Values>;
}
