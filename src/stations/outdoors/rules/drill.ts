// A bow drill: the work of each stroke becomes heat between the spindle and the tinder.
import { addFriction, addPart, createState, join, partAt, step } from '../../../heat/core.ts';
import { progress } from '../../../engine/math/scalar.ts';
import { isUnderWay, TICK_SECONDS } from '../../../sim/clock.ts';
import { coolingPace } from '../../../sim/sources/environment.ts';
import type { TickContext } from '../../../sim/state.ts';
import { type Drill, OUTDOOR_TICKS } from '../state.ts';
import type { OutdoorsTuning } from '../tuning.ts';

type DrillTuning = OutdoorsTuning['drill'];

const SPINDLE = 0;
const TINDER = 1;

export function newDrill(tuning: DrillTuning, { env, setup }: TickContext): Drill {
  const heat = createState({ ambient: env.ambientKelvin });
  addPart(heat, { material: setup.materials.wood, mass: tuning.tipKilograms });
  addPart(heat, { material: setup.materials.tinder, mass: tuning.tinderKilograms, area: 1 });
  join(heat, SPINDLE, TINDER, tuning.contactWattsPerKelvin);
  return { heat, strokeTick: null, ember: false, show: { strokes: 0, warmth: 0 } };
}

export function drawBow(drill: Drill, tuning: DrillTuning, context: TickContext): void {
  if (drill.ember || isUnderWay(drill.strokeTick, OUTDOOR_TICKS.bow, context.tick)) return;
  drill.show.strokes++;
  drill.strokeTick = context.tick;
  addFriction(drill.heat, SPINDLE, TINDER, tuning.strokeJoules);
  context.events.push({ kind: 'bowDrawn' });
}

export function stepDrill(
  drill: Drill,
  tuning: DrillTuning,
  { env, events, setup }: TickContext,
): void {
  if (drill.ember) return;
  const tinder = partAt(drill.heat, TINDER);
  tinder.h = tuning.lossWattsPerKelvin * coolingPace(env);
  step(drill.heat, TICK_SECONDS);
  drill.ember = tinder.ignited;
  drill.show.warmth = drill.ember
    ? 1
    : progress(tinder.T, env.ambientKelvin, setup.materials.tinder.ignition);
  if (drill.ember) events.push({ kind: 'emberCaught' });
}
