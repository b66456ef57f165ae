// The careful cook, held to what a player is offered: each command waits for a control that gives it.
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';

import { KEY_USES } from '../../src/content/keys.ts';
import { botFor } from '../../src/bots/bots.ts';
import { controlsFor } from '../../src/game/controls.ts';
import { CLOSING_TICK, CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { TICKS_PER_SECOND } from '../../src/sim/clock.ts';
import { stationOf, wordsFor } from '../../src/ui/narration.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';

/** Every other day has the controls of one of these. */
const DAYS = [6, 7, 11, 14, 18, 19, 20, 22, 23, 24, 25, 26, 27, 28];
/** Moves within a stroke, which "Show me" speaks of once. */
const MOVES = ['knife.move', 'knife.press', 'knife.angle', 'grill.rake', 'torch.aim'];

/** A button serves the mouse, a finger and the pad's ring. Tools and dials have all four devices. */
function isOffered(command, { kitchen, setup }) {
  // A piece on the grill is picked by pressing "Work on" until it comes round.
  const picked = 'piece' in command ? [{ type: 'grill.choose', piece: command.piece }] : [];
  const { actions, dial, blade, heldTool, slides } = controlsFor(kitchen, setup, picked);
  const steered = [
    dial?.type,
    heldTool?.type,
    ...(blade ? ['knife.move', 'knife.press', 'knife.angle'] : []),
    ...(slides?.length ? ['hob.move', 'grill.move'] : []),
  ];
  const gives = (offered) =>
    command.type === 'hob.helpings'
      ? offered.type === command.type
      : isDeepStrictEqual(offered, command);
  return (
    steered.includes(command.type) ||
    actions.some((each) => gives(each.command) && each.key && each.prominence !== 'hidden')
  );
}

function keyFaults({ actions }) {
  const keyed = actions.filter(({ key }) => key !== '');
  return keyed.flatMap(({ id, key }, index) => {
    const rival = keyed.slice(0, index).find((each) => each.key === key);
    if (rival) return `${id} and ${rival.id} share "${key}"`;
    return key in KEY_USES ? [] : `the key of ${id} cannot be changed`;
  });
}

test.each(DAYS)(
  'day %d gets an S from its buttons and keys, and Show me has words for it',
  async (day) => {
    const plan = planFor(day);
    const script = botFor(plan, 'careful');
    const faults = new Set();
    const wanted = [];
    let waitedTicks = 0;

    function player(tick, percept) {
      for (const fault of keyFaults(controlsFor(cook.kitchen, cook.setup, []))) faults.add(fault);
      wanted.push(...script(tick, percept));
      // A player must first turn to a station, where a script can reach across.
      const station = wanted.length > 0 ? stationOf(wanted[0], cook.kitchen) : cook.kitchen.focus;
      if (station !== cook.kitchen.focus && wanted[0].type !== 'oven.top')
        wanted.unshift({ type: 'look', station });
      const given = [];
      while (wanted.length > 0 && isOffered(wanted[0], cook)) given.push(wanted.shift());
      for (const command of given.filter(({ type }) => !MOVES.includes(type))) {
        if (!wordsFor(command, cook.kitchen, cook.setup))
          faults.add(`no words for ${command.type}`);
      }
      // What is never offered is given up, as it may be something that is already so.
      waitedTicks = wanted.length > 0 && given.length === 0 ? waitedTicks + 1 : 0;
      if (waitedTicks > TICKS_PER_SECOND / 10) wanted.shift();
      return given;
    }

    const cook = new CookRun(plan, mirror(), { player, closingTick: CLOSING_TICK / 20 });
    await runUntil(cook, CLOSING_TICK);
    expect([...faults]).toEqual([]);
    expect((await cook.outcome()).result.grade).toBe('S');
  },
);
