// lever and dial → source → the wires on each side of the slot.
import { randomStream, seedFor } from '../../engine/math/random.ts';
import type { Placement } from '../../engine/fields/parity/cases/draws.ts';
import type { Contact } from '../../sim/items/contact.ts';
import { type Food, is } from '../../sim/items/food.ts';
import { addToHistory, browningOf, countOf, type Item, mirroringOf } from '../../sim/items/item.ts';
import { itemsIn, itemsLyingIn, topOf } from '../../sim/items/slot.ts';
import { noteHeat } from '../../sim/items/turning.ts';
import { newBurner, patternOps, stepBurner } from '../../sim/sources/burner.ts';
import { exposure, placement } from '../../sim/sources/pattern.ts';
import type { Scene, Slot, StationRules, TickContext } from '../../sim/state.ts';
import { takeSurface } from '../../sim/surfaces.ts';
import { looksOf } from '../../sim/variation.ts';
import { obey } from './commands.ts';
import {
  DIAL,
  SLOT,
  type ToasterPercept,
  type ToasterSetup,
  type ToasterState,
  TRAVEL_TICKS,
} from './state.ts';

function drawPattern(toaster: ToasterState, { gear }: ToasterSetup, context: TickContext): void {
  const { ops, seed, setup } = context;
  ops.push(...patternOps(toaster, toaster.elements, gear.pattern, seed, setup.hotSpots));
  toaster.edition++;
}

function create(setup: ToasterSetup, context: TickContext): ToasterState {
  const toaster: ToasterState = {
    elements: [takeSurface('pattern', context), takeSurface('pattern', context)],
    edition: 0,
    dial: DIAL.start,
    leverDown: false,
    ...newBurner(setup.source, seedFor(context.seed, 'toaster source')),
    lastOut: null,
  };
  drawPattern(toaster, setup, context);
  return toaster;
}

/** Whether a slice is held down between the wires. */
export function isToasting({ leverDown }: ToasterState, scene: Scene): boolean {
  return leverDown && itemsLyingIn(SLOT, scene).length > 0;
}

/** Why the slot would not take this even if it were empty. */
export function whyNotToast(item: Item, food: Food, scene: Scene): string | null {
  if (!is(food, 'slice')) return `The slot is for bread, and would not give the ${food.noun} back.`;
  if (itemsIn(topOf(item), scene).length > 0) return 'The toast has its topping on.';
  return item.coats.length > 0 ? 'What is spread on it would run into the toaster.' : null;
}

function seatingOf(slice: Item, playTexels: number): Placement {
  const random = randomStream(slice.seed, `seating ${slice.arrivalTick - TRAVEL_TICKS.loading}`);
  const play = (): number => random.between(-playTexels, playTexels);
  return placement(mirroringOf(slice), play(), play());
}

/** With the lever up, a slice rides clear of wires that may still be glowing. */
function powerOf({ leverDown, output }: ToasterState, { gear }: ToasterSetup): number {
  return leverDown ? output * gear.wallGain : 0;
}

function stepToaster(toaster: ToasterState, setup: ToasterSetup, context: TickContext): void {
  if (stepBurner(toaster, toaster.leverDown ? toaster.dial : 0, context))
    drawPattern(toaster, setup, context);
  const power = powerOf(toaster, setup);
  if (power === 0) return;
  for (const slice of itemsLyingIn(SLOT, context)) {
    noteHeat(slice, 'toast', slice.turned, power);
    slice.history['lastToasterPower'] = power;
  }
}

/** Where it stands in a long toaster, or last stood, counted from the lever's end. */
export const placeOf = (slice: Item): number => countOf(slice, 'toasterPlace');

function takePlace(slice: Item, scene: Scene): void {
  const taken = itemsIn(SLOT, scene)
    .filter((other) => other !== slice)
    .map(placeOf);
  let place = 0;
  while (taken.includes(place)) place++;
  slice.history['toasterPlace'] = place;
}

export function isFull({ places }: ToasterSetup, scene: Scene): boolean {
  return itemsIn(SLOT, scene).length >= places;
}

function slotOf(toaster: ToasterState, setup: ToasterSetup, scene: Scene): Slot {
  const { gear, tuning } = setup;
  // Each place of a long toaster has its own catch, so the lever shuts none of them.
  const isLong = setup.places > 1;
  const power = powerOf(toaster, setup);
  const facing = (element: number, slice: Item): Contact => ({
    medium: 'radiance',
    kelvin: scene.kitchen.env.ambientKelvin + power * tuning.kelvinPerOutput,
    h: tuning.h,
    verb: power > 0 ? 'toast' : undefined,
    power,
    map: exposure(toaster.edition, element, gear.pattern, () =>
      seatingOf(slice, tuning.seatingPlayTexels),
    ),
  });
  return {
    id: SLOT,
    where: 'in the toaster',
    arrivingTicks: TRAVEL_TICKS.loading,
    leavingTicks: TRAVEL_TICKS.flying,
    arrivalEvent: 'sliceSeated',
    closed:
      !isLong && isToasting(toaster, scene)
        ? 'There is a slice in the toaster. Pop it first.'
        : null,
    whyNotServe: 'There is a slice in the toaster.',
    whyNotStack: 'Nothing will stay on a slice that is standing in a toaster.',
    hidden: !gear.glassSides,
    refusal: (item, food) =>
      whyNotToast(item, food, scene) ??
      (isFull(setup, scene)
        ? `The toaster takes ${isLong ? 'four slices' : 'one slice'} at a time.`
        : null),
    contacts: (slice) => [facing(toaster.elements[0], slice), facing(toaster.elements[1], slice)],
    notice(what, slice, context) {
      if (what === 'left') toaster.lastOut = slice.id;
      // The lever comes up with the last slice, even one whose customer has gone.
      if (
        what === 'left' &&
        (isLong || context.kitchen.rail) &&
        itemsIn(SLOT, context).length === 0
      )
        toaster.leverDown = false;
      if (what !== 'entered') return;
      if (isLong) takePlace(slice, context);
      addToHistory(slice, 'slotted');
      slice.history['slottedAtBrowning'] = browningOf(slice);
    },
  };
}

export const RULES: StationRules<ToasterSetup, ToasterState, ToasterPercept> = {
  id: 'toaster',
  create,
  obey,
  step: stepToaster,
  slots: (toaster, setup, scene) => [slotOf(toaster, setup, scene)],
  perceive: (_, { gear, places }) => ({ looks: looksOf(gear), places }),
};
