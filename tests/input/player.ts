import { optionsFor } from '../../src/game/carrying.ts';
import { controlsFor } from '../../src/game/controls.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { Player } from '../../src/input/player.ts';
import { cookBy, planFor } from '../support/cooking.ts';

/** A player at a cook on the mirror, with no page. */
export async function playerOn(day, steps = []) {
  const cooked = await cookBy(planFor(day), steps);
  const { cook } = cooked;
  const kitchen = {
    controls: () => controlsFor(cook, cook.queued),
    optionsFor: (load) => optionsFor(load, cook),
    // The strip lies below 200 pixels, and each option is 100 wide.
    optionAt: ({ x, y }) => (y > 200 ? Math.floor(x / 100) : null),
    send: (command) => cook.send(command),
  };
  const player = new Player(kitchen, () => false, { value: null });
  async function tick(count, each = () => {}) {
    for (let left = count; left > 0; left--) {
      each();
      player.tick();
      await runUntil(cook, cook.kitchen.tick + 1);
    }
  }
  return { ...cooked, player, tick };
}
