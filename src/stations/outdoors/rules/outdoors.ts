// What a place does to whichever stations stand in it.
import { refuse } from '../../../sim/events.ts';
import { GUST_SEEN_SECONDS, gustAt } from '../../../sim/sources/environment.ts';
import type { Scene, StationRules, TickContext } from '../../../sim/state.ts';
import {
  BOTTLE_LOW,
  type OutdoorsCommand,
  type OutdoorsPercept,
  type OutdoorsSetup,
  type OutdoorsState,
} from '../state.ts';
import { drawBow, newDrill, stepDrill } from './drill.ts';
import { flamesIn, gasDemand, relight, stepGas, swapBottle } from './gas.ts';
import { reckonLosses } from './losses.ts';
import { isThreatening, shoo, stepGull, stepNeighbour } from './visitors.ts';

/** The moments ahead at which the wind is looked at. */
const LOOKS_AHEAD_SECONDS = [0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 1].map(
  (share) => share * GUST_SEEN_SECONDS,
);
/** A gust that will come this near to doing harm is warned of, so that none slips between two looks. */
const NEARLY = 0.97;

function create({ site, tuning }: OutdoorsSetup, context: TickContext): OutdoorsState {
  const burnsGas = flamesIn(context).length > 0;
  const byFriction = burnsGas && site?.litByFriction;
  const gull = { place: 'away', sinceTick: 0, bites: 0, show: { prey: null, fed: false } } as const;
  const neighbour = { interest: 0, remarkTick: null, remarks: 0 };
  return {
    windbreakUp: false,
    gustInSight: false,
    alight: !byFriction,
    bottle: burnsGas && site?.bottleSeconds ? { gas: 1, swapTick: null } : null,
    drill: byFriction ? newDrill(tuning.drill, context) : null,
    gull: site?.visitor === 'gull' ? gull : null,
    show: {
      windbreakTick: null,
      relightTick: null,
      neighbour: site?.visitor === 'neighbour' ? neighbour : null,
    },
  };
}

function obey(
  outdoors: OutdoorsState,
  { tuning }: OutdoorsSetup,
  command: OutdoorsCommand,
  context: TickContext,
): void {
  const { drill, gull } = outdoors;
  switch (command.type) {
    case 'outdoors.windbreak':
      if (outdoors.windbreakUp === command.up) return;
      outdoors.windbreakUp = command.up;
      outdoors.show.windbreakTick = context.tick;
      return void context.events.push({ kind: 'windbreakMoved' });
    case 'outdoors.swapBottle':
      return swapBottle(outdoors, context);
    case 'outdoors.bow':
      if (!drill) return refuse(context, 'There is no bow drill here.');
      return drawBow(drill, tuning.drill, context);
    case 'outdoors.light':
      return relight(outdoors, context);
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

function step(
  outdoors: OutdoorsState,
  { site, tuning }: OutdoorsSetup,
  context: TickContext,
): void {
  if (!site) return;
  const { drill, gull, show } = outdoors;
  context.env.sheltered = outdoors.windbreakUp;
  const canBlowOut = site.blowsOutFrom > 0 && flamesIn(context).length > 0;
  watchWind(outdoors, canBlowOut ? site.blowsOutFrom : context.setup.weather.strongGust, context);
  stepGas(outdoors, site, tuning.lastGasp, context);
  reckonLosses(outdoors, context);
  if (drill) stepDrill(drill, tuning.drill, context);
  if (gull) stepGull(gull, tuning.gull, context);
  if (show.neighbour) stepNeighbour(show.neighbour, tuning.neighbour, context);
}

export function signsOf(outdoors: OutdoorsState, scene: Scene): OutdoorsPercept {
  const { gustInSight, alight, bottle, drill, gull } = outdoors;
  const needsEmber = drill !== null && !drill.ember;
  return {
    gustInSight,
    unlit: !alight && !needsEmber,
    hissing: !alight && gasDemand(scene) > 0,
    failing: bottle !== null && bottle.gas < BOTTLE_LOW,
    needsEmber,
    gullOverhead: gull !== null && isThreatening(gull),
  };
}

export const RULES: StationRules<OutdoorsSetup, OutdoorsState, OutdoorsPercept> = {
  id: 'outdoors',
  create,
  obey,
  step,
  perceive: (outdoors, _setup, _readings, scene) => signsOf(outdoors, scene),
  drawsTheEye: () => false,
};
