import { commandGrill } from '../stations/grill/rules/commands.ts';
import { grillWatches, newGrill, senseGrill, stepGrill } from '../stations/grill/rules/grill.ts';
import {
  commandTorch,
  newTorch,
  senseTorch,
  stepTorch,
  torchWatches,
} from '../stations/torch/rules/torch.ts';
import type { CommandFor } from './commands.ts';
import { type Cues, strongestCues } from './cues.ts';
import { commandHob } from '../stations/hob/rules/commands.ts';
import { hobWatches, newHob, senseHob, stepHob } from '../stations/hob/rules/hob.ts';
import { commandKnife } from '../stations/knife/rules/commands.ts';
import { knifeWatches, newKnife, senseKnife, stepKnife } from '../stations/knife/rules/knife.ts';
import { commandOven } from '../stations/oven/rules/commands.ts';
import { newOven, ovenWatches, senseOven, stepOven } from '../stations/oven/rules/oven.ts';
import type { Readings, Watch } from './readings.ts';
import {
  STATION_NAMES,
  type StationName,
  type StationSetups,
  type StationStates,
} from './state.ts';
import type { SurfaceAllocator, TickContext } from './station.ts';
import { commandToaster } from '../stations/toaster/rules/commands.ts';
import {
  newToaster,
  senseToaster,
  stepToaster,
  toasterWatches,
} from '../stations/toaster/rules/toaster.ts';

interface StationRules<Name extends StationName> {
  create(
    setup: StationSetups[Name],
    nextSurface: SurfaceAllocator,
    context: TickContext,
  ): StationStates[Name];
  command(
    state: StationStates[Name],
    setup: StationSetups[Name],
    command: CommandFor<Name>,
    context: TickContext,
  ): void;
  step(state: StationStates[Name], setup: StationSetups[Name], context: TickContext): void;
  watches(state: StationStates[Name], setup: StationSetups[Name], context: TickContext): Watch[];
  sense(
    state: StationStates[Name],
    setup: StationSetups[Name],
    readings: Readings,
    context: TickContext,
  ): void;
}

export const STATIONS: { readonly [Name in StationName]: StationRules<Name> } = {
  oven: {
    create: newOven,
    command: commandOven,
    step: stepOven,
    watches: ovenWatches,
    sense: senseOven,
  },
  toaster: {
    create: newToaster,
    command: commandToaster,
    step: stepToaster,
    watches: toasterWatches,
    sense: senseToaster,
  },
  knife: {
    create: newKnife,
    command: commandKnife,
    step: stepKnife,
    watches: knifeWatches,
    sense: senseKnife,
  },
  hob: { create: newHob, command: commandHob, step: stepHob, watches: hobWatches, sense: senseHob },
  grill: {
    create: newGrill,
    command: commandGrill,
    step: stepGrill,
    watches: grillWatches,
    sense: senseGrill,
  },
  torch: {
    create: newTorch,
    command: commandTorch,
    step: stepTorch,
    watches: torchWatches,
    sense: senseTorch,
  },
};

/** The stations that a setup, or a state, has. */
export function stationsIn(kitchen: Partial<Record<StationName, unknown>>): StationName[] {
  return STATION_NAMES.filter((name) => kitchen[name] !== undefined);
}

/** The strongest of each cue in the room. Smell and sound reach a cook who is looking elsewhere. */
export function roomCues(kitchen: Partial<Record<StationName, { readonly cues: Cues }>>): Cues {
  return strongestCues(stationsIn(kitchen).map((name) => kitchen[name]!.cues));
}
