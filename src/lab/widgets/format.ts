const SHOWN_DIGITS = 4;

/** A number at a glance: a whole one as it is, any other to a few digits. */
export function brief(value: number, digits = SHOWN_DIGITS): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(digits)));
}

/** Whether a path has every word of a search. */
export function matchesSearch(path: string, search: string): boolean {
  const words = search.toLowerCase().split(/\s+/);
  return words.every((word) => path.toLowerCase().includes(word));
}
