// What a player can do right now. Buttons, keys, the pointer and prompts all read this one list.
import type { Command } from '../kitchen/commands.ts';
import { whyNotServe } from '../kitchen/kitchen.ts';
import type { KitchenSetup, KitchenState } from '../kitchen/state.ts';
import {
  DIAL_MAX,
  DIAL_MIN,
  type ToasterSetup,
  type ToasterState,
} from '../kitchen/toaster/state.ts';
import { clamp } from '../math/scalar.ts';

export interface Action {
  readonly id: string;
  readonly label: string;
  /** As KeyboardEvent.key gives it, in lower case. */
  readonly key: string;
  /** The things in the scene that do this when clicked. */
  readonly hotspots: readonly string[];
  readonly command: Command;
  /** `main` is the likely next step. `hidden` has a key and a hotspot but no button. */
  readonly prominence: 'main' | 'plain' | 'hidden';
}

export interface Dial {
  readonly level: number;
  readonly min: number;
  readonly max: number;
  readonly type: 'toaster.dial';
}

export interface Controls {
  readonly actions: readonly Action[];
  readonly dial: Dial | null;
}

export const NO_CONTROLS: Controls = { actions: [], dial: null };

export function turnDial({ type, min, max }: Dial, level: number): Command {
  return { type, level: clamp(Math.round(level), min, max) };
}

function breadActions({ slice, leverDown }: ToasterState, setup: ToasterSetup): Action[] {
  if (slice?.place === 'slot' && leverDown) return [];
  return Object.entries(setup.breads).map(([bread, { name }], index) => ({
    id: `bread:${bread}`,
    label: slice ? `Start again with ${name.toLowerCase()}` : name,
    key: String(index + 1),
    hotspots: [`bread:${bread}`],
    command: { type: 'toaster.load', bread },
    prominence: slice ? 'hidden' : 'plain',
  }));
}

function leverAction({ slice }: ToasterState, down: boolean): Action {
  const loaded = slice !== null && slice.place !== 'plate' && slice.place !== 'flying';
  const upLabel = loaded ? 'Pop it' : 'Lever up';
  return {
    id: 'lever',
    label: down ? upLabel : 'Lever down',
    key: ' ',
    hotspots: loaded ? ['lever', 'toaster', 'slice'] : ['lever'],
    command: { type: 'toaster.lever', down: !down },
    prominence: loaded || down ? 'main' : 'hidden',
  };
}

const PLATE_ACTIONS: readonly Action[] = [
  {
    id: 'turn',
    label: 'Turn upside down',
    key: 't',
    hotspots: ['slice'],
    command: { type: 'toaster.turn' },
    prominence: 'plain',
  },
  {
    id: 'flip',
    label: 'Flip over',
    key: 'f',
    hotspots: [],
    command: { type: 'toaster.flip' },
    prominence: 'plain',
  },
  {
    id: 'putBack',
    label: 'Put back',
    key: 'b',
    hotspots: ['toaster'],
    command: { type: 'toaster.putBack' },
    prominence: 'plain',
  },
];

function serveAction(kitchen: KitchenState): Action {
  const prominence = whyNotServe(kitchen) ? 'hidden' : 'main';
  return {
    id: 'serve',
    label: 'Serve',
    key: 'enter',
    hotspots: ['bell'],
    command: { type: 'serve' },
    prominence,
  };
}

/** `unheard` are commands that the next tick will obey, so that two quick presses count as two. */
export function controlsFor(
  kitchen: KitchenState,
  setup: KitchenSetup,
  unheard: readonly Command[],
): Controls {
  const { toaster } = kitchen;
  if (!toaster || !setup.toaster || kitchen.served) return NO_CONTROLS;
  const level =
    unheard.findLast((command) => command.type === 'toaster.dial')?.level ?? toaster.dial;
  const down =
    unheard.findLast((command) => command.type === 'toaster.lever')?.down ?? toaster.leverDown;
  return {
    actions: [
      ...breadActions(toaster, setup.toaster),
      leverAction(toaster, down),
      ...(toaster.slice?.place === 'plate' ? PLATE_ACTIONS : []),
      serveAction(kitchen),
    ],
    dial: { level, min: DIAL_MIN, max: DIAL_MAX, type: 'toaster.dial' },
  };
}
