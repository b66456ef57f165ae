import { randomStream, seedFor } from '../../math/random.ts';
import { mean } from '../../math/scalar.ts';
import { TICK_SECONDS } from '../clock.ts';
import { cookJob } from '../cooking.ts';
import { cuesOf, NO_CUES } from '../cues.ts';
import { emitJob, exposeJob, placement } from '../heat-map.ts';
import type { Readings, SurfaceAllocator, Surroundings, Watch } from '../station.ts';
import { moveSlice } from './commands.ts';
import {
  DIAL_START,
  facesShownFirst,
  type Slice,
  type ToasterSetup,
  type ToasterState,
  TRAVEL_TICKS,
} from './state.ts';

/** A slice never drops into quite the same spot twice: up to this many texels either way. */
const SEATING_PLAY_TEXELS = 1.5;
const ROOM_KELVIN = 293.15;
const KELVIN_PER_SECOND_PER_OUTPUT = 2.2;
const HOTTEST_SLICE_KELVIN = 373.15;
const COOLING_SECONDS = 28;

export function newToaster(
  setup: ToasterSetup,
  nextSurface: SurfaceAllocator,
  around: Surroundings,
): ToasterState {
  const faces = [nextSurface(), nextSurface()] as const;
  const elements = [nextSurface(), nextSurface()] as const;
  around.ops.push({
    kernel: 'emit',
    jobs: elements.map((surface, side) =>
      emitJob(surface, setup.gear.pattern, seedFor(around.seed, `element ${side}`)),
    ),
  });
  return {
    faces,
    elements,
    dial: DIAL_START,
    leverDown: false,
    output: 0,
    slice: null,
    slicesTaken: 0,
    cues: NO_CUES,
  };
}

/** Gives each face the heat of the element that it now faces. */
function seat(
  toaster: ToasterState,
  setup: ToasterSetup,
  slice: Slice,
  around: Surroundings,
): void {
  const random = randomStream(slice.seed, `seating ${slice.sinceTick}`);
  const play = (): number => random.between(-SEATING_PLAY_TEXELS, SEATING_PLAY_TEXELS);
  const at = placement(
    { x: slice.upsideDown !== slice.flipped, y: slice.upsideDown },
    play(),
    play(),
  );
  around.ops.push({
    kernel: 'expose',
    jobs: facesShownFirst(toaster, slice).map((face, side) =>
      exposeJob(face, toaster.elements[side]!, setup.gear.pattern, at),
    ),
  });
  moveSlice(slice, 'slot', around.tick);
  around.events.push({ kind: 'sliceSeated' });
}

function travel(
  toaster: ToasterState,
  setup: ToasterSetup,
  slice: Slice,
  around: Surroundings,
): void {
  if (slice.place === 'slot' || slice.place === 'plate') return;
  if (around.tick - slice.sinceTick < TRAVEL_TICKS[slice.place]) return;
  if (slice.place === 'flying') {
    moveSlice(slice, 'plate', around.tick);
    around.events.push({ kind: 'landed' });
  } else {
    seat(toaster, setup, slice, around);
  }
}

export function stepToaster(
  toaster: ToasterState,
  setup: ToasterSetup,
  around: Surroundings,
): void {
  toaster.output = toaster.leverDown ? toaster.dial : 0;
  const { slice } = toaster;
  if (!slice) return;
  travel(toaster, setup, slice, around);

  const received = slice.place === 'slot' ? toaster.output : 0;
  if (received > 0) {
    const bread = setup.breads[slice.bread]!;
    around.ops.push({
      kernel: 'cook',
      jobs: toaster.faces.map((face) => cookJob(face, bread, around.cooking, received)),
    });
  }
  const warming =
    received * KELVIN_PER_SECOND_PER_OUTPUT - (slice.kelvin - ROOM_KELVIN) / COOLING_SECONDS;
  slice.kelvin = Math.min(slice.kelvin + warming * TICK_SECONDS, HOTTEST_SLICE_KELVIN);
  toaster.cues = cuesOf(slice.doneness, slice.kelvin, received > 0);
}

export function toasterWatches(toaster: ToasterState, setup: ToasterSetup): Watch[] {
  const { slice } = toaster;
  if (!slice) return [];
  const [shown, hidden] = facesShownFirst(toaster, slice);
  const inView = slice.place === 'plate' || (slice.place === 'slot' && setup.gear.glassSides);
  return [
    { surface: shown, onShow: inView },
    { surface: hidden, onShow: false },
  ];
}

export function senseToaster({ slice, faces }: ToasterState, readings: Readings): void {
  // Readings that arrive while a slice is loading were taken of the slice before it.
  if (!slice || slice.place === 'loading') return;
  const sides = faces.flatMap((face) => readings[face]?.doneness ?? []);
  slice.doneness = {
    browning: mean(sides.map((side) => side.browning)),
    dryness: mean(sides.map((side) => side.dryness)),
    charred: mean(sides.map((side) => side.charred)),
  };
}
