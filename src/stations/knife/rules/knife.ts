import { GLANCE_CELLS_ACROSS } from '../../../engine/fields/layout.ts';
import { clearOp } from '../../../engine/fields/ops.ts';
import { addPart, celsius, createState, HEAT_MATERIALS, partAt, step } from '../../../heat/core.ts';
import { AMOUNT_ONE, readingOf, shareOf } from '../../../engine/math/fixed.ts';
import { lerp, progress } from '../../../engine/math/scalar.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../sim/clock.ts';
import { NO_CUES } from '../../../sim/cues.ts';
import { pictureIn, type Readings, summaryIn, type Watch } from '../../../sim/readings.ts';
import type { SurfaceAllocator, ToastOnPlate } from '../../../sim/station.ts';
import type { TickContext } from '../../../sim/state.ts';
import { sliceKelvin } from '../../toaster/rules/warmth.ts';
import { angleFor, dipMass, workAt, yieldOf } from './blade.ts';
import { noRind } from './rind.ts';
import type { KnifeSetup, KnifeState, Spread } from './state.ts';

const JAR = 0;
const JAR_KILOGRAMS = 0.25;
const JAR_SQUARE_METRES = 0.024;
/** Seconds of the jar's time in a second of play. Fridge butter takes minutes to soften. */
const JAR_TIME_SCALE = 5;

const START_ANGLE = 0.4;
const SETTLING_INTERVAL_TICKS = 2;
/** The most of a difference that can cross an edge in one step without ringing. */
const FASTEST_LEVELLING = 0.2;
const MELTING_KELVIN = [celsius(33), celsius(70)] as const;
/** The thickness that melts in a second on hot toast. */
const MELTING_RATE = 0.035;
const SPEED_SMOOTHING = 0.15;
const CHAR_HEARD_FROM = 0.65;

export function newKnife(
  setup: KnifeSetup,
  nextSurface: SurfaceAllocator,
  context: TickContext,
): KnifeState {
  const heat = createState({ ambient: context.env.ambientKelvin });
  if (setup.spread) {
    const { material, startKelvin } = setup.spread;
    addPart(heat, {
      material: HEAT_MATERIALS[material],
      mass: JAR_KILOGRAMS,
      T: startKelvin,
      area: JAR_SQUARE_METRES,
    });
  }
  return {
    blade: nextSurface(),
    plate: nextSurface(),
    scratch: nextSurface(),
    tool: setup.tool,
    drawerOpen: false,
    drawerTick: null,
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
    work: 'spreading',
    crossed: 0,
    speed: 0,
    charUnder: 0,
    sliceSeed: null,
    rind: noRind(),
    heat,
    cues: NO_CUES,
  };
}

/** Sets the gauge from the temperatures of the spread and the toast. */
export function feelSpread(
  knife: KnifeState,
  { spread, cutlery, handling }: KnifeSetup,
  context: TickContext,
): void {
  if (spread && knife.tool !== null) {
    const toastKelvin = context.slice ? sliceKelvin(context.slice.heat) : context.env.ambientKelvin;
    const needed = yieldOf(spread, partAt(knife.heat, JAR).T, toastKelvin, handling);
    knife.yieldAngle = angleFor(needed, cutlery[knife.tool]!, handling);
  }
  knife.work = workAt(knife.angle, knife.yieldAngle);
}

/** A new slice comes with a clean blade and a clean plate. */
function washUp(knife: KnifeState, context: TickContext): void {
  context.ops.push(clearOp([knife.blade, knife.plate]));
  Object.assign(knife.rind, noRind());
  knife.dipped = 0;
  knife.sliceSeed = null;
}

function settleSpread(
  { plate, scratch }: KnifeState,
  spread: Spread,
  { slice, face }: ToastOnPlate,
  context: TickContext,
): void {
  if (spread.runniness > 0) {
    const rate = shareOf(Math.min(spread.runniness, 1) * FASTEST_LEVELLING);
    context.ops.push(
      {
        kernel: 'level',
        jobs: [{ surface: scratch, slice: face, plate, rate, film: readingOf(spread.film) }],
      },
      {
        kernel: 'settle',
        jobs: [
          { surface: face, source: scratch, onFood: 1 },
          { surface: plate, source: scratch, onFood: 0 },
        ],
      },
    );
  }
  const warmth = progress(sliceKelvin(slice.heat), ...MELTING_KELVIN);
  const melting = readingOf(warmth * MELTING_RATE * SETTLING_INTERVAL_TICKS * TICK_SECONDS);
  if (spread.soak > 0 && melting > 0) {
    context.ops.push({
      kernel: 'melt',
      jobs: [{ surface: face, melting, capacity: readingOf(spread.soak) }],
    });
  }
}

export function stepKnife(knife: KnifeState, setup: KnifeSetup, context: TickContext): void {
  if (knife.sliceSeed !== null && knife.sliceSeed !== context.slice?.seed) washUp(knife, context);
  step(knife.heat, TICK_SECONDS * JAR_TIME_SCALE);
  feelSpread(knife, setup, context);
  knife.speed = lerp(knife.speed, knife.crossed * TICKS_PER_SECOND, SPEED_SMOOTHING);
  knife.crossed = 0;

  const settles = context.slice?.spreadOn && context.tick % SETTLING_INTERVAL_TICKS === 0;
  const toast = settles ? context.toastOnPlate() : null;
  if (toast && setup.spread) settleSpread(knife, setup.spread, toast, context);
}

export function knifeWatches(knife: KnifeState, _: KnifeSetup, context: TickContext): Watch[] {
  const load: Watch = { surface: knife.blade, field: 'spread', onShow: false };
  const face = context.toastOnPlate()?.face;
  if (face === undefined) return [load];
  return [
    load,
    ...(['browning', 'spread', 'soaked'] as const).map((field) => ({
      surface: face,
      field,
      onShow: true,
    })),
  ];
}

export function senseKnife(
  knife: KnifeState,
  setup: KnifeSetup,
  readings: Readings,
  context: TickContext,
): void {
  const held = summaryIn(readings, knife.blade, 'spread')?.mean ?? 0;
  knife.load =
    knife.tool === null
      ? 0
      : (held * AMOUNT_ONE) / Math.max(dipMass(setup.cutlery[knife.tool]!), 1);

  const face = context.toastOnPlate()?.face;
  const column = Math.floor(knife.at.x * GLANCE_CELLS_ACROSS);
  const row = Math.floor(knife.at.y * GLANCE_CELLS_ACROSS);
  const overGrid = face !== undefined && column >= 0 && column < GLANCE_CELLS_ACROSS;
  const under = overGrid
    ? pictureIn(readings, face, 'browning')?.[row * GLANCE_CELLS_ACROSS + column]
    : null;
  // Off the edge, the blade is still working at what it was last over.
  if (typeof under === 'number')
    knife.charUnder = progress(under, CHAR_HEARD_FROM, context.cooking.charFrom);
}
