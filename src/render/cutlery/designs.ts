import type { Design } from './design.ts';
import { BREAD_KNIFE, PALETTE_KNIFE, STEAK_KNIFE } from './riveted-knives.ts';
import { FORK, SOUP_SPOON, TEASPOON } from './spoons-and-fork.ts';
import { BUTTER_KNIFE, FISH_KNIFE, TABLE_KNIFE } from './table-knives.ts';

const DESIGNS = new Map<string, Design>(
  Object.entries({
    butter_knife: BUTTER_KNIFE,
    table_knife: TABLE_KNIFE,
    palette_knife: PALETTE_KNIFE,
    fish_knife: FISH_KNIFE,
    steak_knife: STEAK_KNIFE,
    bread_knife: BREAD_KNIFE,
    teaspoon: TEASPOON,
    soup_spoon: SOUP_SPOON,
    fork: FORK,
  }),
);

/** A day's own cutlery, which has no design, looks like the butter knife. */
export function designOf(id: string): Design {
  return DESIGNS.get(id) ?? BUTTER_KNIFE;
}
