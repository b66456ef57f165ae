import { seedFor } from '../../../engine/math/random.ts';
import type { CommandFor } from '../../../sim/commands.ts';
import { shapeJobs } from '../../../sim/cooking.ts';
import { refuse } from '../../../sim/events.ts';
import { type TickContext } from '../../../sim/state.ts';
import { sliceOutline } from '../../../foods/bread/loaf.ts';
import type { Slice, SlicePlace, ToasterSetup, ToasterState } from './state.ts';
import { newSliceHeat } from './warmth.ts';

const TOPPED = 'The toast has its topping on.';

export function moveSlice(slice: Slice, place: SlicePlace, tick: number): void {
  slice.place = place;
  slice.sinceTick = tick;
}

export function cutSlice(
  toaster: ToasterState,
  setup: ToasterSetup,
  id: string,
  context: TickContext,
): Slice {
  const bread = setup.breads[id]!;
  const seed = seedFor(context.seed, `slice ${toaster.slicesTaken++}`);
  toaster.slice = {
    bread: id,
    seed,
    place: 'loading',
    sinceTick: context.tick,
    upsideDown: false,
    flipped: false,
    topped: false,
    spreadOn: false,
    heat: newSliceHeat(setup.thermals, bread.startKelvin, context.env),
    doneness: { browning: 0, dryness: bread.startDryness, charred: 0 },
  };
  context.ops.push({
    kernel: 'shape',
    jobs: shapeJobs(toaster.faces, bread, sliceOutline(bread.loaf, seed)),
  });
  return toaster.slice;
}

function load(toaster: ToasterState, setup: ToasterSetup, id: string, context: TickContext): void {
  if (setup.startsBurnt) return refuse(context, 'That was the last slice.');
  if (!Object.hasOwn(setup.breads, id)) return refuse(context, 'That bread is not on the board.');
  if (toaster.slice?.place === 'slot' && toaster.leverDown) {
    return refuse(context, 'There is a slice in the toaster. Pop it first.');
  }
  if (toaster.slice?.topped) return refuse(context, TOPPED);
  if (toaster.slice) context.events.push({ kind: 'sliceBinned' });
  cutSlice(toaster, setup, id, context);
  context.events.push({ kind: 'breadTaken' });
}

function moveLever(toaster: ToasterState, down: boolean, context: TickContext): void {
  if (toaster.leverDown === down) return;
  toaster.leverDown = down;
  if (down) {
    context.events.push({ kind: 'leverDown' });
  } else if (toaster.slice?.place === 'slot') {
    moveSlice(toaster.slice, 'flying', context.tick);
    context.events.push({ kind: 'popped' });
  } else {
    context.events.push({ kind: 'leverUp' });
  }
}

function handleOnPlate(
  toaster: ToasterState,
  context: TickContext,
  handle: (slice: Slice) => void,
): void {
  if (toaster.slice?.place !== 'plate') return refuse(context, 'There is no slice on the plate.');
  if (toaster.slice.topped || toaster.slice.spreadOn) return refuse(context, TOPPED);
  handle(toaster.slice);
}

export function commandToaster(
  toaster: ToasterState,
  setup: ToasterSetup,
  command: CommandFor<'toaster'>,
  context: TickContext,
): void {
  switch (command.type) {
    case 'toaster.load':
      return load(toaster, setup, command.bread, context);
    case 'toaster.dial':
      if (toaster.dial !== command.level) context.events.push({ kind: 'dialTurned' });
      toaster.dial = command.level;
      return;
    case 'toaster.lever':
      return moveLever(toaster, command.down, context);
    case 'toaster.turn':
      return handleOnPlate(toaster, context, (slice) => {
        slice.upsideDown = !slice.upsideDown;
        context.events.push({ kind: 'sliceTurned' });
      });
    case 'toaster.flip':
      return handleOnPlate(toaster, context, (slice) => {
        slice.flipped = !slice.flipped;
        context.events.push({ kind: 'sliceTurned' });
      });
    case 'toaster.putBack':
      return handleOnPlate(toaster, context, (slice) => {
        moveSlice(slice, 'returning', context.tick);
        context.events.push({ kind: 'breadTaken' });
      });
  }
}
