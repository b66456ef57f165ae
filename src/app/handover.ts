// What a page leaves for the one that replaces it. It rides in the history entry, which outlasts a
// reload even where storage is full or switched off.
import * as v from 'valibot';

import { addressWith } from './parameters.ts';

/** The documents are read when they are used, since the next page may be of a newer version. */
const HandoverSchema = v.object({
  /** How many times in a row the picture or the GPU has been lost. */
  losses: v.optional(v.number(), 0),
  save: v.optional(v.unknown()),
  cook: v.optional(v.unknown()),
  replay: v.optional(v.unknown()),
});

export type Handover = v.InferOutput<typeof HandoverSchema>;
export type AddressChanges = Parameters<typeof addressWith>[0];

export function handedOver(): Handover {
  return v.parse(v.fallback(HandoverSchema, { losses: 0 }), history.state);
}

export function forgetHandover(): void {
  history.replaceState(null, '');
}

export function reloadWith(handover: Handover, changes: AddressChanges): void {
  history.replaceState(handover, '', addressWith(changes));
  location.reload();
}
