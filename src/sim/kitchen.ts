// The rules: the order of the systems, and nothing that belongs to one station.

import { TICK_SECONDS } from './clock.ts';
import type { Command, KitchenCommand } from './commands.ts';
import { type Cues, strongestCues } from './cues.ts';
import { refuse } from './events.ts';
import { pointOf } from './grid-steps.ts';
import { carry, flip, NOT_TODAY, poke, take, turn } from './items/handling.ts';
import { itemCalled } from './items/item.ts';
import { layOut } from './items/making.ts';
import { itemsToServe, portionsIn } from './items/portions.ts';
import { inARow } from './items/seating.ts';
import { baseOf, itemsIn, PLATE, slotsIn, stationOf } from './items/slot.ts';
import { stepItems } from './items/step.ts';
import { newRail, PASS } from './service/rail.ts';
import { sendPlate, stepRail, takeInHand } from './service/service.ts';
import { createEnvironment, releaseSmoke, stepEnvironment } from './sources/environment.ts';
import {
  contextOf,
  type Effects,
  type KitchenSetup,
  type KitchenState,
  type Scene,
  type TickContext,
} from './state.ts';
import { hasStation, stationIn, stationsIn } from './station.ts';

/**
 * A tick cannot be interrupted, so it takes no more commands once they and their ops come to this.
 * That is a blade dragged fifteen times across the slice, in a sixtieth of a second.
 */
export const MOST_COMMANDED_WORK = 1024;

/** A pan or a fire that smokes is what burns the food, so for the alarm its smoke counts this many times. */
const STATION_BLAME = 3;

export function newKitchen(setup: KitchenSetup, effects: Effects): KitchenState {
  const kitchen: KitchenState = {
    tick: 0,
    surfaces: [],
    env: createEnvironment(setup.place, setup.seed, setup.weather),
    smoked: { foods: {}, causes: {} },
    items: [],
    taken: 0,
    stations: {},
    focus: setup.focus,
    ...(setup.arrivals && { rail: newRail() }),
    served: false,
  };
  const context = contextOf({ kitchen, setup }, effects);
  if (!kitchen.rail) layOut(setup.portions, context);
  // Last first, so that one that is stepped ahead of the others can see what they are.
  for (const { rules, setup: own } of setup.stations.toReversed())
    kitchen.stations[rules.id] = rules.create(own, context);
  for (const { id, floor } of slotsIn(context).values()) {
    const items = itemsIn(id, context);
    if (floor) inARow(floor, items, context)?.forEach((at, index) => (items[index]!.at = at));
  }
  return kitchen;
}

/** Why the plate cannot go to the judge yet, or null when it can. */
export function whyNotServe(scene: Scene): string | null {
  const [slots, items] = [slotsIn(scene), itemsToServe(scene)];
  if (scene.setup.isOpen && items.length === 0) return 'There is nothing on the plate.';
  if (scene.kitchen.rail?.inHand === null) return 'There is no ticket on the rail.';
  const reasons = items.map((item) => slots.get(baseOf(item, scene).slot)?.whyNotServe);
  const untaken = portionsIn(scene).find(
    ({ ids }) => ids.length > 0 && ids.every((id) => !itemCalled(id, scene)),
  );
  return (
    reasons.find(Boolean) ?? (untaken ? `There is no ${untaken.food.noun} on the plate.` : null)
  );
}

function serve(context: TickContext): void {
  const reason = whyNotServe(context);
  if (reason) return refuse(context, reason);
  const { kitchen } = context;
  if (kitchen.rail) sendPlate(kitchen.rail, context);
  else kitchen.served = true;
  context.events.push({ kind: 'served' });
}

/** Whoever puts food somewhere watches it land, but need not leave a station to see the plate. */
function follow(slot: string, context: TickContext): void {
  const refused = context.events.at(-1)?.kind === 'refused';
  const station = stationOf(slot, context);
  const isWatched = slot !== PLATE && station !== PASS && !slotsIn(context).get(slot)?.unwatched;
  if (!refused && isWatched) context.kitchen.focus = station;
}

