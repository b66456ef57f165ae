// The words on tickets and in prompts.

/** Each holds from its value up to the next. */
export type Names = readonly (readonly [from: number, name: string])[];

export function nameAt(names: Names, value: number): string {
  return (names.findLast(([from]) => value >= from) ?? names[0]!)[1];
}

const SHADES: Names = [
  [0, 'untoasted'],
  [0.1, 'cream'],
  [0.22, 'straw'],
  [0.36, 'light gold'],
  [0.46, 'golden'],
  [0.56, 'deep gold'],
  [0.68, 'chestnut'],
  [0.9, 'black'],
];

export function shadeName(browning: number): string {
  return nameAt(SHADES, browning);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function listed(words: readonly (string | number)[]): string {
  return words.length > 1
    ? `${words.slice(0, -1).join(', ')} and ${words.at(-1)}`
    : String(words[0] ?? '');
}
