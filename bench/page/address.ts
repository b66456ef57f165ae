// A selection in the page's address: `?only=kernels&kernels=cook,flow&slices=16&quick`.
import type { Choices } from '../selection.ts';

const LISTS = ['only', 'kernels', 'slices'] as const;
const SWITCHES = ['quick', 'whole-days'] as const;
const OFF = /^(0|false|no|off)$/i;

/** Parameters that are not ours, as a chat or a newsletter adds, are passed over. */
export function choicesIn(search: string): Choices | undefined {
  const parameters = new URLSearchParams(search);
  const given = (name: string): boolean => parameters.has(name);
  const entries = [
    ...LISTS.filter(given).map((name) => [name, parameters.getAll(name).join()]),
    ...SWITCHES.filter(given).map((name) => [name, !OFF.test(parameters.get(name)!)]),
  ];
  return entries.length > 0 ? (Object.fromEntries(entries) as Choices) : undefined;
}

export function searchFor(choices: Choices): string {
  const list = (text: string): string =>
    text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(encodeURIComponent)
      .join();
  const parts = [
    ...LISTS.flatMap((name) =>
      choices[name] === undefined ? [] : `${name}=${list(choices[name])}`,
    ),
    ...SWITCHES.filter((name) => choices[name]),
  ];
  return `?${parts.join('&') || 'quick=no'}`;
}
