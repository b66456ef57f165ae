import type { ShaderSource, SourceLine } from './shader-source.ts';

/** How a struct lies in memory: 32-bit words, end to end. */
export interface StructLayout {
  readonly name: string;
  readonly words: number;
  readonly members: readonly { readonly name: string; readonly layout: Layout }[];
}

export type Layout =
  | 'u32'
  | 'i32'
  | StructLayout
  | { readonly words: number; readonly count: number; readonly element: Layout };

/** What is needed to say where something is wrong. */
export interface Trace {
  readonly source: ShaderSource;
  readonly main: SourceLine;
  /** Where the structs of its jobs and its results are declared. */
  readonly jobs: SourceLine;
  readonly results: SourceLine | undefined;
}

/** A shader with all that either backend needs to run it. */
export interface CompiledKernel {
  readonly name: string;
  readonly wgsl: string;
  readonly wasm: Uint8Array<ArrayBuffer>;
  /** The number of each binding, by its name. */
  readonly bindings: Readonly<Record<string, number>>;
  readonly jobs: StructLayout;
  /** Only a reduction has them. */
  readonly results: StructLayout | undefined;
  /** Across and up, for one job. */
  readonly workgroups: readonly [number, number];
  /** Where each loop was written, to name one that does not end. */
  readonly loops: readonly SourceLine[];
  /** A built game does without. */
  readonly trace?: Trace;
}
