import { refuse } from '../../../sim/events.ts';
import { pointOf } from '../../../sim/grid-steps.ts';
import { flip, poke } from '../../../sim/items/handling.ts';
import { addToHistory } from '../../../sim/items/item.ts';
import { itemsIn } from '../../../sim/items/slot.ts';
import { turnDial } from '../../../sim/sources/burner.ts';
import type { TickContext } from '../../../sim/state.ts';
import { burnersOf, changeOver, inUse, slotOf } from './burners.ts';
import { addButter, baste, wipePan } from './butter.ts';
import { moveHand } from './film/hand.ts';
import {
  burnerToFill,
  carryFood,
  inHand,
  isWaiting,
  itemsFor,
  portionFood,
  saltFood,
  slideFood,
  toHand,
} from './food-commands.ts';
import { drawPattern } from './pan.ts';
import {
  type Cooktop,
  hasWater,
  type HobCommand,
  type HobSetup,
  type HobState,
  panOf,
} from './state.ts';
import { newVesselHeat } from './vessel.ts';

const PAN_MOVED = { kind: 'panMoved' };

/** The new vessel is cold and clean. */
function swapVessel(hob: HobState, setup: HobSetup, id: string, context: TickContext): void {
  if (!Object.hasOwn(setup.pans, id)) return refuse(context, 'That pan is not out today.');
  if (id === hob.vessel) return;
  if (itemsIn(slotOf(hob), context).length > 0) return refuse(context, 'Take the food out first.');
  hob.vessel = id;
  hob.heat = newVesselHeat(panOf(hob, setup), setup.tuning, context);
  hob.butter = null;
  hob.foam = 0;
  hob.lifted = false;
  hob.lidOn = false;
  drawPattern(hob, setup, context);
  context.events.push(PAN_MOVED);
}

function moveLid(hob: HobState, setup: HobSetup, on: boolean, context: TickContext): void {
  if (!hasWater(setup)) return refuse(context, 'There is no lid out today.');
  if (panOf(hob, setup).medium.touch !== 'water')
    return refuse(context, 'The lid is for the water.');
  if (hob.lidOn !== on) context.events.push(PAN_MOVED);
  hob.lidOn = on;
}

/** Each boil has its own glass. It is the one for what is in the pot, or else for what goes in next. */
function turnGlass(hob: HobState, { tasks }: HobSetup, context: TickContext): void {
  const timed = tasks.filter(({ glassSeconds }) => glassSeconds > 0);
  const task =
    timed.find((each) => itemsFor(each, context).some(({ slot }) => slot === slotOf(hob))) ??
    timed.find((each) => isWaiting(each, context)) ??
    timed.at(-1);
  if (!task) return refuse(context, 'There is no sand glass out today.');
  hob.glass = { tick: context.tick, seconds: task.glassSeconds };
}

function useBurner(cooktop: Cooktop, number: number, context: TickContext): void {
  const hob = burnersOf(cooktop)[number - 1];
  if (hob) changeOver(cooktop, hob, context);
  else refuse(context, 'This hob has one burner.');
}

export function obey(
  cooktop: Cooktop,
  setup: HobSetup,
  command: HobCommand,
  context: TickContext,
): void {
  const hob = inUse(cooktop);
  switch (command.type) {
    case 'hob.burner':
      return useBurner(cooktop, command.number, context);
    case 'hob.dial':
      return turnDial(hob, command.level, context);
    case 'hob.lift':
      if (hob.lifted !== command.up) context.events.push(PAN_MOVED);
      hob.lifted = command.up;
      return;
    case 'hob.turn':
      hob.turned = !hob.turned;
      hob.show.turnTick = context.tick;
      for (const item of itemsIn(slotOf(hob), context)) addToHistory(item, 'panTurns');
      context.events.push(PAN_MOVED);
      return drawPattern(hob, setup, context);
    case 'hob.glass':
      return turnGlass(hob, setup, context);
    case 'hob.swap':
      return swapVessel(hob, setup, command.vessel, context);
    case 'hob.lid':
      return moveLid(hob, setup, command.on, context);
    case 'hob.butter':
      return addButter(hob, setup, context);
    case 'hob.wipe':
      return wipePan(hob, setup, context);
    case 'hob.food':
      return carryFood(
        command.inside ? burnerToFill(cooktop, context) : hob,
        setup,
        command.inside,
        context,
      );
    case 'hob.move':
      return slideFood(toHand(hob, context), pointOf(command), context);
    case 'hob.flip':
      return toHand(hob, context).forEach((item) => flip(item, context));
    case 'hob.baste': {
      const items = toHand(hob, context);
      return items.length > 0 ? baste(items, hob, setup, context) : undefined;
    }
    case 'hob.poke':
      return inHand(hob, setup, context).forEach((item) => poke(item, context));
    case 'hob.hand':
      return moveHand(hob, pointOf(command), command.down);
    case 'hob.salt':
      return saltFood(hob, setup, context);
    case 'hob.helpings':
      return portionFood(command.count, context);
  }
}
