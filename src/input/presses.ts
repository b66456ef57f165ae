// What one press of a key does in the kitchen. The pad's buttons stand for keys, and come here too.
import { dimmedIn, type KitchenControls, turnDial } from '../game/controls.ts';
import type { Action, Controls } from '../recipe/controls.ts';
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

/** Dials and a tool's angle go on while a key repeats. */
export function adjustmentFor({ dial, gauge }: Controls, role: string): Command | undefined {
  const step = DIAL_STEPS[role];
  if (step && dial) return turnDial(dial, dial.level + step);
  const tilt = TILTS[role];
  return tilt ? gauge?.to(gauge.angle + tilt) : undefined;
}

/** Most actions happen once. A dimmed one has its key only if no other does. */
export function actionFor(
  controls: KitchenControls,
  role: string,
  repeat: boolean,
): Action | undefined {
  const action = [...controls.actions, ...dimmedIn(controls)].find(({ key }) => key === role);
  return !repeat || action?.repeats ? action : undefined;
}
