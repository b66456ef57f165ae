/** The words for browning, on tickets and in captions. Each holds from its value up to the next. */
const SHADES = [
  { from: 0, name: 'untoasted' },
  { from: 0.1, name: 'cream' },
  { from: 0.22, name: 'straw' },
  { from: 0.36, name: 'light gold' },
  { from: 0.46, name: 'golden' },
  { from: 0.56, name: 'deep gold' },
  { from: 0.68, name: 'chestnut' },
  { from: 0.9, name: 'black' },
] as const;

export function shadeName(browning: number): string {
  return (SHADES.findLast(({ from }) => browning >= from) ?? SHADES[0]).name;
}

const THICKNESSES = [
  { from: 0, name: 'a scrape' },
  { from: 0.09, name: 'thin' },
  { from: 0.13, name: 'medium' },
  { from: 0.21, name: 'generous' },
] as const;

export function thicknessName(thickness: number): string {
  return (THICKNESSES.findLast(({ from }) => thickness >= from) ?? THICKNESSES[0]).name;
}
