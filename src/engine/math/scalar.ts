export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How far `value` has come from `from` toward `to`, held to 0..1. */
export function progress(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Zero for an empty list, so that an empty plate is never NaN. */
export function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : sum(values) / values.length;
}

export function standardDeviation(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) * (value - centre))));
}

export function toStep(value: number, step: number): number {
  return Math.round(value / step) * step;
}

export function roundTo(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}

/** The first of those that measure most. There must be one. */
export function greatestBy<Thing>(
  things: readonly Thing[],
  measure: (thing: Thing) => number,
): Thing {
  const measures = things.map(measure);
  return things[measures.indexOf(Math.max(...measures))] ?? things[0]!;
}
