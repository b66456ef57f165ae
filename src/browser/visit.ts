// How a visit to the page began, and the ways in which it may end.
import { ifGiven } from './optional.ts';

/** A crash loses at most this much. Leaving the page loses nothing. */
const AUTOSAVE_MS = 2000;

export function atEveryChanceToSave(save: () => void): void {
  setInterval(save, AUTOSAVE_MS);
  addEventListener('pagehide', save);
  document.addEventListener('visibilitychange', save);
}

/** By a reload, or by Back or Forward. */
export function hasComeBack(): boolean {
  const visits = ifGiven(() => performance.getEntriesByType('navigation'));
  const type = (visits?.[0] as PerformanceNavigationTiming | undefined)?.type;
  return type === 'reload' || type === 'back_forward';
}
