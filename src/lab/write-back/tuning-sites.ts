// Finds, for a value of the tuning, a place in the source where it can be changed and no other with it.
import type { ESTree } from 'vite';

import type { ValueChange } from './protocol.ts';
import type { Step, TracedTuning } from './traced-tuning.ts';

/** A member of a literal, and the keys from that literal down to the value. */
export interface Site extends Step {
  readonly keys: readonly string[];
}

export interface Traceable {
  readonly value: number;
  /** The nearest to where the number is written come first. */
  readonly sites: readonly Site[];
}

export function expressionOf({ member }: Step): ESTree.Expression {
  const whole = member.type === 'Property' ? member.value : member.argument;
  return whole.type === 'TSAsExpression' ? whole.expression : whole;
}

/** Every number of the tuning, by its dotted path. */
export function numbersIn({ tuning, stepsTo }: TracedTuning): Map<string, Traceable> {
  const numbers = new Map<string, Traceable>();
  function gather(branch: object, path: readonly string[], above: readonly Site[]): void {
    for (const [key, value] of Object.entries(branch) as [string, unknown][]) {
      const sites = [
        ...stepsTo(branch, key)
          .map((step) => ({ ...step, keys: [key] }))
          .toReversed(),
        ...above.map((site) => ({ ...site, keys: [...site.keys, key] })),
      ];
      if (typeof value === 'number') numbers.set([...path, key].join('.'), { value, sites });
      else if (typeof value === 'object' && value !== null) gather(value, [...path, key], sites);
    }
  }
  gather(tuning, [], []);
  return numbers;
}

function nameOf({ literal, member, keys }: Site): string {
  return `${literal.file}:${member.start}:${keys.join('.')}`;
}

/** An override that goes deeper says its expression again, which reads well only if that is a name. */
function canHold(site: Site): boolean {
  const isName = ['Identifier', 'MemberExpression'].includes(expressionOf(site).type);
  return isName || site.keys.length <= (site.member.type === 'Property' ? 2 : 1);
}

/** Gives a change's site, or if it has none, the other values that its number is also written for. */
export function siteFinder(
  numbers: ReadonlyMap<string, Traceable>,
  changes: readonly ValueChange[],
): (change: ValueChange) => Site | string[] {
  const users = new Map<string, Set<string>>();
  for (const [path, { sites }] of numbers) {
    for (const name of sites.map(nameOf))
      users.set(name, (users.get(name) ?? new Set<string>()).add(path));
  }
  const wanted = new Map(changes.map(({ path, value }) => [path, value]));
  return ({ path, value }) => {
    const { sites } = numbers.get(path)!;
    const othersAt = (site: Site): string[] =>
      [...users.get(nameOf(site))!].filter((user) => wanted.get(user) !== value);
    const own = sites.find((site) => canHold(site) && othersAt(site).length === 0);
    return own ?? (sites[0] ? othersAt(sites[0]) : []);
  };
}
