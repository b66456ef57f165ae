// A bow drill: the work of each stroke becomes heat between the spindle and the tinder.
import {
  addFriction,
  addPart,
  createState,
  HEAT_MATERIALS,
  join,
  partAt,
  step,
} from '../../../heat/core.ts';
import { progress } from '../../../engine/math/scalar.ts';
import { isUnderWay, TICK_SECONDS } from '../../../sim/clock.ts';
import { coolingPace, type Environment } from '../../../sim/sources/environment.ts';
import type { TickContext } from '../../../sim/state.ts';
import { type Drill, OUTDOOR_TICKS } from './state.ts';

const SPINDLE = 0;
const TINDER = 1;
const TIP_KILOGRAMS = 0.0002;
const TINDER_KILOGRAMS = 0.00005;
const CONTACT_WATTS_PER_KELVIN = 0.5;
const LOSS_WATTS_PER_KELVIN = 0.045;
const STROKE_JOULES = 16;

export function newDrill(env: Environment): Drill {
  const heat = createState({ ambient: env.ambientKelvin });
  addPart(heat, { material: HEAT_MATERIALS.wood, mass: TIP_KILOGRAMS });
  addPart(heat, { material: HEAT_MATERIALS.tinder, mass: TINDER_KILOGRAMS, area: 1 });
  join(heat, SPINDLE, TINDER, CONTACT_WATTS_PER_KELVIN);
  return { heat, strokes: 0, strokeTick: null, warmth: 0, ember: false };
}

export function drawBow(drill: Drill, context: TickContext): void {
  if (drill.ember || isUnderWay(drill.strokeTick, OUTDOOR_TICKS.bow, context.tick)) return;
  drill.strokes++;
  drill.strokeTick = context.tick;
  addFriction(drill.heat, SPINDLE, TINDER, STROKE_JOULES);
  context.events.push({ kind: 'bowDrawn' });
}

export function stepDrill(drill: Drill, { env, events }: TickContext): void {
  if (drill.ember) return;
  const tinder = partAt(drill.heat, TINDER);
  tinder.h = LOSS_WATTS_PER_KELVIN * coolingPace(env);
  step(drill.heat, TICK_SECONDS);
  drill.ember = tinder.ignited;
  drill.warmth = drill.ember
    ? 1
    : progress(tinder.T, env.ambientKelvin, HEAT_MATERIALS.tinder.ignition);
  if (drill.ember) events.push({ kind: 'emberCaught' });
}
