// The page's entries in the browser's history. Some frames are not allowed to write any.
import * as v from 'valibot';

import { ifGiven } from '../browser/optional.ts';

/**
 * What an entry carries. It outlasts a reload even where storage is full or switched off. The
 * documents are read when they are used, since the next page may be of a newer version.
 */
const EntrySchema = v.object({
  /** Being watched, and not in the address. */
  replay: v.optional(v.unknown()),
  // The rest is what a page that restarts itself hands over to the next.
  /** How many times in a row the picture or the GPU has been lost. */
  losses: v.optional(v.number()),
  save: v.optional(v.unknown()),
  cook: v.optional(v.unknown()),
  card: v.optional(v.unknown()),
  waiting: v.optional(v.array(v.unknown())),
});

export type Entry = v.InferOutput<typeof EntrySchema>;
/** Parameters to set, or to drop where they are null. */
export type AddressChanges = Readonly<Record<string, string | number | null>>;

export function currentEntry(): Entry {
  return v.parse(v.fallback(EntrySchema, {}), history.state);
}

export function addressWith(changes: AddressChanges): URL {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, String(value));
  }
  return url;
}

export function replaceEntry(entry: Entry, address: URL | string = location.href): void {
  ifGiven(() => history.replaceState(entry, '', address));
}

/** One that Back leaves, at this address less any link in it. */
export function pushEntry(entry: Entry): void {
  ifGiven(() => history.pushState(entry, '', location.pathname + location.search));
}

/** Some mail escapes the # of a shared cook, which makes the cook a part of the path or the query. */
export function mendAddress(): void {
  if (location.hash === '')
    replaceEntry(currentEntry(), location.href.replace(/%(25)*23(?=cook)/, '#'));
}
