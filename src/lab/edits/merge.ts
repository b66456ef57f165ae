import { diff3Merge } from 'node-diff3';

/** Both sets of changes to `base`, or undefined if they touch the same lines. */
export function merged(first: string, base: string, second: string): string | undefined {
  if (first === base || first === second) return second;
  if (second === base) return first;
  const regions = diff3Merge(first.split('\n'), base.split('\n'), second.split('\n'));
  if (regions.some(({ conflict }) => conflict)) return undefined;
  return regions.flatMap(({ ok }) => ok!).join('\n');
}
