import type { CommandFor } from '../commands.ts';
import { refuse, type Surroundings } from '../station.ts';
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
import { pointOf } from '../place.ts';
import { newVesselHeat } from './vessel.ts';

/** The new vessel is cold and clean. */
function swapVessel(hob: HobState, setup: HobSetup, id: string, around: Surroundings): void {
  if (!Object.hasOwn(setup.vessels, id)) return refuse(around, 'That pan is not out today.');
  if (id === hob.vessel) return;
  if (hob.food.place === 'vessel' || hob.food.place === 'entering')
    return refuse(around, 'Take the food out first.');
  hob.vessel = id;
  hob.swapTick = around.tick;
  hob.heat = newVesselHeat(setup.vessels[id]!, setup.medium, around.env);
  hob.butter = null;
  hob.foam = 0;
  hob.lifted = false;
  hob.lidOn = false;
  drawPanMap(hob, setup, around);
  around.events.push({ kind: 'panMoved' });
}

/** A fresh knob takes the place of whatever butter was there. */
function addButter(hob: HobState, setup: HobSetup, around: Surroundings): void {
  if (!setup.hasButter) return refuse(around, 'There is no butter out today.');
  if (setup.medium.liquid) return refuse(around, 'Butter needs a dry pan.');
  hob.butter = { dose: 0, stage: 'cold' };
  around.events.push({ kind: 'butterAdded' });
}

function moveLid(hob: HobState, setup: HobSetup, on: boolean, around: Surroundings): void {
  if (setup.medium.liquid !== 'water') return refuse(around, 'There is no lid out today.');
  if (hob.lidOn !== on) around.events.push({ kind: 'panMoved' });
  hob.lidOn = on;
}

export function commandHob(
  hob: HobState,
  setup: HobSetup,
  command: CommandFor<'hob'>,
  around: Surroundings,
): void {
  switch (command.type) {
    case 'hob.dial':
      if (hob.dial !== command.level) around.events.push({ kind: 'dialTurned' });
      hob.dial = command.level;
      return;
    case 'hob.lift':
      if (hob.lifted === command.up) return;
      hob.lifted = command.up;
      hob.liftTick = around.tick;
      return void around.events.push({ kind: 'panMoved' });
    case 'hob.turn':
      hob.turned = !hob.turned;
      hob.turnTick = around.tick;
      around.events.push({ kind: 'panMoved' });
      return drawPanMap(hob, setup, around);
    case 'hob.glass':
      if (setup.glassSeconds === 0) return refuse(around, 'There is no sand glass out today.');
      hob.glassTick = around.tick;
      return;
    case 'hob.swap':
      return swapVessel(hob, setup, command.vessel, around);
    case 'hob.lid':
      return moveLid(hob, setup, command.on, around);
    case 'hob.butter':
      return addButter(hob, setup, around);
    case 'hob.food':
      return carryFood(hob, setup, command.inside, around);
    case 'hob.move':
      return slideFood(hob, setup, pointOf(command), around);
    case 'hob.flip':
      return flipFood(hob, setup, around);
    case 'hob.baste':
      return basteFood(hob, around);
    case 'hob.poke':
      return pokeFood(hob, around);
    case 'hob.salt':
      return saltFood(hob, setup, around);
    case 'hob.helpings':
      return portionFood(hob, setup, command.count, around);
  }
}
