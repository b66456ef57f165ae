import { seedFor } from '../../math/random.ts';
import type { CommandFor } from '../commands.ts';
import { shapeJobs } from '../cooking.ts';
import { refuse, type Surroundings } from '../station.ts';
import { sliceOutline } from './bread.ts';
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
  around: Surroundings,
): Slice {
  const bread = setup.breads[id]!;
  const seed = seedFor(around.seed, `slice ${toaster.slicesTaken++}`);
  toaster.slice = {
    bread: id,
    seed,
    place: 'loading',
    sinceTick: around.tick,
    upsideDown: false,
    flipped: false,
    topped: false,
    spreadOn: false,
    heat: newSliceHeat(setup.thermals, bread.startKelvin, around.env),
    doneness: { browning: 0, dryness: bread.startDryness, charred: 0 },
  };
  around.ops.push({
    kernel: 'shape',
    jobs: shapeJobs(toaster.faces, bread, sliceOutline(bread.loaf, seed)),
  });
  return toaster.slice;
}

function load(toaster: ToasterState, setup: ToasterSetup, id: string, around: Surroundings): void {
  if (setup.startsBurnt) return refuse(around, 'That was the last slice.');
  if (!Object.hasOwn(setup.breads, id)) return refuse(around, 'That bread is not on the board.');
  if (toaster.slice?.place === 'slot' && toaster.leverDown) {
    return refuse(around, 'There is a slice in the toaster. Pop it first.');
  }
  if (toaster.slice?.topped) return refuse(around, TOPPED);
  if (toaster.slice) around.events.push({ kind: 'sliceBinned' });
  cutSlice(toaster, setup, id, around);
  around.events.push({ kind: 'breadTaken' });
}

function moveLever(toaster: ToasterState, down: boolean, around: Surroundings): void {
  if (toaster.leverDown === down) return;
  toaster.leverDown = down;
  if (down) {
    around.events.push({ kind: 'leverDown' });
  } else if (toaster.slice?.place === 'slot') {
    moveSlice(toaster.slice, 'flying', around.tick);
    around.events.push({ kind: 'popped' });
  } else {
    around.events.push({ kind: 'leverUp' });
  }
}

function handleOnPlate(
  toaster: ToasterState,
  around: Surroundings,
  handle: (slice: Slice) => void,
): void {
  if (toaster.slice?.place !== 'plate') return refuse(around, 'There is no slice on the plate.');
  if (toaster.slice.topped || toaster.slice.spreadOn) return refuse(around, TOPPED);
  handle(toaster.slice);
}

export function commandToaster(
  toaster: ToasterState,
  setup: ToasterSetup,
  command: CommandFor<'toaster'>,
  around: Surroundings,
): void {
  switch (command.type) {
    case 'toaster.load':
      return load(toaster, setup, command.bread, around);
    case 'toaster.dial':
      if (toaster.dial !== command.level) around.events.push({ kind: 'dialTurned' });
      toaster.dial = command.level;
      return;
    case 'toaster.lever':
      return moveLever(toaster, command.down, around);
    case 'toaster.turn':
      return handleOnPlate(toaster, around, (slice) => {
        slice.upsideDown = !slice.upsideDown;
        around.events.push({ kind: 'sliceTurned' });
      });
    case 'toaster.flip':
      return handleOnPlate(toaster, around, (slice) => {
        slice.flipped = !slice.flipped;
        around.events.push({ kind: 'sliceTurned' });
      });
    case 'toaster.putBack':
      return handleOnPlate(toaster, around, (slice) => {
        moveSlice(slice, 'returning', around.tick);
        around.events.push({ kind: 'breadTaken' });
      });
  }
}
