/** Small enough that SERIES_TERMS terms reach a double's last bit. */
const SERIES_REACH = 1 / 16;
const SERIES_TERMS = 10;
/** Past this the answer is below the smallest double. */
const GONE = 750;

/** e to the power of −x, for x ≥ 0, by arithmetic that gives the same bits in every engine. */
export function decay(x: number): number {
  if (x > GONE) return 0;
  if (x > SERIES_REACH) {
    const half = decay(x / 2);
    return half * half;
  }
  let series = 1;
  for (let term = SERIES_TERMS; term > 0; term--) series = 1 - (x / term) * series;
  return series;
}
