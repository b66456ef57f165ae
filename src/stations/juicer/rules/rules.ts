// The juicer's commands, its two slots, and the order of its tick.
import { GRID_MIDDLE } from '../../../engine/math/geometry.ts';
import { refuse } from '../../../sim/events.ts';
import { pointOf } from '../../../sim/grid-steps.ts';
import { type Food, is } from '../../../sim/items/food.ts';
import { itemsIn, itemsLyingIn, restingSlot, topOf } from '../../../sim/items/slot.ts';
import { foodOf, type Item } from '../../../sim/items/item.ts';
import type { Watch } from '../../../sim/readings.ts';
import type { Scene, Slot, StationRules, TickContext } from '../../../sim/state.ts';
import { KITCHEN_FULL, spareSurfaces } from '../../../sim/surfaces.ts';
import { type JuicerCommand, SAUCER, SPOUT } from '../commands.ts';
import type { JuicerPercept, JuicerSetup, JuicerState } from '../state.ts';
import {
  glassBeneath,
  glassOf,
  SURFACES_FOR_A_FRUIT,
  takeUp,
  throwOut,
  weighHalves,
} from './fruit.ts';
import { moveHand, ream } from './reaming.ts';
import { record } from './record.ts';
import { perceive } from './signs.ts';
import { sprinkleDrinks } from './sprinkling.ts';
import { isRunning, strain } from './straining.ts';

const NO_FRUIT = 'There is no fruit on the juicer.';
const MOST_WAITING = 12;

function hasRoom({ fruit }: JuicerState, { kitchen }: Scene): boolean {
  return fruit !== null || spareSurfaces(kitchen) >= SURFACES_FOR_A_FRUIT;
}

function whyNotPress(juicer: JuicerState, scene: Scene): string | undefined {
  if (!juicer.fruit) return hasRoom(juicer, scene) ? NO_FRUIT : KITCHEN_FULL;
  return glassOf(juicer, scene)?.slot === SPOUT ? undefined : 'There is no glass under the spout.';
}

export function whyNotSwap({ fruit }: JuicerState): string | undefined {
  return fruit ? undefined : NO_FRUIT;
}

export function whyNotClear({ strainer }: JuicerState): string | undefined {
  return strainer.pulp + strainer.pips > 0 ? undefined : 'The strainer is clear.';
}

/** Why the glass has to stay where it is. */
export function whyNotLift(juicer: JuicerState, scene: Scene): string | undefined {
  if (!glassBeneath(juicer, scene) || !isRunning(juicer, scene.kitchen.tick)) return undefined;
  return juicer.down ? 'Let go of the fruit first.' : 'The juice is still running.';
}

function whyNotJuice(item: Item, food: Food, scene: Scene): string | null {
  if (is(food, 'drink')) return 'That is juice already.';
  if (food.readyAs?.['juice']) return `Halve the ${food.noun} on the board first.`;
  if (!food.becomes?.['juice']) return `There is no juice to be had from the ${food.noun}.`;
  if (itemsIn(topOf(item), scene).length > 0) return `There is something on the ${food.noun}.`;
  return itemsIn(SAUCER, scene).length < MOST_WAITING ? null : 'The saucer is full.';
}

function slots(juicer: JuicerState, _: JuicerSetup, scene: Scene): Slot[] {
  const stays = whyNotLift(juicer, scene) ?? null;
  const saucer: Slot = {
    ...restingSlot(SAUCER, 'by the juicer'),
    whyNotStack: 'That is about to be juiced.',
    refusal: (item, food) =>
      whyNotJuice(item, food, scene) ?? (hasRoom(juicer, scene) ? null : KITCHEN_FULL),
  };
  const spout: Slot = {
    ...restingSlot(SPOUT, 'under the spout'),
    closed: stays,
    whyNotServe: stays,
    refusal: (item) =>
      item === glassOf(juicer, scene) ? null : 'Only the glass that is being filled goes there.',
  };
  return [saucer, spout];
}

function obey(
  juicer: JuicerState,
  _: JuicerSetup,
  command: JuicerCommand,
  context: TickContext,
): void {
  const { fruit, strainer } = juicer;
  const { tick, events } = context;
  if (command.type === 'juicer.twist') {
    const reason = command.down && !juicer.down && whyNotPress(juicer, context);
    if (reason) refuse(context, reason);
    return moveHand(juicer, pointOf(command), command.down, tick);
  }
  if (command.type === 'juicer.force') {
    if (command.force !== juicer.force) events.push({ kind: 'gripChanged' });
    return void Object.assign(juicer, { force: command.force, movedTick: tick });
  }
  const reason = command.type === 'juicer.swap' ? whyNotSwap(juicer) : whyNotClear(juicer);
  if (reason) return refuse(context, reason);
  if (fruit && command.type === 'juicer.swap') {
    Object.assign(fruit, { mounted: 1 - fruit.mounted, mountedTick: tick });
    return void events.push({ kind: 'halfMounted' });
  }
  const glass = glassOf(juicer, context);
  if (glass) record(glass, 'binned', strainer.pulp);
  Object.assign(strainer, { pulp: 0, pips: 0 });
  events.push({ kind: 'strainerCleared' });
}

function step(juicer: JuicerState, setup: JuicerSetup, context: TickContext): void {
  sprinkleDrinks(context);
  // The halves are kept for as long as their glass could come back for more.
  const [next] =
    itemsIn(SPOUT, context).length === 0
      ? itemsLyingIn(SAUCER, context).filter((item) => foodOf(item, context).becomes?.['juice'])
      : [];
  const glass = glassOf(juicer, context);
  if (next || !glass || glass.own) {
    throwOut(juicer, context);
    Object.assign(juicer, { flow: 0, rasp: 0, stream: 0 });
    if (next && hasRoom(juicer, context)) takeUp(next, juicer, setup, context);
    return;
  }
  ream(juicer, setup, context);
  strain(juicer, glass, setup.tuning, context);
}

function watches({ fruit }: JuicerState, _: JuicerSetup, { kitchen }: Scene): Watch[] {
  return (fruit?.halves ?? []).flatMap(({ surface }, which): Watch[] => [
    { surface, field: 'juice', onShow: which === fruit?.mounted && kitchen.focus === RULES.id },
    { surface, field: 'pith', onShow: false },
  ]);
}

export const RULES: StationRules<JuicerSetup, JuicerState, JuicerPercept> = {
  id: 'juicer',
  create: () => ({
    fruit: null,
    at: GRID_MIDDLE,
    down: false,
    force: 'firm',
    owed: 0,
    twisted: 0,
    movedTick: 0,
    reamedTick: null,
    tipped: 0,
    falling: { juice: 0, pith: 0 },
    flow: 0,
    rasp: 0,
    stream: 0,
    strainer: { juice: 0, pulp: 0, pips: 0, flooded: 0 },

    floodTick: null,
    show: { puddle: 0 },
  }),
  obey,
  step,
  slots,
  watches,
  sense: (juicer, _, readings, scene) => weighHalves(juicer, readings, scene),
  perceive,
};
