import type { CookRun } from '../../../game/cook-run.ts';
import { unitsIn } from '../../../sim/items/film.ts';
import { countOf, foodOf, type Item } from '../../../sim/items/item.ts';
import { slabOf } from '../../../sim/items/melting.ts';
import { FILM, unitsOf } from '../../../sim/items/shreds.ts';
import { liveStation } from '../../../sim/station.ts';
import { heldBy } from '../rules/block.ts';
import { RULES } from '../rules/rules.ts';
import { SMEARED, SPILT } from '../rules/strokes.ts';

/** What has left a block or was in a slab, less what is on the grater, on the board and in the film. */
export async function unitsLostBy(item: Item, cook: CookRun): Promise<number> {
  const film = item.extras?.[FILM];
  const food = foodOf(item, cook);
  if (film === undefined || !(food.shreds ?? food.melt)) return 0;
  const found = unitsIn((await cook.backend.read([film]))[0]!);
  if (!food.shreds) return Math.abs(unitsOf(slabOf(food)) - found);
  const held = heldBy(liveStation(RULES, cook).state, cook);
  const astray = countOf(item, SPILT) + countOf(item, SMEARED);
  // Once the rest of a block has been put away, only its shreds are left to be counted.
  const shed = held?.item === item ? held.block.shed : item.bits.length + astray;
  return Math.abs((shed - astray) * unitsOf(food.shreds) - found);
}
