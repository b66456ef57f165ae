import { circle } from '../../math/geometry.ts';
import { seedFor } from '../../math/random.ts';
import { cookJob, shapeJobs } from '../cooking.ts';
import { cuesOf, NO_CUES } from '../cues.ts';
import { exposeJob, placement } from '../heat-map.ts';
import { donenessIn, type Readings, type Watch, watchCooking } from '../readings.ts';
import { newBurner, patternOps, stepBurner } from '../sources/burner.ts';
import type { SurfaceAllocator, Surroundings } from '../station.ts';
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
  around: Surroundings,
): void {
  const at = placement({ x: tray.turned, y: tray.turned });
  around.ops.push({ kernel: 'expose', jobs: [exposeJob(surface, element, box.pattern, at)] });
}

function drawPattern(oven: OvenState, setup: OvenSetup, around: Surroundings): void {
  around.ops.push(
    ...patternOps(oven, [oven.element], setup.box.pattern, seedFor(around.seed, 'oven')),
  );
  exposeTray(oven, setup, around);
}

export function newOven(
  setup: OvenSetup,
  nextSurface: SurfaceAllocator,
  around: Surroundings,
): OvenState {
  const { food } = setup;
  const doneness = { browning: 0, dryness: food.startDryness, charred: 0 };
  const oven: OvenState = {
    surface: nextSurface(),
    element: nextSurface(),
    dial: 0,
    doorOpen: false,
    doorTick: null,
    ...newBurner(setup.source, seedFor(around.seed, 'oven source')),
    heat: newOvenHeat(around.env),
    tray: { place: 'bench', sinceTick: 0, turned: false, turnedTick: null, doneness },
    cues: NO_CUES,
  };
  const outlines = food.pieces.map((piece) => circle(piece, piece.radius));
  around.ops.push({ kernel: 'shape', jobs: shapeJobs([oven.surface], food, ...outlines) });
  drawPattern(oven, setup, around);
  return oven;
}

function travel(tray: Tray, around: Surroundings): void {
  if (tray.place !== 'entering' && tray.place !== 'leaving') return;
  if (around.tick - tray.sinceTick < TRAY_TRAVEL_TICKS[tray.place]) return;
  moveTray(tray, tray.place === 'entering' ? 'oven' : 'bench', around.tick);
  around.events.push({ kind: 'traySet' });
}

export function stepOven(oven: OvenState, setup: OvenSetup, around: Surroundings): void {
  const { tray } = oven;
  if (stepBurner(oven, oven.dial, around)) drawPattern(oven, setup, around);
  travel(tray, around);
  stepOvenHeat(oven, setup.box, around.env);

  const received = tray.place === 'oven' ? heatInside(oven, setup.box) : 0;
  if (received > 0) {
    around.ops.push({
      kernel: 'cook',
      jobs: [cookJob(oven.surface, setup.food, around.cooking, received)],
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
