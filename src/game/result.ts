// Part of the library's public types, so nothing here may lead to a DOM or WebGPU type.
import type { Scorecard } from '../scoring/scorecard.ts';
import type { Alteration } from './alteration.ts';

/** The card of one ticket of a morning. */
export interface PlateResult extends Scorecard {
  /** Who it was for, by name, and what they ordered. */
  readonly customer: string;
  readonly title: string;
  /** False if they left without it. */
  readonly served: boolean;
  /** In pounds. */
  readonly tip: number;
  /** For a regular: whether it was to their taste. */
  readonly pleased?: boolean;
}

/** What `toastsim play --json` prints. */
export interface PlayResult extends Scorecard {
  /** Its number in the calendar, or 0 for an order that is not that of a day there. */
  readonly day: number;
  readonly seed: number;
  readonly backend: 'cpu' | 'gpu';
  readonly ticks: number;
  readonly hash: string;
  /** Of a morning, in the order of its tickets. Each is also one of its criteria. */
  readonly plates?: readonly PlateResult[];
}

export interface Verification extends PlayResult {
  /** Whether every checkpoint, the last hash and the marks came out as recorded. */
  readonly verified: boolean;
  /** The first tick at which a recorded hash or a mark differs. */
  readonly firstDifferingTick: number | null;
  /** Whether it was recorded under other rules than these, which can explain a difference. */
  readonly rulesChanged: boolean;
  /** What it was cooked under that is not the game as shipped. */
  readonly altered: readonly Alteration[];
  readonly recorded: Scorecard;
}
