import { optionsFor } from '../../src/game/carrying.ts';
import { controlsFor } from '../../src/game/controls.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { Player } from '../../src/input/player.ts';
import { TICK_SECONDS } from '../../src/sim/clock.ts';
import { Refusals } from '../../src/ui/refusals.ts';
import { cookBy, planFor } from '../support/cooking.ts';

/** A player at a cook on the mirror, with no page. */
export async function playerOn(day, steps = []) {
  const cooked = await cookBy(planFor(day), steps);
  const { cook, events } = cooked;
  const said = { value: '' };
  const refusals = new Refusals(said);
  const kitchen = {
    controls: () => controlsFor(cook, cook.queued),
    optionsFor: (load) => optionsFor(load, cook),
    // The strip lies below 200 pixels, and each option is 100 wide.
    optionAt: ({ x, y }) => (y > 200 ? Math.floor(x / 100) : null),
    send: (command) => cook.send(command),
    say: (text, holds) => refusals.say(text, holds),
    said: () => said.value,
  };
  const player = new Player(kitchen, () => false, { value: null });
  async function tick(count, each = () => {}) {
    for (let left = count; left > 0; left--) {
      each();
      player.tick();
      const [at, heard] = [cook.kitchen.tick, events.length];
      await runUntil(cook, at + 1);
      player.doublePresses.pressedMs += 1000 * TICK_SECONDS;
      refusals.age(TICK_SECONDS);
      for (const event of events.slice(heard)) refusals.hear(event, at + 1);
      refusals.review(cook);
    }
  }
  return { ...cooked, player, tick, said };
}
