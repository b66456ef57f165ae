// "Show me": the careful cook's actions in words.
import { controlsFor } from '../game/controls.ts';
import type { Command } from '../sim/commands.ts';
import { ANGLE_STEPS } from '../stations/knife/rules/state.ts';
import type { KitchenSetup, KitchenState, StationName } from '../sim/state.ts';
import { stationsIn } from '../sim/stations.ts';

export interface Step {
  readonly does: string;
  /** What could be heard or smelt at the time, which is often why. */
  readonly cue: string;
  /** How often it has been done running. */
  readonly times: number;
}

type Words = {
  readonly [Type in Command['type']]?: (
    command: Extract<Command, { type: Type }>,
    kitchen: KitchenState,
  ) => string | null;
};

const STEPS_SHOWN = 3;

const dial = ({ level }: { level: number }): string =>
  level === 0 ? 'Heat off' : `Dial to ${level}`;

/** For commands that no button stands for, or whose button says too little. Null goes unsaid. */
const WORDS: Words = {
  'toaster.load': ({ bread }) => `In with the ${bread} slice`,
  'toaster.dial': dial,
  'toaster.lever': ({ down }) => (down ? 'Lever down, and watch' : 'Pop it'),
  'toaster.turn': () => 'Turn it end for end',
  'oven.dial': dial,
  'knife.move': () => null,
  'knife.press': ({ down }) => (down ? 'A steady stroke' : null),
  'knife.angle': ({ steps }, { knife }) => {
    const change = steps - Math.round(knife!.angle * ANGLE_STEPS);
    return change === 0 ? null : `Blade ${change > 0 ? 'steeper' : 'flatter'}: see the gauge`;
  },
  'knife.take': ({ piece }) => `Take the ${piece.replaceAll('_', ' ')}`,
  'hob.dial': dial,
  'hob.helpings': ({ count }) => `Handfuls: ${count}`,
  'hob.move': () => 'Slide it across the pan',
  'grill.dial': dial,
  'grill.choose': () => null,
  'grill.rake': ({ down }, { grill }) => (down && !grill!.rake.down ? 'Rake the coals over' : null),
  'grill.move': () => 'Place it on the grate',
  'grill.side': ({ side }) => `Over to the ${side}`,
  'grill.flip': () => 'Flip',
  'grill.take': () => 'Off, and onto the plate',
  'torch.aim': ({ down }, { torch }) => {
    if (down === torch!.firing) return null;
    return down ? 'Flame on, and keep it moving' : 'Flame off';
  },
  serve: () => 'Ring the bell',
};

/** A command turns the cook to its own station. */
export function stationOf({ type }: Command, kitchen: KitchenState): StationName {
  return stationsIn(kitchen).find((name) => type.startsWith(`${name}.`)) ?? kitchen.focus;
}

/** Whatever has no words of its own is called what its button is. */
export function wordsFor(
  command: Command,
  kitchen: KitchenState,
  setup: KitchenSetup,
): string | null {
  const words = WORDS[command.type] as
    | ((command: Command, kitchen: KitchenState) => string | null)
    | undefined;
  if (words) return words(command, kitchen);
  const text = JSON.stringify(command);
  const { actions } = controlsFor({ ...kitchen, focus: stationOf(command, kitchen) }, setup, []);
  return actions.find((action) => JSON.stringify(action.command) === text)?.label ?? null;
}

export function withStep(steps: readonly Step[], does: string, cue: string): Step[] {
  const last = steps.at(-1);
  if (last?.does === does) return steps.with(-1, { does, cue, times: last.times + 1 });
  return [...steps, { does, cue, times: 1 }].slice(-STEPS_SHOWN);
}
