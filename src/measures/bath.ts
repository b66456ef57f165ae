import { celsius } from '../heat/core.ts';
import { TICK_SECONDS } from '../sim/clock.ts';
import {
  type Body,
  type Exposure,
  type Inside,
  newInside,
  stepInside,
} from '../sim/items/inside.ts';

export const BOIL_KELVIN = celsius(100);
const LONGEST_BATH_MINUTES = 120;

/** In the food's own time. */
export function minutesInBath(
  body: Body,
  bath: Exposure,
  isDone: (inside: Inside) => boolean,
): number {
  const inside = newInside(body);
  const tickMinutes = (TICK_SECONDS * body.timeScale) / 60;
  for (let minutes = 0; minutes < LONGEST_BATH_MINUTES; minutes += tickMinutes) {
    if (isDone(inside)) return minutes;
    stepInside(inside, body, [bath, bath], BOIL_KELVIN);
  }
  return NaN;
}
