// What a player can do right now. Buttons, keys, the pointer and prompts all read this one list.
import { grillControls } from '../stations/grill/controls.ts';
import { outdoorActions } from '../stations/outdoors/controls.ts';
import { type Command, foodMove } from '../sim/commands.ts';
import { placeOf } from '../sim/grid-steps.ts';
import type { Mirroring } from '../sim/sources/pattern.ts';
import { whyNotServe } from '../sim/serving.ts';
import type { KitchenSetup, KitchenState, StationName } from '../sim/state.ts';
import { stationsIn } from '../sim/stations.ts';
import type { Point } from '../engine/math/geometry.ts';
import { clamp } from '../engine/math/scalar.ts';
import { hobControls } from '../stations/hob/controls.ts';
import { knifeControls } from '../stations/knife/controls.ts';
import { ovenControls } from '../stations/oven/controls.ts';
import { toasterControls } from '../stations/toaster/controls.ts';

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
  readonly type: 'toaster.dial' | 'oven.dial' | 'hob.dial' | 'grill.dial';
  readonly hotspot: string;
}

export interface Blade {
  readonly angle: number;
  readonly yieldAngle: number;
  /** In the slice's grid coordinates, of which `mirrored` says how they lie on screen. */
  readonly at: Point;
  readonly mirrored: Mirroring;
}

/** A tool that follows the hand over the grate or the dish, and works while it is held down. */
export interface HeldTool {
  readonly type: 'grill.rake' | 'torch.aim';
  /** In the grid coordinates of what it works on. */
  readonly at: Point;
  /** A press here takes it up. */
  readonly hotspot: string;
}

/** Food that a drag moves about the pan or the grate. */
export interface Slide {
  readonly hotspot: string;
  /** Null while it is on the board or the plate. */
  readonly at: Point | null;
  /** Whether another piece is chosen, so that keys and sticks leave this one be. */
  readonly passedOver?: boolean;
  /** Which of the grill's pieces it is. */
  readonly piece?: number;
}

export interface Controls {
  readonly actions: readonly Action[];
  /** What the button that opens the spare actions says. */
  readonly spares?: string;
  readonly dial?: Dial;
  readonly blade?: Blade;
  /** Whether a drag in the scene stirs the drawer. */
  readonly rummaging?: boolean;
  readonly heldTool?: HeldTool;
  readonly slides?: readonly Slide[];
}

export const NO_CONTROLS: Controls = { actions: [] };

export function actionAt({ actions }: Controls, hotspot: string | null): Action | undefined {
  return actions.find(({ hotspots }) => hotspot !== null && hotspots.includes(hotspot));
}

export function turnDial({ type, min, max }: Dial, level: number): Command {
  return { type, level: clamp(Math.round(level), min, max) };
}

export function heldToolMove({ type }: Pick<HeldTool, 'type'>, to: Point, down: boolean): Command {
  return { type, ...placeOf(to), down };
}

export function slideMove({ piece }: Slide, to: Point): Command {
  return piece === undefined ? foodMove(to) : { type: 'grill.move', piece, ...placeOf(to) };
}

/** The grill and the torch are always alone. */
const LOOKS: Readonly<Partial<Record<StationName, Pick<Action, 'label' | 'key' | 'hotspots'>>>> = {
  oven: { label: 'To the oven', key: 'o', hotspots: ['oven', 'door', 'tray', 'ovenDial'] },
  toaster: { label: 'To the toaster', key: 'j', hotspots: ['toaster', 'lever', 'dial'] },
  knife: { label: 'To the knife', key: 'k', hotspots: ['knife', 'jar', 'drawer'] },
  hob: { label: 'To the hob', key: 'u', hotspots: ['hobDial', 'pan', 'handle'] },
};

/** What belongs to no one station: looking elsewhere, putting the dish together, and serving it. */
function kitchenActions(kitchen: KitchenState, setup: KitchenSetup): Action[] {
  const { oven, toaster, knife, focus } = kitchen;
  const toastIsOut = toaster?.slice?.place === 'plate';
  const looks = stationsIn(kitchen)
    .filter((station) => station !== focus && !setup.toaster?.startsBurnt)
    .map((station): Action => ({
      id: `look:${station}`,
      ...LOOKS[station]!,
      command: { type: 'look', station },
      prominence: station === 'knife' && toastIsOut ? 'main' : 'plain',
    }));
  const top: Action = {
    id: 'top',
    label: 'Top the toast',
    key: 'k',
    hotspots: [],
    command: { type: 'oven.top' },
    prominence: 'main',
  };
  const canTop = oven?.tray.place === 'bench' && toastIsOut;
  const untouched =
    knife?.strokes === 0 ||
    oven?.tray.sinceTick === 0 ||
    kitchen.hob?.food.place === 'board' ||
    kitchen.torch?.bursts === 0 ||
    kitchen.grill?.pieces.some(({ place }) => place === 'board');
  const ready = !whyNotServe(kitchen) && !untouched;
  const serve: Action = {
    id: 'serve',
    label: 'Serve',
    // Food that has not been cooked can be served by the bell, but not by a stray key.
    key: untouched && !whyNotServe(kitchen) ? '' : 'enter',
    hotspots: ['bell'],
    command: { type: 'serve' },
    prominence: ready ? 'main' : 'hidden',
  };
  const outdoors = kitchen.outdoors ? outdoorActions(kitchen.outdoors) : [];
  return [...outdoors, ...looks, ...(canTop ? [top] : []), serve];
}

function stationControls(
  kitchen: KitchenState,
  setup: KitchenSetup,
  queued: readonly Command[],
): Controls {
  switch (kitchen.focus) {
    case 'toaster':
      return toasterControls(kitchen.toaster!, setup.toaster!, queued);
    case 'knife':
      return knifeControls(kitchen.knife!, setup.knife!, kitchen.toaster!.slice, queued);
    case 'hob':
      return hobControls(kitchen.hob!, setup.hob!, queued);
    case 'grill':
      return grillControls(kitchen.grill!, queued);
    case 'torch':
      return {
        actions: [],
        heldTool: { type: 'torch.aim', at: kitchen.torch!.at, hotspot: 'sugar' },
      };
    case 'oven':
      return ovenControls(kitchen.oven!, queued);
  }
}

/** `queued` are commands that the next tick will obey, so that two quick presses count as two. */
export function controlsFor(
  kitchen: KitchenState,
  setup: KitchenSetup,
  queued: readonly Command[],
): Controls {
  if (kitchen.served) return NO_CONTROLS;
  const controls = stationControls(kitchen, setup, queued);
  return { ...controls, actions: [...controls.actions, ...kitchenActions(kitchen, setup)] };
}
