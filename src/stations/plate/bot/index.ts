import { bring, type StationBot } from '../../../bots/bot.ts';
import { look } from '../../../bots/script.ts';
import { PLATE, topOf } from '../../../sim/items/slot.ts';

export const BOT: StationBot = {
  *cook(chore) {
    const { on } = chore;
    const bases = (yield* look()).items.filter(({ id }) => id === on || id.startsWith(`${on}.`));
    const loose = bases.filter(({ slot, baseSlot }) => slot !== PLATE && slot === baseSlot);
    if (loose.length > 0) yield* bring({ ...chore, ids: loose.map(({ id }) => id) }, PLATE);
    // They are dealt out, if there are several to go on.
    for (const [index, base] of bases.entries()) {
      const ids = chore.ids.filter((_, piece) => piece % bases.length === index);
      if (ids.length > 0) yield* bring({ ...chore, ids }, topOf(base));
    }
  },
};
