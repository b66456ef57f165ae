import type { Op } from '../../engine/fields/ops.ts';
import type { Exposure } from './inside.ts';

/** Where the heat falls on a face. */
export interface HeatMap {
  /** It is laid again when this changes, or the item has moved. */
  readonly edition: number;
  /** Writes the `heat` of a face, from where that lies. */
  lay(face: number): Op;
}

/** What a slot does to one face in this tick. Stations differ only in the contacts that they offer. */
export interface Contact extends Exposure {
  readonly medium: 'air' | 'radiance' | 'metal' | 'water' | 'oil' | 'flame' | 'food';
  /** What a recipe would call it, if this is cooking. */
  readonly verb?: string | undefined;
  /** How hard it dries the face where the map is 1, on the 0..10 scale. */
  readonly power?: number;
  /** How hard it browns the face against how hard it dries it. Without this, as hard. */
  readonly browns?: number;
  /** Grease taken up in a second. */
  readonly greases?: number;
  readonly map?: HeatMap;
}

export type Contacts = readonly [upper: Contact, lower: Contact];
