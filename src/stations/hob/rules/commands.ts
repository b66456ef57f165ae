import type { CommandFor } from '../../../sim/commands.ts';
import { refuse } from '../../../sim/events.ts';
import { type TickContext } from '../../../sim/state.ts';
import {
  basteFood,
  carryFood,
  flipFood,
  pokeFood,
  portionFood,
  saltFood,
  slideFood,
} from './food-commands.ts';
import { drawPanMap } from './pan-map.ts';
import type { HobSetup } from './setup.ts';
import type { HobState } from './state.ts';
import { pointOf } from '../../../sim/grid-steps.ts';
import { newVesselHeat } from './vessel.ts';

/** The new vessel is cold and clean. */
function swapVessel(hob: HobState, setup: HobSetup, id: string, context: TickContext): void {
  if (!Object.hasOwn(setup.vessels, id)) return refuse(context, 'That pan is not out today.');
  if (id === hob.vessel) return;
  if (hob.food.place === 'vessel' || hob.food.place === 'entering')
    return refuse(context, 'Take the food out first.');
  hob.vessel = id;
  hob.swapTick = context.tick;
  hob.heat = newVesselHeat(setup.vessels[id]!, setup.medium, context.env);
  hob.butter = null;
  hob.foam = 0;
  hob.lifted = false;
  hob.lidOn = false;
  drawPanMap(hob, setup, context);
  context.events.push({ kind: 'panMoved' });
}

/** A fresh knob takes the place of whatever butter was there. */
function addButter(hob: HobState, setup: HobSetup, context: TickContext): void {
  if (!setup.hasButter) return refuse(context, 'There is no butter out today.');
  if (setup.medium.liquid) return refuse(context, 'Butter needs a dry pan.');
  hob.butter = { dose: 0, stage: 'cold' };
  context.events.push({ kind: 'butterAdded' });
}

function moveLid(hob: HobState, setup: HobSetup, on: boolean, context: TickContext): void {
  if (setup.medium.liquid !== 'water') return refuse(context, 'There is no lid out today.');
  if (hob.lidOn !== on) context.events.push({ kind: 'panMoved' });
  hob.lidOn = on;
}

export function commandHob(
  hob: HobState,
  setup: HobSetup,
  command: CommandFor<'hob'>,
  context: TickContext,
): void {
  switch (command.type) {
    case 'hob.dial':
      if (hob.dial !== command.level) context.events.push({ kind: 'dialTurned' });
      hob.dial = command.level;
      return;
    case 'hob.lift':
      if (hob.lifted === command.up) return;
      hob.lifted = command.up;
      hob.liftTick = context.tick;
      return void context.events.push({ kind: 'panMoved' });
    case 'hob.turn':
      hob.turned = !hob.turned;
      hob.turnTick = context.tick;
      context.events.push({ kind: 'panMoved' });
      return drawPanMap(hob, setup, context);
    case 'hob.glass':
      if (setup.glassSeconds === 0) return refuse(context, 'There is no sand glass out today.');
      hob.glassTick = context.tick;
      return;
    case 'hob.swap':
      return swapVessel(hob, setup, command.vessel, context);
    case 'hob.lid':
      return moveLid(hob, setup, command.on, context);
    case 'hob.butter':
      return addButter(hob, setup, context);
    case 'hob.food':
      return carryFood(hob, setup, command.inside, context);
    case 'hob.move':
      return slideFood(hob, setup, pointOf(command), context);
    case 'hob.flip':
      return flipFood(hob, setup, context);
    case 'hob.baste':
      return basteFood(hob, context);
    case 'hob.poke':
      return pokeFood(hob, context);
    case 'hob.salt':
      return saltFood(hob, setup, context);
    case 'hob.helpings':
      return portionFood(hob, setup, command.count, context);
  }
}
