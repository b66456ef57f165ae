// Writes values into the literals of one table, as its author would.
import MagicString from 'magic-string';

import { expressionOf, type Site } from './tuning-sites.ts';

/** Not imported, since Vite restarts its server at a save of anything that a plugin imports. */
const FREEZING_KELVIN = 273.15;
/** Enough for a slider's value, and few enough to drop what subtracting from it leaves. */
const CELSIUS_DECIMALS = 6;

export interface Override {
  readonly site: Site;
  readonly value: number;
}

function groupsOf<Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[][] {
  const names = [...new Set(items.map(nameOf))];
  return names.map((name) => items.filter((item) => nameOf(item) === name));
}

const isName = (key: string): boolean => /^[a-z_$][\w$]*$/i.test(key);
const asKey = (key: string): string => (isName(key) ? key : `'${key}'`);
const asMember = (key: string): string => (isName(key) ? `.${key}` : `['${key}']`);

function numberFor(written: string, value: number): string {
  const degrees = Number((value - FREEZING_KELVIN).toFixed(CELSIUS_DECIMALS));
  const staysCelsius = written.startsWith('celsius(') && degrees + FREEZING_KELVIN === value;
  return staysCelsius ? `celsius(${degrees})` : String(value);
}

/** `written` with those values in it, each `depth` keys along its site's. */
function overridden(written: string, overrides: readonly Override[], depth: number): string {
  const [{ site, value }] = overrides as [Override];
  if (site.keys.length === depth) return numberFor(written, value);
  const members = groupsOf(overrides, (each) => each.site.keys[depth]!).map((group) => {
    const key = group[0]!.site.keys[depth]!;
    return `${asKey(key)}: ${overridden(written + asMember(key), group, depth + 1)}`;
  });
  return `{ ...${written}, ${members.join(', ')} }`;
}

/** They must all be of one file. */
export function withOverrides(overrides: readonly Override[]): string {
  const { source } = overrides[0]!.site.literal;
  const code = new MagicString(source);
  for (const group of groupsOf(overrides, ({ site }) => `${site.member.start} ${site.keys[0]}`)) {
    const { site } = group[0]!;
    const { member, literal, keys } = site;
    const { start, end } = expressionOf(site);
    const key = keys[0]!;
    if (member.type === 'Property') {
      const text = overridden(source.slice(start, end), group, 1);
      code.update(start, end, member.shorthand ? `${key}: ${text}` : text);
      continue;
    }
    const last = literal.node.properties.at(-1)!;
    const gap = /\s*$/.exec(source.slice(literal.node.start, last.start))![0];
    const text = overridden(source.slice(start, end) + asMember(key), group, 1);
    code.appendRight(last.end, `,${gap}${asKey(key)}: ${text}`);
  }
  return code.toString();
}
