import { lerp } from '../../../engine/math/scalar.ts';
import { addPart, createState, step } from '../../../heat/core.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../sim/clock.ts';
import type { StationRules, TickContext } from '../../../sim/state.ts';
import { takeSurface } from '../../../sim/surfaces.ts';
import type { KnifePercept, KnifeSetup, KnifeState } from '../state.ts';
import { burnSlices } from './burnt.ts';
import { levelCoats, washUp } from './coats.ts';
import { feelSpread, obey } from './commands.ts';
import { noRind } from './rind.ts';
import { perceive, sense, watches } from './senses.ts';
import { bareSlices } from './slices.ts';

const START_ANGLE = 0.4;
const SPEED_SMOOTHING = 0.15;

function create(setup: KnifeSetup, context: TickContext): KnifeState {
  burnSlices(setup, context);
  const heat = createState({ ambient: context.env.ambientKelvin });
  const { kilograms: mass, squareMetres: area } = setup.tuning.jar;
  for (const { material, startKelvin } of setup.jars)
    addPart(heat, { material: context.setup.materials[material], mass, area, T: startKelvin });
  return {
    blade: takeSurface('blade', context),
    cloth: takeSurface('blade', context),
    scratch: null,
    spills: [],
    tool: setup.tool,
    drawerOpen: false,
    slice: null,
    jar: 0,
    smeared: false,
    hasLaid: false,
    angle: START_ANGLE,
    at: { x: 1, y: 0.25 },
    heading: { x: 1, y: 0 },
    down: false,
    sinceDab: 0,
    strokes: 0,
    dipTick: null,
    dipped: 0,
    load: 0,
    yieldAngle: 0,
    cutAngle: 1,
    rind: noRind(),
    heat,
    show: { drawerTick: null, crossed: 0, speed: 0, charUnder: 0, coats: [] },
  };
}

function stepKnife(knife: KnifeState, setup: KnifeSetup, context: TickContext): void {
  const { show } = knife;
  washUp(knife, context);
  // The knife turns to a slice as it lands, but not in the middle of a stroke.
  const landed = bareSlices(context).find(({ arrivalTick }) => arrivalTick === context.tick);
  if (landed && !knife.down) knife.slice = landed.id;
  step(knife.heat, TICK_SECONDS * setup.tuning.jar.timeScale);
  feelSpread(knife, setup, context);
  levelCoats(knife, setup, context);
  show.speed = lerp(show.speed, show.crossed * TICKS_PER_SECOND, SPEED_SMOOTHING);
  show.crossed = 0;
}

export const RULES: StationRules<KnifeSetup, KnifeState, KnifePercept> = {
  id: 'knife',
  create,
  obey,
  step: stepKnife,
  watches,
  sense,
  perceive,
  // A blade can be let go of while the cook is already turning away.
  drawsTheEye: ({ type, down }) => type !== 'knife.press' || down === true,
};
