import { circle } from '../../../engine/math/geometry.ts';
import { seedFor } from '../../../engine/math/random.ts';
import { cookJob, shapeJobs } from '../../../sim/cooking.ts';
import { cuesOf, NO_CUES } from '../../../sim/cues.ts';
import { exposeJob, placement } from '../../../sim/sources/pattern.ts';
import { donenessIn, type Readings, type Watch, watchCooking } from '../../../sim/readings.ts';
import { newBurner, patternOps, stepBurner } from '../../../sim/sources/burner.ts';
import type { SurfaceAllocator, TickContext } from '../../../sim/station.ts';
import {
  type OvenSetup,
  type OvenState,
  type Tray,
  type TrayPlace,
  TRAY_TRAVEL_TICKS,
} from './state.ts';
import { foodKelvin, heatInside, newOvenHeat, stepOvenHeat } from './warmth.ts';

export function moveTray(tray: Tray, place: TrayPlace, tick: number): void {
  tray.place = place;
  tray.sinceTick = tick;
}

/** Gives the food the heat of the part of the oven that it now lies in. */
export function exposeTray(
  { surface, element, tray }: OvenState,
  { box }: OvenSetup,
  context: TickContext,
): void {
  const at = placement({ x: tray.turned, y: tray.turned });
  context.ops.push({ kernel: 'expose', jobs: [exposeJob(surface, element, box.pattern, at)] });
}

function drawPattern(oven: OvenState, setup: OvenSetup, context: TickContext): void {
  context.ops.push(
    ...patternOps(oven, [oven.element], setup.box.pattern, seedFor(context.seed, 'oven')),
  );
  exposeTray(oven, setup, context);
}

export function newOven(
  setup: OvenSetup,
  nextSurface: SurfaceAllocator,
  context: TickContext,
): OvenState {
  const { food } = setup;
  const doneness = { browning: 0, dryness: food.startDryness, charred: 0 };
  const oven: OvenState = {
    surface: nextSurface(),
    element: nextSurface(),
    dial: 0,
    doorOpen: false,
    doorTick: null,
    ...newBurner(setup.source, seedFor(context.seed, 'oven source')),
    heat: newOvenHeat(context.env),
    tray: { place: 'bench', sinceTick: 0, turned: false, turnedTick: null, doneness },
    cues: NO_CUES,
  };
  const outlines = food.pieces.map((piece) => circle(piece, piece.radius));
  context.ops.push({ kernel: 'shape', jobs: shapeJobs([oven.surface], food, ...outlines) });
  drawPattern(oven, setup, context);
  return oven;
}

function travel(tray: Tray, context: TickContext): void {
  if (tray.place !== 'entering' && tray.place !== 'leaving') return;
  if (context.tick - tray.sinceTick < TRAY_TRAVEL_TICKS[tray.place]) return;
  moveTray(tray, tray.place === 'entering' ? 'oven' : 'bench', context.tick);
  context.events.push({ kind: 'traySet' });
}

export function stepOven(oven: OvenState, setup: OvenSetup, context: TickContext): void {
  const { tray } = oven;
  if (stepBurner(oven, oven.dial, context)) drawPattern(oven, setup, context);
  travel(tray, context);
  stepOvenHeat(oven, setup.box, context.env);

  const received = tray.place === 'oven' ? heatInside(oven, setup.box) : 0;
  if (received > 0) {
    context.ops.push({
      kernel: 'cook',
      jobs: [cookJob(oven.surface, setup.food, context.cooking, received)],
    });
  }
  oven.cues = cuesOf(tray.doneness, foodKelvin(oven), received > 0);
}

export function ovenWatches({ surface }: OvenState): Watch[] {
  return watchCooking(surface, true);
}

export function senseOven({ tray, surface }: OvenState, _: OvenSetup, readings: Readings): void {
  tray.doneness = donenessIn(readings, surface) ?? tray.doneness;
}
