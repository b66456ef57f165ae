import { dayOf } from '../../src/game/days.ts';
import { lapOf } from '../../src/stations/juicer/circles.ts';
import { SWAP, twist } from '../../src/stations/juicer/commands.ts';

export const MIDDLE = lapOf(0.1);
export const RIM = lapOf(0.35);
/** What empties a half of the usual orange. */
export const THOROUGH = [MIDDLE, RIM, RIM, MIDDLE, RIM];

export const juiceDay = (food = 'orange') =>
  dayOf({ title: 'Juice', items: { fruit: food }, steps: [{ do: 'juice', item: 'fruit' }] });

export const SPRINKLING_DAY = dayOf({
  title: 'Lemon on fish',
  items: { fruit: 'lemon', base: 'mackerel' },
  steps: [{ do: 'juice', item: 'fruit', on: 'base' }],
});

/** Steps for `cookBy`: one stroke through the laps, once the half is on, and a wait for it to drain. */
export function reaming(laps, { gridsPerSecond = 0.8, rest = 2.5 } = {}) {
  const path = laps.flat();
  const moves = path.flatMap((at, index) => {
    const { x, y } = path[index + 1] ?? at;
    return [twist(at, true), Math.max(Math.hypot(x - at.x, y - at.y) / gridsPerSecond, 1 / 60)];
  });
  return [0.6, ...moves, twist(path.at(-1), false), rest];
}

export const bothHalves = (laps, options) => [
  ...reaming(laps, options),
  SWAP,
  ...reaming(laps, options),
];
