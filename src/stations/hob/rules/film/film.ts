// A liquid in the pan is a film. It is poured, runs, and sets, and its faces take its shape.
import { GRID_MIDDLE, circle, type Point } from '../../../../engine/math/geometry.ts';
import { READING_ONE } from '../../../../engine/math/fixed.ts';
import { randomStream } from '../../../../engine/math/random.ts';
import { lerp } from '../../../../engine/math/scalar.ts';
import { isUnderWay, secondsToTicks, TICK_SECONDS } from '../../../../sim/clock.ts';
import { become } from '../../../../sim/items/becoming.ts';
import { coverOp, type Flow, flowOps, NO_TILT } from '../../../../sim/items/film.ts';
import type { Food } from '../../../../sim/items/food.ts';
import { warmThrough } from '../../../../sim/items/inside.ts';
import { foodOf, type Item, lowerFace, mirroringOf } from '../../../../sim/items/item.ts';
import {
  addToNote,
  filmOn,
  hasNote,
  isLadled,
  noted,
  POURED,
  SET_FROM,
  setNote,
} from '../../../../sim/items/liquid.ts';
import { shapeOp } from '../../../../sim/items/shape.ts';
import { hasArrived, itemsLyingIn } from '../../../../sim/items/slot.ts';
import type { Scene, TickContext } from '../../../../sim/state.ts';
import { spareSurfaces, takeSurface, whyNoSurfaces } from '../../../../sim/surfaces.ts';
import { holdsAFilm } from '../../vessels.ts';
import { isPan, slotOf } from '../burners.ts';
import { type HobSetup, type HobState, PAN, type Pan } from '../state.ts';
import { mediumKelvin } from '../vessel.ts';
import { congealOp, ladleOp, texelsUnder } from './ops.ts';

/** In its grid's widths. The wall of the pan holds a film within this. */
export const RIM_RADIUS = 0.49;
/** Setting is slow, and so is an edge. Each is worked out once in this many ticks. */
const SLOW_TICKS = 6;
/** In a cold pan a film creeps ever more slowly, and after this long it is left where it is. */
const CREEPING_TICKS = secondsToTicks(150);
/** A slower pace than this has stopped. */
const LEAST_PACE = 0.0005;
/** An egg slides in as so many dollops, each this far from the middle at most, in grid widths. */
const TIPPING = { dollops: 6, ticksEach: 4, stray: 0.17, radiusTexels: 15 };

export function whyNotPour(pan: Pan, scene: Scene): string | null {
  const { medium, name } = pan;
  if (medium.depth > 0) return `It would come apart in the ${medium.name.toLowerCase()}.`;
  if (!holdsAFilm(pan))
    return `A liquid needs a flat pan with sides, and not a ${name.toLowerCase()}.`;
  return whyNoSurfaces(1, scene.kitchen);
}

/** All that its cup held, in readings. A larger egg has more white. */
export function unitsOf({ helpings }: Item, { film, thicknessMetres, usual }: Food): number {
  return (film?.volume ?? 0) * helpings * (thicknessMetres / usual.thicknessMetres) * READING_ONE;
}

/** The share of it that has still to leave its cup. */
export function shareInCup(item: Item, food: Food): number {
  return food.film ? Math.max(0, 1 - noted(item, 'ladled') / unitsOf(item, food)) : 0;
}

/** Its film, which is made when it is first needed. Undefined if the kitchen has no surface for it. */
function filmFor(item: Item, context: TickContext): number | undefined {
  if (filmOn(item) !== undefined || spareSurfaces(context.kitchen) === 0) return filmOn(item);
  if (foodOf(item, context).becomes?.['pour']) become(item, 'pour', context);
  const film = takeSurface('film', context);
  item.extras = { ...item.extras, [POURED]: film };
  context.ops.push(shapeOp([film], [circle(GRID_MIDDLE, RIM_RADIUS)], 0));
  context.ops.push(coverOp(item.faces, film, 0));
  setNote(item, 'pouredTick', context.tick);
  context.events.push({ kind: 'pouredIn' });
  return film;
}

/** One tick of a stream that would empty its cup in so many. `at` is on the item's own grid. */
export function pourOut(
  item: Item,
  at: Point,
  radius: number,
  ticks: number,
  context: TickContext,
): void {
  const film = filmFor(item, context);
  if (film === undefined) return;
  const texels = texelsUnder(radius);
  const depth = Math.ceil(unitsOf(item, foodOf(item, context)) / ticks / texels);
  context.ops.push(ladleOp(film, at, radius, depth));
  addToNote(item, 'ladled', depth * texels);
  setNote(item, 'movedTick', context.tick);
}

function tipIn(item: Item, context: TickContext): void {
  const { dollops, ticksEach, stray, radiusTexels } = TIPPING;
  const dollop = Math.floor((1 - shareInCup(item, foodOf(item, context))) * dollops);
  const random = randomStream(item.seed, `dollop ${dollop}`);
  // The first is under the yolk.
  const place = (): number => GRID_MIDDLE.x + (dollop && random.between(-stray, stray));
  pourOut(item, { x: place(), y: place() }, radiusTexels, dollops * ticksEach, context);
}

