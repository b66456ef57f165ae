// Ways of working the hob by the clock.
import { DAYS } from '../../src/content/days.ts';

export const dial = (level) => ({ type: 'hob.dial', level });
export const [putIn, takeOut] = [true, false].map((inside) => [{ type: 'hob.food', inside }, 0.6]);
export const [flip, baste, butter, salt, glass, turnPan, wipe] = [
  'flip',
  'baste',
  'butter',
  'salt',
  'glass',
  'turn',
  'wipe',
].map((name) => ({ type: `hob.${name}` }));
export const lift = (up) => ({ type: 'hob.lift', up });
export const swap = (vessel) => ({ type: 'hob.swap', vessel });
export const aside = { type: 'hob.move', x: 22, y: 32 };

/** So many sides, of so many seconds each. */
export const sides = (count, seconds = 2) =>
  Array.from({ length: count }, () => [seconds, flip]).flat();

/** A day of the calendar with its step and its own keys changed, whether or not it can be cooked. */
export function hobDay(number, { gear, ...step }, more = {}) {
  const day = DAYS[number - 1];
  return {
    ...day,
    ...(gear && { gear: { hob: gear } }),
    steps: [{ ...day.steps[0], ...step }],
    ...more,
  };
}
