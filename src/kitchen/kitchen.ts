// The rules: the order of the systems, and nothing that belongs to one station.
import { onSurfaces } from '../fields/ops.ts';
import { type Command, isFor } from './commands.ts';
import type { KitchenSetup, KitchenState } from './state.ts';
import { type Effects, type Readings, refuse, type Surroundings, type Watch } from './station.ts';
import { commandToaster } from './toaster/commands.ts';
import { newToaster, senseToaster, stepToaster, toasterWatches } from './toaster/toaster.ts';

function surroundings(
  { seed, cooking }: KitchenSetup,
  tick: number,
  effects: Effects,
): Surroundings {
  return { tick, seed, cooking, ...effects };
}

export function surfacesOf(kitchen: Pick<KitchenState, 'surfaceCount'>): number[] {
  return Array.from({ length: kitchen.surfaceCount }, (_, surface) => surface);
}

export function newKitchen(setup: KitchenSetup, effects: Effects): KitchenState {
  const around = surroundings(setup, 0, effects);
  let surfaceCount = 0;
  const nextSurface = (): number => surfaceCount++;
  const toaster = setup.toaster && newToaster(setup.toaster, nextSurface, around);
  // Backends are reused from cook to cook.
  effects.ops.unshift(onSurfaces('clear', surfacesOf({ surfaceCount })));
  return { tick: 0, surfaceCount, served: false, toaster };
}

/** Why the plate cannot go to the judge yet, or null when it can. */
export function whyNotServe({ toaster }: KitchenState): string | null {
  if (toaster && toaster.slice?.place !== 'plate') return 'There is no toast on the plate.';
  return null;
}

function serve(kitchen: KitchenState, around: Surroundings): void {
  const reason = whyNotServe(kitchen);
  if (reason) return refuse(around, reason);
  kitchen.served = true;
  around.events.push({ kind: 'served' });
}

function obey(
  kitchen: KitchenState,
  setup: KitchenSetup,
  command: Command,
  around: Surroundings,
): void {
  if (command.type === 'serve') return serve(kitchen, around);
  if (isFor('toaster', command) && kitchen.toaster && setup.toaster) {
    return commandToaster(kitchen.toaster, setup.toaster, command, around);
  }
  refuse(around, 'That is not in the kitchen today.');
}

export function stepKitchen(
  kitchen: KitchenState,
  setup: KitchenSetup,
  commands: readonly Command[],
  effects: Effects,
): void {
  const around = surroundings(setup, kitchen.tick, effects);
  // Commands come first, so that one is felt in the tick that it was given.
  for (const command of commands) {
    if (!kitchen.served) obey(kitchen, setup, command, around);
  }
  if (kitchen.toaster && setup.toaster) stepToaster(kitchen.toaster, setup.toaster, around);
  kitchen.tick++;
}

export function kitchenWatches(kitchen: KitchenState, setup: KitchenSetup): Watch[] {
  return kitchen.toaster && setup.toaster ? toasterWatches(kitchen.toaster, setup.toaster) : [];
}

export function senseKitchen(kitchen: KitchenState, readings: Readings): void {
  if (kitchen.toaster) senseToaster(kitchen.toaster, readings);
}
