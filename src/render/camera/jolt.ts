const JOLT = { widths: 0.03, ticks: 17, radiansPerTick: 0.92 } as const;

/** A shot's `jolt`, so many ticks after a knock. */
export function joltAfter(ticks: number): number {
  const fading = 1 - ticks / JOLT.ticks;
  return fading > 0 ? JOLT.widths * fading * fading * Math.sin(ticks * JOLT.radiansPerTick) : 0;
}
