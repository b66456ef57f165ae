const SIGNIFICANT = new Intl.NumberFormat('en', {
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
});
const WHOLE = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const ROUGH = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });

export function figure(value: number): string {
  return SIGNIFICANT.format(value);
}

export function count(value: number): string {
  return WHOLE.format(value);
}

export function withSpread(value: number, spread: number): string {
  return `${figure(value)} (${percent(spread)})`;
}

export function slicesText(slices: number): string {
  return `${count(slices)} ${slices === 1 ? 'slice' : 'slices'}`;
}

export function percent(share: number): string {
  return `${count(100 * share)}%`;
}

/** To two figures, for a sentence. */
export function roughly(value: number): string {
  return ROUGH.format(value);
}
