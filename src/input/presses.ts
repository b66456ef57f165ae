// What one press of a key does in the kitchen. The pad's buttons stand for keys, and come here too.
import { turnDial } from '../game/controls.ts';
import type { Controls } from '../recipe/controls.ts';
import type { Command } from '../sim/commands.ts';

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

/** Dials and a tool's angle go on while a key repeats. Most actions happen once. */
export function commandFor(
  { actions, dial, tool }: Controls,
  role: string,
  repeat: boolean,
): Command | undefined {
  const step = DIAL_STEPS[role];
  if (step && dial) return turnDial(dial, dial.level + step);
  const tilt = TILTS[role];
  if (tilt && tool?.tilt) return tool.tilt.to(tool.tilt.angle + tilt);
  const action = actions.find(({ key }) => key === role);
  return !repeat || action?.repeats ? action?.command : undefined;
}
