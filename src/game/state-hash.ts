import { mapPending, type Pending, type Prober } from '../fields/backend.ts';
import { FIELD_NAMES } from '../fields/layout.ts';
import { checksumText } from '../fields/summary.ts';
import { surfacesOf } from '../kitchen/kitchen.ts';
import type { KitchenState } from '../kitchen/state.ts';
import { hashText, hexWord } from '../math/hash.ts';
import { inKeyOrder } from './key-order.ts';

/** Copies of the setup that the state carries. They never change, and hold names that may be reworded. */
const CONSTANT_KEYS = new Set(['profile', 'material']);

/** With keys in order, so that the way that an object was written changes no hash. */
function canonical(key: string, value: unknown): unknown {
  return CONSTANT_KEYS.has(key) ? undefined : inKeyOrder(value);
}

/** 16 hex digits over the rules' state and every word of every field, as they are now. */
export function askStateHash(prober: Prober, kitchen: KitchenState): Pending<string> {
  const rules = JSON.stringify(kitchen, canonical);
  const jobs = surfacesOf(kitchen).flatMap((surface) =>
    FIELD_NAMES.map((_, field) => ({ surface, field })),
  );
  return mapPending(prober.probe('checksum', jobs), (checksums) => {
    const fields = checksums.map((checksum, index) => {
      const { surface, field } = jobs[index]!;
      // Empty fields are left out, so that adding a field to the layout changes no hash.
      const empty = checksum.first === 0 && checksum.second === 0;
      return empty ? '' : `${surface}${FIELD_NAMES[field]}${checksumText(checksum)}`;
    });
    const text = rules + fields.join('');
    return hexWord(hashText(text, 1)) + hexWord(hashText(text, 2));
  });
}
