// What a cook does about the place, while following a script for the food.
import type { Command } from '../../../sim/commands.ts';
import type { OutdoorsPercept } from '../rules/percept.ts';
import { look, minding, type Reflex, type Script, within } from '../../../bots/script.ts';

/** What a careless cook can overlook. */
export type Oversight = 'weather' | 'gull' | 'bottle' | null;

const LONGEST_BOWING_SECONDS = 20;

function whenever(isSo: (outdoors: OutdoorsPercept) => boolean, command: Command): Reflex {
  return { when: ({ outdoors }) => isSo(outdoors!), commands: [command] };
}

const RELIGHT: Reflex = {
  when: ({ outdoors, hob, grill }) =>
    !outdoors!.alight && !outdoors!.needsEmber && (hob ?? grill)!.dial > 0,
  commands: [{ type: 'outdoors.light' }],
};
const SHOO = whenever(({ gullOverhead }) => gullOverhead, { type: 'outdoors.shoo' });
const SWAP_BOTTLE = whenever(({ failing }) => failing, { type: 'outdoors.swapBottle' });

function* makeEmber(): Script {
  let percept = yield* look();
  while (percept.outdoors!.needsEmber) percept = yield [{ type: 'outdoors.bow' }];
}

export function* outOfDoors(cooking: Script, overlooked: Oversight): Script {
  if (overlooked !== 'weather') yield [{ type: 'outdoors.windbreak', up: true }];
  yield* within(LONGEST_BOWING_SECONDS, makeEmber());
  yield* minding(cooking, [
    RELIGHT,
    ...(overlooked === 'gull' ? [] : [SHOO]),
    ...(overlooked === 'bottle' ? [] : [SWAP_BOTTLE]),
  ]);
}
