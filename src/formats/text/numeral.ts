const DECIMAL = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;

/** The number that somebody has typed, if it is one. `Number` alone takes a blank for 0. */
export function numberTyped(text: string): number | undefined {
  const value = Number(text);
  return DECIMAL.test(text.trim()) && Number.isFinite(value) ? value : undefined;
}
