// The pan as a slot: the heat that comes through it, and what that does to each face.
import { GRID_MIDDLE } from '../../../engine/math/geometry.ts';
import { randomStream, seedFor } from '../../../engine/math/random.ts';
import type { Contact, Contacts } from '../../../sim/items/contact.ts';
import { placementOn } from '../../../sim/items/floor.ts';
import { type Food, is } from '../../../sim/items/food.ts';
import { addToHistory, countOf, foodOf, type Item } from '../../../sim/items/item.ts';
import { isInCup } from '../../../sim/items/liquid.ts';
import { freeSpot } from '../../../sim/items/seating.ts';
import { inAir, itemsIn } from '../../../sim/items/slot.ts';
import { patternOps } from '../../../sim/sources/burner.ts';
import { exposure } from '../../../sim/sources/pattern.ts';
import { splashJob } from '../../../sim/splash.ts';
import type { Scene, Slot, TickContext } from '../../../sim/state.ts';
import { changeOver, slotOf } from './burners.ts';
import { shareInCup, turnFilm, whyNotPour } from './film/film.ts';
import { laySmoke } from './flavours.ts';
import {
  type Cooktop,
  HOB_TICKS,
  type HobSetup,
  type HobState,
  panOf,
  PEAK_SHIMMER,
} from './state.ts';
import { browningShare, coolVessel, mediumKelvin, scorchingAt } from './vessel.ts';

export const LID_ON = 'The lid is on.';
/** How far from the middle one item by itself can go, in grid widths. */
const FURTHEST = 0.2;

export function drawPattern(hob: HobState, setup: HobSetup, context: TickContext): void {
  const [ops, seed] = [context.ops, seedFor(context.seed, 'hob')];
  const { held, kilograms, material, rimLoss, tilt } = panOf(hob, setup);
  const { pattern, heat, fat } = setup.tuning;
  const unevenness =
    heat.smoothingCapacity /
    (heat.smoothingCapacity + kilograms * context.setup.materials[material].c);
  // A liquid stirs itself, and is the same heat all through.
  const through = held > 0 ? { unevenness: 0, rimLoss: 0, tilt: 0 } : { unevenness, rimLoss, tilt };
  ops.push(...patternOps(hob, [hob.element], pattern, seed, context.setup.hotSpots, through));
  hob.edition++;
  if (hob.fat.flare === 0) return;
  // The hob's grid does not turn with the vessel's.
  const at = hob.turned ? { x: 1 - hob.fat.at.x, y: 1 - hob.fat.at.y } : hob.fat.at;
  const flare = { at, radius: fat.flareGrids, amount: fat.flareHeat, seed };
  ops.push({ kernel: 'splash', jobs: [splashJob(hob.element, { ...flare, field: 'heat' })] });
}

export function isFlickering(hob: HobState, setup: HobSetup): boolean {
  return panOf(hob, setup).breathes && hob.shimmer >= PEAK_SHIMMER;
}

function contactsOf(
  item: Item,
  food: Food,
  hob: HobState,
  setup: HobSetup,
  scene: Scene,
): Contacts | null {
  if (isInCup(item, food)) return null;
  const { tuning } = setup;
  const pan = panOf(hob, setup);
  const { touch, verb, h, upperShare, greasiness } = hob.butter ? tuning.media.butter : pan.medium;
  const kelvin = mediumKelvin(hob, setup);
  const wet: Contact = { medium: touch, verb: hob.level >= 1 ? verb : undefined, kelvin, h };
  if (touch === 'water') return [wet, wet];
  const lower: Contact = {
    ...wet,
    power: hob.level,
    browns: browningShare(hob, setup) + scorchingAt(kelvin, tuning),
    greases: greasiness * Math.max(0, tuning.heat.crispKelvin - kelvin),
    map: exposure(hob.edition, hob.element, tuning.pattern, () =>
      placementOn(pan.floor, item, food, hob.turned),
    ),
  };
  // A liquid stays wet on top.
  const power = food.film ? 0 : hob.level * upperShare;
  return [{ ...lower, ...(pan.held === 0 && inAir(scene)), power }, lower];
}

/** Many pieces are tossed, and come down somewhere else. It lets the air at the vessel. */
function toss(item: Item, hob: HobState, setup: HobSetup, context: TickContext): void {
  const { floor, held } = panOf(hob, setup);
  if (held > 0 || !is(foodOf(item, context), 'loose')) return;
  const random = randomStream(context.seed, `toss ${countOf(item, 'flips')}`);
  const { tossGrids, tossKelvin, flamelessToss } = setup.tuning.heat;
  const stray = (): number => random.between(-tossGrids, tossGrids);
  const fall = { x: GRID_MIDDLE.x + stray(), y: GRID_MIDDLE.y + stray() };
  const others = itemsIn(slotOf(hob), context).filter((other) => other !== item);
  item.at = freeSpot(floor, item, others, fall, context) ?? item.at;
  coolVessel(hob, tossKelvin * (setup.source?.flame ? 1 : flamelessToss));
  laySmoke(item, hob, setup);
  if (!isFlickering(hob, setup)) return;
  addToHistory(item, 'breaths');
  hob.show.breathTick = context.tick;
  context.events.push({ kind: 'wokBreathed' });
}

/** The second burner stands to the left of the first. */
function sideOf(hob: HobState, { second }: Cooktop): string {
  if (!second) return '';
  return hob === second ? 'left ' : 'right ';
}

export function panSlot(hob: HobState, cooktop: Cooktop, setup: HobSetup, scene: Scene): Slot {
  const { floor, medium, held } = panOf(hob, setup);
  return {
    id: slotOf(hob),
    where: `in the ${sideOf(hob, cooktop)}${medium.depth > 0 ? medium.name.toLowerCase() : 'pan'}`,
    arrivingTicks: HOB_TICKS.entering,
    leavingTicks: HOB_TICKS.leaving,
    arrivalEvent: 'foodIn',
    floor: itemsIn(slotOf(hob), scene).length > 1 ? floor : { ...floor, reach: FURTHEST },
    closed: hob.lidOn ? LID_ON : null,
    whyNotServe: 'Take it out of the pan first.',
    takesLiquids: true,
    refusal(item, food) {
      if (shareInCup(item, food) > 0) return whyNotPour(panOf(hob, setup), scene);
      if (is(food, 'dish')) return 'Its glass dish would crack in there.';
      if (is(food, 'slice') && medium.touch === 'water') return 'Bread would fall apart in water.';
      const isEmpty = medium.depth > 0 && held === 0;
      return isEmpty ? `That has no sides, so it holds no ${medium.name.toLowerCase()}.` : null;
    },
    contacts: (item, food) => contactsOf(item, food, hob, setup, scene),
    notice(what, item, context) {
      if (what === 'flipped') toss(item, hob, setup, context);
      if (what === 'flipped') turnFilm(item, setup, context);
      if (what === 'entered') changeOver(cooktop, hob, context);
      if (what === 'left') hob.lastOut = item.portion;
    },
  };
}
