// Hot cheese slumps, runs and blisters wherever it is, and stops as it cools.
import { GRID_SIZE } from '../../engine/fields/layout.ts';
import { AMOUNT_ONE, amountOf, FACTOR_ONE, shareOf } from '../../engine/math/fixed.ts';
import { decay } from '../../engine/math/decay.ts';
import { circle, GRID_MIDDLE } from '../../engine/math/geometry.ts';
import { randomStream } from '../../engine/math/random.ts';
import { celsius } from '../../heat/core.ts';
import { TICK_SECONDS } from '../clock.ts';
import { splashJob } from '../splash.ts';
import type { TickContext } from '../state.ts';
import { through } from '../tuning.ts';
import type { Contacts } from './contact.ts';
import { flowOps } from './film.ts';
import type { Food, Melt } from './food.ts';
import { faceKelvin, meanKelvin } from './inside.ts';
import { addToHistory, countOf, foodOf, type Item, sidesOf, upperFace } from './item.ts';
import { FILM, followFilm, newFilm, outlinesUnder, shredOp, type Size } from './shreds.ts';

const MELTING_TICKS = 6;
const REFERENCE_KELVIN = celsius(70);
const KILOJOULES_PER_MOLE_KELVIN = 0.008314;
/** With less fluidity than this, it has set. */
const SET_BELOW = 0.02;
/** The depth of a film that is a metre thick. */
const DEPTH_PER_METRE = 32;
const STRIDES = [1, 2, 3];
const OPEN_GROUND = [circle(GRID_MIDDLE, 0.46)];
// The limits that the kernel states.
const MOST_SWELLING = 0.25;
const THINNEST_LACE = 1 / 64;

/** By Arrhenius's law, up to 1. */
export function fluidityAt(kelvin: number, { fluidity, activation }: Melt): number {
  const barrier = (activation / KILOJOULES_PER_MOLE_KELVIN) * (1 / kelvin - 1 / REFERENCE_KELVIN);
  return Math.min(barrier > 0 ? fluidity * decay(barrier) : fluidity / decay(-barrier), 1) || 0;
}

/** How far it has lost its shape, 0..1. */
export function meltedOf(item: Item): number {
  return Math.min(countOf(item, 'melted'), 1);
}

/** How many bubbles have risen in it. */
export function bubblesIn(item: Item): number {
  return Math.floor(countOf(item, 'bubbles'));
}

export function slabOf({ room, thicknessMetres }: Food): Size {
  const [length, breadth] = [2 * room.x * GRID_SIZE, 2 * room.y * GRID_SIZE];
  return { length, breadth, depth: thicknessMetres * DEPTH_PER_METRE };
}

/** Shreds have had a film since the first fell. A slab gets one when it starts to run. */
function filmOf(item: Item, food: Food, context: TickContext): number | null {
  const known = item.extras?.[FILM];
  if (known !== undefined) return known;
  const under = outlinesUnder(item, context);
  const film = newFilm(
    item,
    [...food.outlines, ...(under.length > 0 ? under : OPEN_GROUND)],
    context,
  );
  if (film !== null)
    context.ops.push(shredOp(film, GRID_MIDDLE, { alongY: false, slant: 0 }, slabOf(food)));
  return film;
}

function run(
  item: Item,
  food: Food,
  fluidity: number,
  seconds: number,
  context: TickContext,
): void {
  const { melting } = context.setup.cooking;
  const film = filmOf(item, food, context);
  if (film === null) return;
  addToHistory(item, 'melted', (fluidity * seconds) / melting.slumpSeconds);
  const crust = through(item.doneness[sidesOf(item)[0]].browning, melting.crustBrowning);
  if (crust === 1) return;
  const mobility = melting.mobility * fluidity * (1 - crust) * seconds;
  const step = countOf(item, 'flows');
  addToHistory(item, 'flows');
  context.ops.push(...flowOps(film, { mobility, strides: STRIDES }, step));
  followFilm(item, film, context);
}

/** `dose` is the power on its top, times the seconds. */
function bubble(item: Item, { blistering }: Melt, dose: number, context: TickContext): void {
  const { bubbles, swelling, drying, laceDepth } = context.setup.cooking.melting;
  const surface = upperFace(item);
  const risen = bubblesIn(item);
  if (risen < bubbles.most * blistering)
    addToHistory(item, 'bubbles', dose * bubbles.rate * blistering);
  for (let nth = risen; nth < bubblesIn(item); nth++) {
    const random = randomStream(item.seed, `bubble ${nth}`);
    const size = random.between(0, 1);
    const job = splashJob(surface, {
      field: 'blister',
      at: { x: random.between(0.1, 0.9), y: random.between(0.1, 0.9) },
      radius: bubbles.smallest + (bubbles.largest - bubbles.smallest) * size * size,
      amount: bubbles.lift,
      seed: random.word(),
    });
    context.ops.push({ kernel: 'splash', jobs: [job] });
  }
  const job = {
    surface,
    swelling: shareOf(Math.min(dose * swelling, MOST_SWELLING)),
    drying: Math.min(amountOf(dose * drying), AMOUNT_ONE),
    lace: Math.round(FACTOR_ONE / Math.max(laceDepth, THINNEST_LACE)),
  };
  context.ops.push({ kernel: 'blister', jobs: [job] });
}

/** `ticks` is how often this is asked. */
export function meltItem(item: Item, [upper]: Contacts, ticks: number, context: TickContext): void {
  const food = foodOf(item, context);
  if (!food.melt || (ticks === 1 && context.tick % MELTING_TICKS !== 0)) return;
  const seconds = (ticks === 1 ? MELTING_TICKS : ticks) * TICK_SECONDS;
  const fluidity = fluidityAt(meanKelvin(item.inside), food.melt);
  if (fluidity < SET_BELOW) return;
  const steam = through(
    faceKelvin(item.inside, sidesOf(item)[0]),
    context.setup.cooking.melting.steamKelvin,
  );
  const dose = (upper.power ?? 0) * steam * meltedOf(item) * seconds;
  if (dose > 0) bubble(item, food.melt, dose, context);
  run(item, food, fluidity, seconds, context);
}
