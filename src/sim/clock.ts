/** Every replay and golden counts in these ticks, so changing it invalidates them all. */
export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

export function secondsToTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function isUnderWay(startTick: number | null, ticks: number, tick: number): boolean {
  return startTick !== null && tick - startTick < ticks;
}
