// What a cook does about the place, while other bots see to the food.
import type { Briefing, StationBot } from '../../../bots/bot.ts';
import { look, minding, type Script, within } from '../../../bots/script.ts';
import { eyesOn } from '../../../bots/watching.ts';
import { RULES } from '../rules/outdoors.ts';

const LONGEST_BOWING_SECONDS = 20;

const { seenIn, whenever } = eyesOn(RULES);

const RELIGHT = whenever(({ unlit, hissing }) => unlit && hissing, { type: 'outdoors.light' });
const SHOO = whenever(({ gullOverhead }) => gullOverhead, { type: 'outdoors.shoo' });
const SWAP_BOTTLE = whenever(({ failing }) => failing, { type: 'outdoors.swapBottle' });

function makes(mistake: string, { careful, chores }: Briefing): boolean {
  return !careful && chores.some((chore) => chore.mistake === mistake);
}

function* makeEmber(): Script {
  let percept = yield* look();
  while (seenIn(percept).needsEmber) percept = yield [{ type: 'outdoors.bow' }];
}

export const BOT: StationBot = {
  *prepare(briefing) {
    if (!makes('ignoresTheWeather', briefing)) yield [{ type: 'outdoors.windbreak', up: true }];
    yield* within(LONGEST_BOWING_SECONDS, makeEmber());
  },
  mind: (cooking, briefing) =>
    minding(cooking, [
      RELIGHT,
      ...(makes('ignoresTheGull', briefing) ? [] : [SHOO]),
      ...(makes('ignoresTheBottle', briefing) ? [] : [SWAP_BOTTLE]),
    ]),
};