/** A direction as the cook sees it, along an item's own axes. */
export function alongItem({ x, y }: Point, item: Item, { turned }: HobState): Point {
  const mirrored = mirroringOf({ flipped: item.flipped, turned: item.turned !== turned });
  return { x: mirrored.x ? -x : x, y: mirrored.y ? -y : y };
}

/** How much more of it was runny at its first flip than it can bear. */
export function tooRunnyBy(item: Item, { tuning }: HobSetup, scene: Scene): number {
  const makes = foodOf(item, scene).film?.makes;
  return makes ? Math.max(0, noted(item, 'runnyAtFlip') - tuning.film.runnyBorne[makes]) : 0;
}

/** Null while it lies still. */
function flowOf(item: Item, hob: HobState, setup: HobSetup, context: TickContext): Flow | null {
  const { tilting, shearThinning, splat } = setup.tuning.film;
  const mobility = foodOf(item, context).runniness ?? 0;
  if (hasNote(item, 'runnyAtFlip')) {
    const isThrown = isUnderWay(item.flipTick, secondsToTicks(splat.seconds), context.tick);
    const thrown = mobility * splat.runniness * tooRunnyBy(item, setup, context);
    return isThrown && thrown > 0 ? { mobility: thrown, tilt: { x: splat.fall, y: 0 } } : null;
  }
  const { x, y } = alongItem(hob.hand?.tilt ?? NO_TILT, item, hob);
  const isRunning =
    noted(item, 'set') < SET_FROM && context.tick - noted(item, 'movedTick') < CREEPING_TICKS;
  const tilt = { x: x * tilting.fall, y: y * tilting.fall };
  const steepness = Math.sqrt(x * x + y * y);
  const thinned = mobility * lerp(1, shearThinning, steepness);
  return isRunning || steepness > 0 ? { mobility: thinned, tilt } : null;
}

function congeal(
  item: Item,
  film: number,
  kelvin: number,
  setup: HobSetup,
  context: TickContext,
): void {
  const { settingKelvin, settingLagSeconds, flippedPace, curdKelvin } = setup.tuning.film;
  const { film: liquid, drying, usual, startKelvin } = foodOf(item, context);
  const { insulation } = liquid!;
  if (liquid!.makes === 'curds')
    warmThrough(item.inside, Math.min(kelvin, lerp(startKelvin, curdKelvin, noted(item, 'set'))));
  // A wetter liquid than usual is slower to set, as it is to dry.
  const setting = (liquid!.setting * drying) / usual.drying;
  const seconds = SLOW_TICKS * TICK_SECONDS;
  const heat =
    Math.max(0, kelvin - settingKelvin.from) / (settingKelvin.to - settingKelvin.from || 1);
  const due = setting * heat * (item.flipped ? flippedPace : 1);
  const pace = lerp(noted(item, 'pace'), due, Math.min(seconds / settingLagSeconds, 1));
  setNote(item, 'pace', due === 0 && pace < LEAST_PACE ? 0 : pace);
  if (pace > 0)
    context.ops.push(
      congealOp(film, lowerFace(item), pace * seconds, item.flipped ? 0 : insulation),
    );
}

export function stepFilms(hob: HobState, setup: HobSetup, context: TickContext): void {
  for (const item of itemsLyingIn(slotOf(hob), context)) {
    const food = foodOf(item, context);
    if (!isLadled(food) && shareInCup(item, food) > 0) tipIn(item, context);
  }
  const isSlowTick = context.tick % SLOW_TICKS === 0;
  for (const item of context.kitchen.items) {
    const film = filmOn(item);
    // One that is in neither pan goes on setting too, and the first burner sees to that.
    const keeper = isPan(item.slot) ? item.slot : PAN;
    if (film === undefined || keeper !== slotOf(hob)) continue;
    const isIn = isPan(item.slot) && hasArrived(item, context);
    const flow = isIn ? flowOf(item, hob, setup, context) : null;
    if (flow) context.ops.push(...flowOps(film, flow, context.tick));
    if (!isSlowTick) continue;
    congeal(item, film, isIn ? mediumKelvin(hob, setup) : 0, setup, context);
    if (!flow && context.tick - noted(item, 'movedTick') > SLOW_TICKS) continue;
    context.ops.push(coverOp(item.faces, film, setup.tuning.film.thinnest));
    if (isIn) item.mapped.fill(null);
  }
}

/** On its first flip, whatever is still runny is thrown about. */
export function turnFilm(item: Item, setup: HobSetup, context: TickContext): void {
  const { film } = foodOf(item, context);
  if (filmOn(item) === undefined || film?.makes === 'curds' || hasNote(item, 'runnyAtFlip')) return;
  setNote(item, 'runnyAtFlip', 1 - noted(item, 'set'));
  if (tooRunnyBy(item, setup, context) === 0) return;
  context.events.push({ kind: 'splatted' });
  if (film?.makes === 'egg' && !hasNote(item, 'yolkTick')) setNote(item, 'yolkTick', context.tick);
}