function obeyKitchen(command: KitchenCommand, context: TickContext): void {
  if (command.type === 'serve') return serve(context);
  if (command.type === 'ticket') return takeInHand(command.number - 1, context);
  if (command.type === 'look') {
    if (!hasStation(context.setup, command.station)) return refuse(context, NOT_TODAY);
    context.kitchen.focus = command.station;
    return;
  }
  if (command.type === 'take') {
    take(command.food, command.to, context);
    return follow(command.to, context);
  }
  const item = itemCalled(command.item, context);
  if (!item) return refuse(context, NOT_TODAY);
  if (command.type === 'slide')
    return void carry(item, item.slot, context, { at: pointOf(command) });
  if (command.type !== 'carry') return { flip, turn, poke }[command.type](item, context);
  if (carry(item, command.to, context)) follow(command.to, context);
}

function obey(command: Command, context: TickContext): void {
  const [id = '', name] = command.type.split('.');
  // Every command has passed the schema, where only a station's types have a dot.
  if (name === undefined) return obeyKitchen(command as KitchenCommand, context);
  if (!hasStation(context.setup, id)) return refuse(context, NOT_TODAY);
  const { rules, state, setup } = stationIn(id, context);
  if (rules.drawsTheEye?.(command) ?? true) context.kitchen.focus = rules.id;
  rules.obey(state, setup, command, context);
}

/** Each item's, and then those of the stations that have any. */
function allCues(scene: Scene): Cues[] {
  return [
    ...scene.kitchen.items.map(({ cues }) => cues),
    ...stationsIn(scene).flatMap(
      ({ rules, state, setup }) => rules.cues?.(state, setup, scene) ?? [],
    ),
  ];
}

/** What the rules would say against a command, which is tried on a copy of the kitchen. */
export function refusalsOf(command: Command, { kitchen, setup }: Scene): string[] {
  const trial = contextOf({ kitchen: structuredClone(kitchen), setup });
  obey(command, trial);
  return trial.events.flatMap(({ kind, text = '' }) => (kind === 'refused' ? text : []));
}

/** The strongest of each cue in the room. Smell and sound reach a cook who is looking away. */
export function roomCues(scene: Scene): Cues {
  return strongestCues(allCues(scene));
}

/** The thickest smoke fills the room. */
function stepSmoke(context: TickContext): void {
  const { kitchen, env, setup, events } = context;
  const all = allCues(context);
  const { smoke } = strongestCues(all);
  const amount = smoke * smoke * setup.cooking.smokePerSecond * TICK_SECONDS;
  if (amount === 0) return;
  const blames = all.map((cues) => cues.smoke * (cues.cause ? STATION_BLAME : 1));
  const worst = blames.indexOf(Math.max(...blames));
  const { cause } = all[worst]!;
  const tally = kitchen.smoked[cause ? 'causes' : 'foods'];
  const key = cause ?? kitchen.items[worst]?.food;
  if (key && env.alarms === 0) tally[key] = (tally[key] ?? 0) + amount;
  if (releaseSmoke(env, amount)) events.push({ kind: 'alarm' });
}

/** Returns how many of the commands the tick had room for. */
export function stepKitchen(scene: Scene, commands: readonly Command[], effects: Effects): number {
  const context = contextOf(scene, effects);
  const { kitchen, env } = context;
  // Commands come first, so that one is felt in the tick that it was given.
  const full = effects.ops.length + MOST_COMMANDED_WORK;
  let taken = 0;
  for (; taken < commands.length && taken + effects.ops.length < full; taken++) {
    if (!kitchen.served) obey(commands[taken]!, context);
  }
  if (kitchen.rail && !kitchen.served) stepRail(kitchen.rail, context);
  // The weather comes before the stations, whose flames feel it, and they come before the food.
  stepEnvironment(env, TICK_SECONDS);
  for (const { rules, state, setup } of stationsIn(context)) rules.step(state, setup, context);
  stepItems(context);
  // Smoke comes last, from what has just been given off.
  stepSmoke(context);
  kitchen.tick++;
  return taken;
}
