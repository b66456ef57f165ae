// Divides a span of time into sub-steps, each as long as its error allows and no shorter than is worth it.
import { clamp } from '../../engine/math/scalar.ts';
import type { Assessment } from './error.ts';

/** The next sub-step aims this far under the longest that should pass. */
const SAFETY = 0.85;
const MOST_GROWTH = 8;
const LEAST_SHRINKAGE = 1e-3;
/** For a sub-step whose phases did not settle. */
const UNSETTLED_SHRINKAGE = 1 / 4;

/**
 * What is smooth changes no faster than over the time already elapsed, but every corner that a part
 * turns on its enthalpy curve asks for short sub-steps of its own. To bound the cost, a sub-step need
 * not be shorter than a share of the time elapsed, which grows with the work that has been asked for.
 */
const SHARE_PER_CORNER_PER_PART = 2e-8;
const SHARE_PER_TRIAL = 2e-6;
const LARGEST_SHARE = 1 / 2;
/** Late errors have no time to fade, so near the end the share is of the time left and this much more. */
const END_MARGIN_SHARE = 1 / 32;
/** A sub-step with a peak that may raise an event can be this much shorter still. */
const PEAK_REFINEMENT = 1 / 16;

/** Where only the end matters, early errors die away, so a sub-step need not be under a share of the span. */
const SPAN_SHARE_PER_PART = 1e-5;
const LARGEST_SPAN_SHARE = 1 / 8;

/** Below this share of the time elapsed, phases that will not settle are not blamed on the length. */
const DOGGED_SHARE = 1e-6;

/** The error goes as the cube of the length. The roots either side of a cube root are both cautious. */
function lengthFactor(errorRatio: number): number {
  const root = Math.sqrt(errorRatio);
  return clamp(SAFETY / (root > 1 ? root : Math.sqrt(root)), LEAST_SHRINKAGE, MOST_GROWTH);
}

export class Pace {
  /** The length of the sub-step to try next, s. */
  seconds: number;
  /** Set once it is known that nothing on the way can raise an event or bend the equations. */
  onlyEndMatters = false;
  readonly #span: number;
  readonly #partCount: number;
  #elapsed = 0;
  #corners = 0;
  #trials = 0;

  constructor(span: number, partCount: number) {
    this.seconds = this.#span = span;
    this.#partCount = partCount;
  }

  get isFirst(): boolean {
    return this.#trials === 0;
  }

  get isLast(): boolean {
    return this.seconds >= this.#span - this.#elapsed;
  }

  get isDogged(): boolean {
    return this.seconds <= DOGGED_SHARE * this.#elapsed;
  }

  /** Says whether to keep the sub-step just tried, and chooses the next. Null is one that did not settle. */
  judge(assessment: Assessment | null): boolean {
    this.#trials++;
    if (!assessment) {
      this.seconds *= this.#elapsed > 0 ? UNSETTLED_SHRINKAGE : LEAST_SHRINKAGE;
      return false;
    }
    const { endError, peakError, corners } = assessment;
    const errorRatio = Math.max(endError, peakError);
    const refinement = peakError > 1 ? PEAK_REFINEMENT : 1;
    const isKept = errorRatio <= 1 || this.seconds <= refinement * this.#shortest();
    if (isKept) {
      this.#elapsed += this.seconds;
      this.#corners += corners;
    }
    // Coming back gently from a length that did not settle saves trying that length again.
    const least = Math.min(refinement * this.#shortest(), 2 * this.seconds);
    const wanted = Math.max(this.seconds * lengthFactor(errorRatio), least);
    this.seconds = Math.min(wanted, this.#span - this.#elapsed);
    return isKept;
  }

  #shortest(): number {
    const share =
      SHARE_PER_CORNER_PER_PART * this.#corners * this.#partCount + SHARE_PER_TRIAL * this.#trials;
    const spanShare = Math.min(SPAN_SHARE_PER_PART * this.#partCount, LARGEST_SPAN_SHARE);
    const untilEnd = (1 + END_MARGIN_SHARE) * this.#span - this.#elapsed;
    return Math.max(
      Math.min(share, LARGEST_SHARE) * Math.min(this.#elapsed, untilEnd),
      this.onlyEndMatters ? spanShare * this.#span : 0,
    );
  }
}
