/**
 * The equations ground[i]·x[i] + Σ coupling[i, j]·(x[i] − x[j]) = load[i].
 *
 * The diagonal is never stored. It is summed from positive terms where it is needed, so a small heat
 * capacity is not rounded away beside a link that is many orders of magnitude larger.
 */
export interface LinearSystem {
  readonly ground: Float64Array;
  /** By slot. */
  readonly coupling: Float64Array;
  readonly load: Float64Array;
  readonly solution: Float64Array;
  /** The slot of each pair that the system was made from. */
  readonly slots: Int32Array;
  /** How far a solution may be out, rounding aside, K. */
  readonly precision: number;
  /** The nodes and couplings that its solves have visited: a measure of cost that needs no clock. */
  work: number;
  /** Fills `solution`, and may use up `ground`, `coupling` and `load`. */
  solve(): void;
}
