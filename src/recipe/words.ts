// The words on tickets and in prompts. Each holds from its value up to the next.

function nameAt(
  words: readonly { readonly from: number; readonly name: string }[],
  value: number,
): string {
  return (words.findLast(({ from }) => value >= from) ?? words[0]!).name;
}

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
  return nameAt(SHADES, browning);
}

const THICKNESSES = [
  { from: 0, name: 'a scrape' },
  { from: 0.09, name: 'thin' },
  { from: 0.13, name: 'medium' },
  { from: 0.21, name: 'generous' },
] as const;

export function thicknessName(thickness: number): string {
  return nameAt(THICKNESSES, thickness);
}

/** By °C in the middle. */
const MEAT_CORES = [
  { from: 0, name: 'rare' },
  { from: 55, name: 'medium-rare' },
  { from: 60, name: 'medium' },
  { from: 66, name: 'well done' },
] as const;
const YOLKS = [
  { from: 0, name: 'runny' },
  { from: 64, name: 'jammy' },
  { from: 74, name: 'hard' },
] as const;

export function coreName(kind: string, celsius: number): string {
  return nameAt(kind === 'egg' ? YOLKS : MEAT_CORES, celsius);
}
