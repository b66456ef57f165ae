import type { Outline } from '../../../engine/math/geometry.ts';
import { randomStream, seedFor } from '../../../engine/math/random.ts';
import { mean } from '../../../engine/math/scalar.ts';
import { cookJob } from '../../../sim/cooking.ts';
import { cuesOf, NO_CUES } from '../../../sim/cues.ts';
import { exposeJob, placement } from '../../../sim/sources/pattern.ts';
import { donenessIn, type Readings, type Watch, watchCooking } from '../../../sim/readings.ts';
import { newBurner, patternOps, stepBurner } from '../../../sim/sources/burner.ts';
import type { SurfaceAllocator, ToastOnPlate } from '../../../sim/station.ts';
import type { TickContext } from '../../../sim/state.ts';
import { sliceOutline } from '../../../foods/bread/loaf.ts';
import { burningOps } from './burnt.ts';
import { cutSlice, moveSlice } from './commands.ts';
import {
  DIAL_START,
  facesShownFirst,
  type Slice,
  type ToasterSetup,
  type ToasterState,
  TRAVEL_TICKS,
} from './state.ts';
import { sliceKelvin, stepSliceHeat, thawedShare } from './warmth.ts';

/** A slice never drops into quite the same spot twice: up to this many texels either way. */
const SEATING_PLAY_TEXELS = 1.5;

export function newToaster(
  setup: ToasterSetup,
  nextSurface: SurfaceAllocator,
  context: TickContext,
): ToasterState {
  const toaster: ToasterState = {
    faces: [nextSurface(), nextSurface()],
    elements: [nextSurface(), nextSurface()],
    dial: DIAL_START,
    leverDown: false,
    ...newBurner(setup.source, seedFor(context.seed, 'toaster source')),
    slice: null,
    slicesTaken: 0,
    cues: NO_CUES,
  };
  if (setup.startsBurnt) {
    cutSlice(toaster, setup, Object.keys(setup.breads)[0]!, context).place = 'plate';
    context.ops.push(...burningOps(toaster, seedFor(context.seed, 'burning')));
  }
  drawPattern(toaster, setup, context);
  return toaster;
}

function drawPattern(toaster: ToasterState, setup: ToasterSetup, context: TickContext): void {
  context.ops.push(...patternOps(toaster, toaster.elements, setup.gear.pattern, context.seed));
  if (toaster.slice?.place === 'slot') expose(toaster, setup, toaster.slice, context);
}

/** Gives each face the heat of the element that it now faces. */
function expose(
  toaster: ToasterState,
  setup: ToasterSetup,
  slice: Slice,
  context: TickContext,
): void {
  const random = randomStream(slice.seed, `seating ${slice.sinceTick}`);
  const play = (): number => random.between(-SEATING_PLAY_TEXELS, SEATING_PLAY_TEXELS);
  const at = placement(
    { x: slice.upsideDown !== slice.flipped, y: slice.upsideDown },
    play(),
    play(),
  );
  context.ops.push({
    kernel: 'expose',
    jobs: facesShownFirst(toaster, slice).map((face, side) =>
      exposeJob(face, toaster.elements[side]!, setup.gear.pattern, at),
    ),
  });
}

function travel(
  toaster: ToasterState,
  setup: ToasterSetup,
  slice: Slice,
  context: TickContext,
): void {
  if (slice.place === 'slot' || slice.place === 'plate') return;
  if (context.tick - slice.sinceTick < TRAVEL_TICKS[slice.place]) return;
  if (slice.place === 'flying') {
    moveSlice(slice, 'plate', context.tick);
    context.events.push({ kind: 'landed' });
  } else {
    expose(toaster, setup, slice, context);
    moveSlice(slice, 'slot', context.tick);
    context.events.push({ kind: 'sliceSeated' });
  }
}

export function stepToaster(
  toaster: ToasterState,
  setup: ToasterSetup,
  context: TickContext,
): void {
  if (stepBurner(toaster, toaster.leverDown ? toaster.dial : 0, context))
    drawPattern(toaster, setup, context);
  const { slice } = toaster;
  if (!slice) return;
  travel(toaster, setup, slice, context);

  // With the lever up, a slice rides clear of wires that may still be glowing.
  const received = slice.place === 'slot' && toaster.leverDown ? toaster.output : 0;
  stepSliceHeat(slice.heat, setup.thermals, received, context.env);
  if (received > 0) {
    const bread = setup.breads[slice.bread]!;
    const cooking = received * thawedShare(slice.heat);
    context.ops.push({
      kernel: 'cook',
      jobs: toaster.faces.map((face) => cookJob(face, bread, context.cooking, cooking)),
    });
  }
  toaster.cues = cuesOf(slice.doneness, sliceKelvin(slice.heat), received > 0);
}

export function toastOnPlate(toaster: ToasterState, setup: ToasterSetup): ToastOnPlate | null {
  const { slice } = toaster;
  if (slice?.place !== 'plate') return null;
  let outline: Outline | undefined;
  return {
    slice,
    face: facesShownFirst(toaster, slice)[0],
    // Most who ask want only the face.
    get outline() {
      return (outline ??= sliceOutline(setup.breads[slice.bread]!.loaf, slice.seed));
    },
  };
}

export function toasterWatches(toaster: ToasterState, setup: ToasterSetup): Watch[] {
  const { slice } = toaster;
  if (!slice) return [];
  const [shown, hidden] = facesShownFirst(toaster, slice);
  const inView = slice.place === 'plate' || (slice.place === 'slot' && setup.gear.glassSides);
  return [...watchCooking(shown, inView), ...watchCooking(hidden, false)];
}

export function senseToaster(
  { slice, faces }: ToasterState,
  _: ToasterSetup,
  readings: Readings,
): void {
  // Readings that arrive while a slice is loading were taken of the slice before it.
  if (!slice || slice.place === 'loading') return;
  const sides = faces.flatMap((face) => donenessIn(readings, face) ?? []);
  slice.doneness = {
    browning: mean(sides.map((side) => side.browning)),
    dryness: mean(sides.map((side) => side.dryness)),
    charred: mean(sides.map((side) => side.charred)),
  };
}
