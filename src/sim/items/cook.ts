// The one function that cooks: contacts → heat maps → the inside → dry → brown.
import type { Job } from '../../engine/fields/ops.ts';
import { amountOf, shareOf } from '../../engine/math/fixed.ts';
import { mean } from '../../engine/math/scalar.ts';
import { boilingPointAt } from '../../heat/core.ts';
import { TICK_SECONDS } from '../clock.ts';
import { cuesOf, type FaceReading } from '../cues.ts';
import type { TickContext } from '../state.ts';
import { type Cooking, through } from '../tuning.ts';
import type { Contact, Contacts } from './contact.ts';
import { type Food, is } from './food.ts';
import { corePeak, faceKelvin, meanKelvin, stepInside, thawedShare } from './inside.ts';
import { bareSides, foodOf, type Item } from './item.ts';
import { insidesOf, piecewiseOps } from './pieces.ts';
import { shadeOps, soakOps } from './touching.ts';

type BySide = readonly [front: Contact, back: Contact];

export function cookJob(
  surface: number,
  food: Food,
  cooking: Cooking,
  power: number,
  browns: number,
  ticks: number,
): Job<'cook'> {
  const dose = power * TICK_SECONDS;
  return {
    surface,
    ticks,
    drying: amountOf(dose * cooking.dryingRate * food.drying),
    browning: amountOf(dose * cooking.browningRate * (food.sugar * browns)),
    wetPace: shareOf(cooking.wetPace),
  };
}

function cookFaces(
  item: Item,
  food: Food,
  contacts: BySide,
  ticks: number,
  context: TickContext,
): void {
  const thawed = thawedShare(item.inside, food);
  const jobs: Job<'cook'>[] = [];
  for (const side of bareSides(food)) {
    const { map, power = 0, browns = 1 } = contacts[side];
    if (!map) continue;
    const face = item.faces[side];
    if (item.mapped[side] !== map.edition)
      context.ops.push(
        map.lay(face),
        ...piecewiseOps(item, [face], food),
        ...shadeOps(item, side, context),
      );
    item.mapped[side] = map.edition;
    if (power > 0)
      jobs.push(cookJob(face, food, context.setup.cooking, power * thawed, browns, ticks));
  }
  if (jobs.length > 0) context.ops.push({ kernel: 'cook', jobs });
}

/** Food smells of the side that is getting the heat, or of both if they get the same. */
function smeltOf({ doneness }: Item, food: Food, [front, back]: BySide): FaceReading {
  const lead = (front.power ?? 0) - (back.power ?? 0);
  if (lead !== 0 || is(food, 'dish')) return doneness[lead < 0 ? 1 : 0];
  const both = (key: keyof FaceReading): number => mean(doneness.map((side) => side[key]));
  return { browning: both('browning'), dryness: both('dryness'), charred: both('charred') };
}

/** Gives a verb all the cooking that the item's other verbs do not account for. */
function credit(verb: string, item: Item, food: Food, seconds: number): void {
  let browning = mean(item.doneness.map((side) => side.browning));
  let warming = corePeak(item.inside.peaks) - food.startKelvin;
  for (const [other, progress] of Object.entries(item.cooked)) {
    if (other === verb) continue;
    browning -= progress.browning;
    warming -= progress.warming;
  }
  item.cooked[verb] = { seconds: (item.cooked[verb]?.seconds ?? 0) + seconds, browning, warming };
}

/** What can be seen, felt and smelt of it, in place of a thermometer. */
function showSigns(
  item: Item,
  food: Food,
  contacts: BySide,
  seconds: number,
  cooking: Cooking,
): void {
  const kelvin = meanKelvin(item.inside);
  const heating = contacts.find(({ verb }) => verb !== undefined);
  if (heating?.verb) credit(heating.verb, item, food, seconds);
  item.firmness = Math.max(item.firmness, through(kelvin, cooking.firmingKelvin));
  item.juice = Math.max(item.juice, through(kelvin - food.throughKelvin, cooking.juiceKelvin));
  item.beads = heating
    ? through(kelvin, cooking.beadingKelvin)
    : Math.max(0, item.beads - seconds / cooking.restingSeconds);
  item.grease = Math.min(
    1,
    item.grease + mean(contacts.map(({ greases = 0 }) => greases)) * seconds,
  );
  const skinKelvin = Math.max(faceKelvin(item.inside, 0), faceKelvin(item.inside, 1));
  const inFlame = contacts.some(({ medium, power }) => medium === 'flame' && power);
  const cues = cuesOf(
    smeltOf(item, food, contacts),
    inFlame ? Infinity : skinKelvin,
    Boolean(heating),
    cooking.cues,
  );
  item.cues = is(food, 'dish') ? { ...cues, steam: 0 } : cues;
}

/** Takes an item through some ticks against its contacts. */
export function cookItem(
  item: Item,
  [upper, lower]: Contacts,
  ticks: number,
  context: TickContext,
): void {
  const food = foodOf(item, context);
  const contacts: BySide = item.flipped ? [lower, upper] : [upper, lower];
  const boilingKelvin = boilingPointAt(context.env.altitudeMetres);
  for (const [inside, body] of insidesOf(item, food))
    stepInside(inside, body, contacts, boilingKelvin, ticks);
  cookFaces(item, food, contacts, ticks, context);
  context.ops.push(...soakOps(item, contacts, ticks, context));
  showSigns(item, food, contacts, ticks * TICK_SECONDS, context.setup.cooking);
}
