// What a place does to whichever station stands in it.
import type { CommandFor } from '../../../sim/commands.ts';
import type { Cues } from '../../../sim/cues.ts';
import { type Environment, gustAt } from '../../../sim/sources/environment.ts';
import { refuse } from '../../../sim/events.ts';
import { type TickContext } from '../../../sim/state.ts';
import { drawBow, newDrill, stepDrill } from './drill.ts';
import { relight, stepGas, swapBottle } from './gas.ts';
import { GUST_SEEN_SECONDS, type OutdoorsState, type Site, STRONG_GUST } from './state.ts';
import { shoo, stepGull, stepNeighbour } from './visitors.ts';

/** The station, as the place meets it. */
export interface Stove {
  /** Null unless it burns gas. */
  readonly gasDial: number | null;
  readonly lidOn: boolean;
  readonly cues: Cues;
}

/** The moments ahead at which the wind is looked at. */
const LOOKS_AHEAD_SECONDS = [0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 1].map(
  (share) => share * GUST_SEEN_SECONDS,
);
/** A gust that will come this near to doing harm is warned of, so that none slips between two looks. */
const NEARLY = 0.97;

export function newOutdoors(site: Site, burnsGas: boolean, env: Environment): OutdoorsState {
  const byFriction = burnsGas && site.litByFriction;
  return {
    windbreakUp: false,
    windbreakTick: null,
    gustInSight: false,
    alight: !byFriction,
    relightTick: null,
    flameOuts: 0,
    bottle: burnsGas && site.bottleSeconds > 0 ? { gas: 1, swapTick: null } : null,
    drill: byFriction ? newDrill(env) : null,
    gull: site.visitor === 'gull' ? { place: 'away', sinceTick: 0, fed: false, bites: 0 } : null,
    neighbour: site.visitor === 'neighbour' ? { interest: 0, remarkTick: null, remarks: 0 } : null,
  };
}

export function commandOutdoors(
  outdoors: OutdoorsState,
  stove: Stove,
  command: CommandFor<'outdoors'>,
  context: TickContext,
): void {
  const { drill, gull } = outdoors;
  switch (command.type) {
    case 'outdoors.windbreak':
      if (outdoors.windbreakUp === command.up) return;
      outdoors.windbreakUp = command.up;
      outdoors.windbreakTick = context.tick;
      return void context.events.push({ kind: 'windbreakMoved' });
    case 'outdoors.swapBottle':
      return swapBottle(outdoors, context);
    case 'outdoors.bow':
      return drill ? drawBow(drill, context) : refuse(context, 'There is no bow drill here.');
    case 'outdoors.light':
      return relight(outdoors, stove.gasDial ?? 0, context);
    case 'outdoors.shoo':
      return gull ? shoo(gull, context) : refuse(context, 'There is no gull here.');
  }
}

function watchWind(outdoors: OutdoorsState, harmful: number, { env, events }: TickContext): void {
  const inSight = LOOKS_AHEAD_SECONDS.some(
    (ahead) => gustAt(env, env.seconds + ahead) >= NEARLY * harmful,
  );
  if (inSight && !outdoors.gustInSight && !outdoors.windbreakUp) events.push({ kind: 'gustSeen' });
  outdoors.gustInSight = inSight;
}

export function stepOutdoors(
  outdoors: OutdoorsState,
  site: Site,
  stove: Stove,
  context: TickContext,
): void {
  const { drill, gull, neighbour } = outdoors;
  const { gasDial, lidOn, cues } = stove;
  context.env.sheltered = outdoors.windbreakUp || lidOn;
  const canBlowOut = gasDial !== null && site.blowsOutFrom > 0;
  watchWind(outdoors, canBlowOut ? site.blowsOutFrom : STRONG_GUST, context);
  if (gasDial !== null) stepGas(outdoors, site, gasDial, context);
  if (drill) stepDrill(drill, context);
  if (gull) stepGull(gull, cues.aroma, lidOn, context);
  if (neighbour) stepNeighbour(neighbour, cues.smoke, context);
}
