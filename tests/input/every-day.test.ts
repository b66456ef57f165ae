// The careful cook, held to what a player is offered: each command waits for a control that gives it.
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';

import { KEY_USES } from '../../src/content/keys.ts';
import { botFor } from '../../src/bots/bots.ts';
import { stationCalled } from '../../src/content/catalogue.ts';
import { optionsFor } from '../../src/game/carrying.ts';
import { controlsFor } from '../../src/game/controls.ts';
import { CLOSING_TICK, CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { TICKS_PER_SECOND } from '../../src/sim/clock.ts';
import { wordsFor } from '../../src/ui/narration.ts';
import { loadWords } from '../support/words.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';
import { barWatcher } from './bar-watcher.ts';

/** Every other day has the controls of one of these. */
const DAYS = [
  6, 7, 11, 14, 18, 19, 20, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 33, 34, 35, 37, 38, 39,
];
const WATCHED_TICKS = 45;
/** Moves within a stroke, which "Show me" speaks of once. */
const MOVES = [
  'knife.move',
  'knife.press',
  'knife.angle',
  'grill.rake',
  'torch.aim',
  'board.knife',
  'grater.rub',
  'juicer.twist',
  'bowl.whisk',
  'hob.hand',
];

/** A button serves the mouse, a finger and the pad's ring. Tools, dials and the strip have all four devices. */
function isOffered(command, cook) {
  // A piece on the grill is picked by pressing "Work on" until it comes round.
  const picked = 'piece' in command ? [{ type: 'grill.choose', piece: command.piece }] : [];
  const { actions, dial, tool, loads } = controlsFor(cook, picked);
  const moves = tool ? [tool.move(tool.at, true), tool.press(tool.at, true), tool.tilt?.to(0)] : [];
  const steered = [
    dial?.type,
    ...moves.map((move) => move?.type),
    ...(loads.some(({ slide }) => slide) ? ['slide', 'hob.move', 'grill.move'] : []),
  ];
  const gives = (offered) =>
    command.type === 'hob.helpings'
      ? offered.type === command.type
      : isDeepStrictEqual(offered, command);
  const carried = command.type.includes('.') ? [] : loads.flatMap((load) => optionsFor(load, cook));
  return (
    steered.includes(command.type) ||
    carried.some(({ commands }) => commands.some(gives)) ||
    actions.some((each) => gives(each.command) && each.key && each.prominence !== 'hidden')
  );
}

function stationOf({ type }, { kitchen }) {
  const [id, name] = type.split('.');
  return name && stationCalled(id).look ? id : kitchen.focus;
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
  'day %d gets an S from buttons that never move and their keys, and Show me has words for it',
  async (day) => {
    const plan = planFor(day);
    const script = botFor(plan, 'careful');
    const faults = new Set();
    const watchBar = barWatcher();
    const wanted = [];
    let waitedTicks = 0;

    function player(tick, percept) {
      for (const fault of keyFaults(controlsFor(cook))) faults.add(fault);
      if (tick % WATCHED_TICKS === 0) for (const fault of watchBar(cook)) faults.add(fault);
      wanted.push(...script(tick, percept, cook));
      // A player must first turn to a station, where a script can reach across.
      const station = wanted.length > 0 ? stationOf(wanted[0], cook) : cook.kitchen.focus;
      if (station !== cook.kitchen.focus) wanted.unshift({ type: 'look', station });
      const given = [];
      while (wanted.length > 0 && isOffered(wanted[0], cook)) given.push(wanted.shift());
      for (const command of given.filter(({ type }) => !MOVES.includes(type))) {
        if (!wordsFor(command, cook)) faults.add(`no words for ${command.type}`);
      }
      // What is never offered is given up, as it may be something that is already so.
      waitedTicks = wanted.length > 0 && given.length === 0 ? waitedTicks + 1 : 0;
      if (waitedTicks > TICKS_PER_SECOND / 10) wanted.shift();
      return given;
    }

    const cook = new CookRun(plan, mirror(), { player, closingTick: CLOSING_TICK / 20 });
    await loadWords(cook.setup);
    await runUntil(cook, CLOSING_TICK);
    expect([...faults]).toEqual([]);
    expect((await cook.outcome()).result.grade).toBe('S');
  },
);
