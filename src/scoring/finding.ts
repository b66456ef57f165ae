import type { Point } from '../engine/math/geometry.ts';
import { roundTo } from '../engine/math/scalar.ts';
import type { Criterion } from './scorecard.ts';

/** Enough to draw a face flat. All arrays are 128×128, row by row from the bottom. */
export interface FacePicture {
  readonly label: string;
  /** The id of the food, for its colours. */
  readonly food: string;
  /** NaN off the food. */
  readonly browning: Float32Array;
  /** Lowest first. */
  readonly coats?: readonly { readonly kind: string; readonly thickness: Float32Array }[];
  readonly bits?: readonly Point[];
}

/** Where on the food a criterion went wrong. */
export interface FaultMap extends FacePicture {
  /** From -1 (far too little) through 0 (fine) to 1 (far too much). */
  readonly fault: Float32Array;
  /** For a cross-section, drawn in place of the face: the peak kelvin at each depth. */
  readonly inside?: readonly number[];
}

/** Something true of this plate that the judge may remark on. */
export interface Remark {
  /** Keys into the line bank. Their lines are pooled. */
  readonly topics: readonly string[];
  /** What a line's {placeholders} stand for. */
  readonly facts: Readonly<Record<string, string>>;
}

/** Lines by topic. A line may quote its remark's facts as {name}. */
export type LineBank = Readonly<Record<string, readonly string[]>>;

const PLAIN = { isEssential: false, hasNearMisses: false };

/**
 * What a criterion is about, and so how it counts. As an essential one loses its marks, the plate
 * stops being what was ordered.
 */
export const ROLES = {
  presence: { ...PLAIN, isEssential: true },
  colour: { ...PLAIN, isEssential: true, hasNearMisses: true },
  core: { ...PLAIN, isEssential: true },
  timing: { ...PLAIN, isEssential: true },
  evenness: PLAIN,
  texture: PLAIN,
  technique: PLAIN,
  warmth: PLAIN,
  mess: PLAIN,
};

export type Role = keyof typeof ROLES;

/** One criterion with all that the judge could say of it. */
export interface Finding {
  readonly criterion: Criterion;
  readonly role: Role;
  /** The food that it is about, where the plate has others that it could be taken for. */
  readonly about?: string;
  /** How much of the way the cook went to where this could go wrong, 0..1. It earns that share of its marks. */
  readonly risk: number;
  /** For the cause of this plate's fault. It is one of a station's `advice.ts`, or of the one here. */
  readonly advice: string;
  readonly maps: readonly FaultMap[];
  readonly remark: Remark | null;
}

/** A line or a piece of advice, with each {name} filled in. */
export function quoting(text: string, facts: Remark['facts']): string {
  const filled = text.replaceAll(/\{(\w+)\}/g, (_, name: string) => facts[name]!);
  // A sentence may begin with a fact.
  return filled.replace(/^[a-z]/, (letter) => letter.toUpperCase());
}

export function percent(share: number): string {
  // A sliver must not be printed as none, nor nearly all as all.
  const nearAnEnd = share < 0.1 || share > 0.99;
  return `${roundTo(share * 100, nearAnEnd ? 1 : 0)}%`;
}
