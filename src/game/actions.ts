// What a player can do right now. Buttons, keys, the pointer and prompts all read this one list.
import type { Command } from '../kitchen/commands.ts';
import { whyNotServe } from '../kitchen/kitchen.ts';
import type { KitchenSetup, KitchenState, StationName } from '../kitchen/state.ts';
import { stationsIn } from '../kitchen/stations.ts';
import { clamp } from '../math/scalar.ts';
import { ovenControls } from './oven-actions.ts';
import { toasterControls } from './toaster-actions.ts';

export interface Action {
  readonly id: string;
  readonly label: string;
  /** As KeyboardEvent.key gives it, in lower case. */
  readonly key: string;
  /** The things in the scene that do this when clicked. */
  readonly hotspots: readonly string[];
  readonly command: Command;
  /** `main` is the likely next step, `spare` is tucked away, and `hidden` has no button. */
  readonly prominence: 'main' | 'plain' | 'spare' | 'hidden';
}

export interface Dial {
  readonly level: number;
  readonly min: number;
  readonly max: number;
  readonly type: 'toaster.dial' | 'oven.dial';
  readonly hotspot: string;
}

export interface Controls {
  readonly actions: readonly Action[];
  readonly dial: Dial | null;
}

export const NO_CONTROLS: Controls = { actions: [], dial: null };

export function turnDial({ type, min, max }: Dial, level: number): Command {
  return { type, level: clamp(Math.round(level), min, max) };
}

const LOOKS: Readonly<Record<StationName, Pick<Action, 'label' | 'key' | 'hotspots'>>> = {
  oven: { label: 'To the oven', key: 'o', hotspots: ['oven', 'door', 'tray', 'ovenDial'] },
  toaster: { label: 'To the toaster', key: 'o', hotspots: ['toaster', 'lever', 'dial', 'slice'] },
};

/** What belongs to no one station: looking elsewhere, putting the dish together, and serving it. */
function kitchenActions(kitchen: KitchenState): Action[] {
  const { oven, toaster, focus } = kitchen;
  const looks = stationsIn(kitchen)
    .filter((station) => station !== focus)
    .map((station): Action => ({
      id: `look:${station}`,
      ...LOOKS[station],
      command: { type: 'look', station },
      prominence: 'plain',
    }));
  const top: Action = {
    id: 'top',
    label: 'Top the toast',
    key: 'p',
    hotspots: [],
    command: { type: 'oven.top' },
    prominence: 'main',
  };
  const canTop = oven?.tray.place === 'bench' && toaster?.slice?.place === 'plate';
  const prominence = whyNotServe(kitchen) ? 'hidden' : 'main';
  return [
    ...looks,
    ...(canTop ? [top] : []),
    {
      id: 'serve',
      label: 'Serve',
      key: 'enter',
      hotspots: ['bell'],
      command: { type: 'serve' },
      prominence,
    },
  ];
}

function stationControls(
  kitchen: KitchenState,
  setup: KitchenSetup,
  unheard: readonly Command[],
): Controls {
  switch (kitchen.focus) {
    case 'toaster':
      return toasterControls(kitchen.toaster!, setup.toaster!, unheard);
    case 'oven':
      return ovenControls(kitchen.oven!, unheard);
  }
}

/** `unheard` are commands that the next tick will obey, so that two quick presses count as two. */
export function controlsFor(
  kitchen: KitchenState,
  setup: KitchenSetup,
  unheard: readonly Command[],
): Controls {
  if (kitchen.served) return NO_CONTROLS;
  const { actions, dial } = stationControls(kitchen, setup, unheard);
  return { actions: [...actions, ...kitchenActions(kitchen)], dial };
}
