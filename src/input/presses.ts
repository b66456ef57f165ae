// What one press of a key does in the kitchen. The pad's buttons stand for keys, and come here too.
import { type Controls, turnDial } from '../game/controls.ts';
import { type Command, knifeAngle } from '../sim/commands.ts';

const DIAL_STEPS: Readonly<Record<string, number>> = {
  arrowleft: -1,
  arrowdown: -1,
  '-': -1,
  arrowright: 1,
  arrowup: 1,
  '+': 1,
  '=': 1,
};
const TILT = 0.04;
const TILTS: Readonly<Record<string, number>> = { q: -TILT, e: TILT };

/** Dials, the blade's angle and the bow go on while a key repeats. Other actions happen once. */
export function commandFor(
  { actions, dial, blade }: Controls,
  role: string,
  repeat: boolean,
): Command | undefined {
  const step = DIAL_STEPS[role];
  if (step && dial) return turnDial(dial, dial.level + step);
  const tilt = TILTS[role];
  if (tilt && blade) return knifeAngle(blade.angle + tilt);
  const command = actions.find(({ key }) => key === role)?.command;
  return !repeat || command?.type === 'outdoors.bow' ? command : undefined;
}
