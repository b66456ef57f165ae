// The rules: the order of the systems, and nothing that belongs to one station.
import {
  commandOutdoors,
  newOutdoors,
  stepOutdoors,
  type Stove,
} from '../stations/outdoors/rules/outdoors.ts';
import { whyNotServe } from './serving.ts';
import { burnsGas } from './sources/source.ts';
import { clearOp } from '../engine/fields/ops.ts';
import { TICK_SECONDS } from './clock.ts';
import { type Command, isFor } from './commands.ts';
import type { Readings, Watch } from './readings.ts';
import { createEnvironment, releaseSmoke, stepEnvironment } from './sources/environment.ts';
import type {
  KitchenSetup,
  KitchenState,
  StationName,
  StationSetups,
  StationStates,
} from './state.ts';
import { type Effects, refuse, type TickContext } from './station.ts';
import { roomCues, STATIONS, stationsIn } from './stations.ts';
import { toastOnPlate } from '../stations/toaster/rules/toaster.ts';

type Scene = Pick<KitchenState, 'tick' | 'env' | 'toaster'>;

/** Thick smoke sets the alarm off in about six seconds. A thin wisp counts for far less. */
const SMOKE_PER_SECOND = 0.18;
/**
 * A tick cannot be interrupted, so it takes no more commands once they and their ops come to this.
 * That is a blade dragged fifteen times across the slice, in a sixtieth of a second.
 */
export const MOST_COMMANDED_WORK = 1024;
const NOT_TODAY = 'That is not in the kitchen today.';

function surroundings(
  { tick, env, toaster }: Scene,
  setup: KitchenSetup,
  effects: Effects = { ops: [], events: [] },
): TickContext {
  const { seed, cooking } = setup;
  return {
    tick,
    seed,
    cooking,
    env,
    slice: toaster?.slice ?? null,
    toastOnPlate: () => (toaster ? toastOnPlate(toaster, setup.toaster!) : null),
    ...effects,
  };
}

/** A station's rules with its own state and setup, typed as belonging together. */
function station<Name extends StationName>(
  name: Name,
  states: Partial<StationStates>,
  setups: Partial<StationSetups>,
): { rules: (typeof STATIONS)[Name]; state: StationStates[Name]; setup: StationSetups[Name] } {
  return { rules: STATIONS[name], state: states[name]!, setup: setups[name]! };
}

export function surfacesOf(kitchen: Pick<KitchenState, 'surfaceCount'>): number[] {
  return Array.from({ length: kitchen.surfaceCount }, (_, surface) => surface);
}

export function newKitchen(setup: KitchenSetup, effects: Effects): KitchenState {
  const env = createEnvironment(setup.place, setup.seed);
  const context = surroundings({ tick: 0, env }, setup, effects);
  const names = stationsIn(setup);
  let surfaceCount = 0;
  const stations = names.map(<Name extends StationName>(name: Name) => {
    const parts = station(name, {}, setup);
    return [name, parts.rules.create(parts.setup, () => surfaceCount++, context)] as const;
  });
  // Backends are reused from cook to cook.
  effects.ops.unshift(clearOp(surfacesOf({ surfaceCount })));
  const states: Partial<StationStates> = Object.fromEntries(stations);
  const { site } = setup.place;
  return {
    tick: 0,
    surfaceCount,
    env,
    focus: setup.toaster?.startsBurnt ? 'knife' : names[0]!,
    served: false,
    ...states,
    ...(site && { outdoors: newOutdoors(site, stoveOf(states).gasDial !== null, env) }),
  };
}

/** Only a hob or a grill stands out of doors, and alone. */
function stoveOf({ hob, grill }: Partial<StationStates>): Stove {
  const { source, dial, lidOn, cues } = (hob ?? grill)!;
  return { gasDial: source && burnsGas(source.profile) ? dial : null, lidOn, cues };
}

function serve(kitchen: KitchenState, effects: Effects): void {
  const reason = whyNotServe(kitchen);
  if (reason) return refuse(effects, reason);
  kitchen.served = true;
  effects.events.push({ kind: 'served' });
}

function obey(
  kitchen: KitchenState,
  setup: KitchenSetup,
  command: Command,
  effects: Effects,
): void {
  if (command.type === 'serve') return serve(kitchen, effects);
  if (isFor('outdoors', command) && kitchen.outdoors) {
    return commandOutdoors(
      kitchen.outdoors,
      stoveOf(kitchen),
      command,
      surroundings(kitchen, setup, effects),
    );
  }
  const obeyed = stationsIn(kitchen).some(<Name extends StationName>(name: Name) => {
    if (command.type === 'look' ? command.station !== name : !isFor(name, command)) return false;
    // Whoever works a station is looking at it, but a topping is watched as it lands.
    const lettingGo = command.type === 'knife.press' && !command.down;
    if (!lettingGo) kitchen.focus = name;
    if (!isFor(name, command)) return true;
    const parts = station(name, kitchen, setup);
    parts.rules.command(parts.state, parts.setup, command, surroundings(kitchen, setup, effects));
    return true;
  });
  if (!obeyed) refuse(effects, NOT_TODAY);
  if (command.type === 'oven.top' && kitchen.toaster?.slice?.topped) kitchen.focus = 'toaster';
}

/** Returns how many of the commands the tick had room for. */
export function stepKitchen(
  kitchen: KitchenState,
  setup: KitchenSetup,
  commands: readonly Command[],
  effects: Effects,
): number {
  // Commands come first, so that one is felt in the tick that it was given.
  const full = effects.ops.length + MOST_COMMANDED_WORK;
  let taken = 0;
  for (; taken < commands.length && taken + effects.ops.length < full; taken++) {
    if (!kitchen.served) obey(kitchen, setup, commands[taken]!, effects);
  }
  // The weather comes before the stations, whose flames feel it.
  stepEnvironment(kitchen.env, TICK_SECONDS);
  if (kitchen.outdoors) {
    stepOutdoors(
      kitchen.outdoors,
      setup.place.site!,
      stoveOf(kitchen),
      surroundings(kitchen, setup, effects),
    );
  }
  stationsIn(kitchen).forEach(<Name extends StationName>(name: Name) => {
    const parts = station(name, kitchen, setup);
    parts.rules.step(parts.state, parts.setup, surroundings(kitchen, setup, effects));
  });
  // Smoke comes last, from what the stations have just given off.
  const { smoke } = roomCues(kitchen);
  if (releaseSmoke(kitchen.env, smoke * smoke * SMOKE_PER_SECOND * TICK_SECONDS)) {
    effects.events.push({ kind: 'alarm' });
  }
  kitchen.tick++;
  return taken;
}

export function kitchenWatches(kitchen: KitchenState, setup: KitchenSetup): Watch[] {
  return stationsIn(kitchen).flatMap(<Name extends StationName>(name: Name) => {
    const parts = station(name, kitchen, setup);
    const watches = parts.rules.watches(parts.state, parts.setup, surroundings(kitchen, setup));
    return watches.map((watch) => ({ ...watch, onShow: watch.onShow && kitchen.focus === name }));
  });
}

export function senseKitchen(kitchen: KitchenState, setup: KitchenSetup, readings: Readings): void {
  stationsIn(kitchen).forEach(<Name extends StationName>(name: Name) => {
    const parts = station(name, kitchen, setup);
    parts.rules.sense(parts.state, parts.setup, readings, surroundings(kitchen, setup));
  });
}
