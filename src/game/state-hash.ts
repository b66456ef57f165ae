import { mapPending, type Pending, type Prober } from '../engine/fields/backend.ts';
import { FIELD_NAMES } from '../engine/fields/layout.ts';
import { checksumText } from '../engine/fields/summary.ts';
import { surfacesOf } from '../sim/surfaces.ts';
import type { KitchenState } from '../sim/state.ts';
import { hashText, hexWord } from '../engine/math/hash.ts';
import { inKeyOrder } from '../formats/text/key-order.ts';

/** What is only for show, and copies of the setup, which never change and hold names that may be reworded. */
const UNHASHED_KEYS = new Set(['show', 'profile', 'material']);

/** With keys in order, so that the way that an object was written changes no hash. */
function canonical(key: string, value: unknown): unknown {
  return UNHASHED_KEYS.has(key) ? undefined : inKeyOrder(value);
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
