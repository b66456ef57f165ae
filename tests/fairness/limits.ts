// A person's limits, checked on what a scripted cook really sent.
import { distanceBetween } from '../../src/engine/math/geometry.ts';
import { TICKS_PER_SECOND } from '../../src/sim/clock.ts';

const LEAST_PRESS_SECONDS = 0.2;
/** By the type of a tool's move: its steps across a grid, and the grids that a held key takes it in a second. */
export const TOOLS = {
  'knife.move': { steps: 1024, gridsPerSecond: 1.1 },
  'grill.rake': { steps: 64, gridsPerSecond: 0.6 },
  'board.knife': { steps: 256, gridsPerSecond: 0.8 },
  'torch.aim': { steps: 64, gridsPerSecond: 0.6 },
  'grater.rub': { steps: 64, gridsPerSecond: 0.6 },
  'juicer.twist': { steps: 64, gridsPerSecond: 0.8 },
  'bowl.whisk': { steps: 64, gridsPerSecond: 1.6 },
  // The pan is the quickest of what this hand can hold.
  'hob.hand': { steps: 64, gridsPerSecond: 1.1 },
};

/** Says what no player could have done. */
export function overreachIn(commands) {
  const faults = new Set<string>();
  const lastMoves = {};
  let pressedTick = -Infinity;
  for (const { tick, command } of commands) {
    const { type } = command;
    const [tool, last] = [TOOLS[type], lastMoves[type]];
    if (tool) lastMoves[type] = { ...command, tick };
    if (tool && last) {
      const allowed = (tool.gridsPerSecond * (tick - last.tick)) / TICKS_PER_SECOND;
      if (distanceBetween(last, command) / tool.steps > allowed + 1e-9)
        faults.add(`${type} outruns the keys`);
    }
    if (!tool && 'x' in command && type !== 'slide')
      faults.add(`${type} puts food down in no time`);
    if (tool && Boolean(command.down) === Boolean(last?.down)) continue;
    if (tick - pressedTick < LEAST_PRESS_SECONDS * TICKS_PER_SECOND)
      faults.add(`${type} is pressed too soon`);
    pressedTick = tick;
  }
  return [...faults];
}
