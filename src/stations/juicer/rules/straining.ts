// fruit → strainer → glass, with what misses on the bench. Every amount is a whole number of units.
import { lerp } from '../../../engine/math/scalar.ts';
import { isUnderWay, TICK_SECONDS } from '../../../sim/clock.ts';
import { addPart, partOf } from '../../../sim/items/drink.ts';
import type { Item } from '../../../sim/items/item.ts';
import type { TickContext } from '../../../sim/state.ts';
import type { JuicerState, Strainer } from '../state.ts';
import type { JuicerTuning } from '../tuning.ts';
import { record } from './record.ts';

/** What is heard and seen of a flow trails it by about this long. */
const SMOOTHING_SECONDS = 0.3;
/** In halves a second. Less than this is nothing. */
const TRICKLE = 1e-4;
/** By then the probes have told of all that a stroke freed. */
const FALLING_TICKS = 24;
/** A flood is heard again only after this long without one. */
const FLOOD_TICKS = 90;

/** The units of juice that one half had, by which the strainer's amounts go. */
function halfUnits({ fruit }: JuicerState): number {
  return Math.max(fruit?.halves[0].held ?? 0, 1);
}

/** Against what it holds. */
export function levelOf(juicer: JuicerState, { strainer }: JuicerTuning): number {
  return juicer.strainer.juice / (strainer.holds * halfUnits(juicer));
}

/** The share of it that pulp and pips have blocked. */
export function blockageOf(juicer: JuicerState, { strainer }: JuicerTuning): number {
  const { pulp, pips } = juicer.strainer;
  const blocked = pulp / (strainer.blockingPulp * halfUnits(juicer)) + pips * strainer.pipBlocks;
  return Math.min(blocked, 1 - strainer.leastOpen);
}

/** Whether any juice is between the fruit and the glass. */
export function isRunning({ strainer, falling, reamedTick }: JuicerState, tick: number): boolean {
  return strainer.juice + falling.juice > 0 || isUnderWay(reamedTick, FALLING_TICKS, tick);
}

function trailing(shown: number, halves: number): number {
  const next = lerp(shown, halves / TICK_SECONDS, TICK_SECONDS / SMOOTHING_SECONDS);
  return next < TRICKLE ? 0 : next;
}

function spill(units: number, how: 'tipped' | 'flooded', juicer: JuicerState, glass: Item): void {
  juicer.show.puddle = Math.min(juicer.show.puddle + units / halfUnits(juicer), 1);
  record(glass, how, units);
}

/** Gives how many pips a flood has carried over. */
function washPips(strainer: Strainer, flood: number, unitsPerPip: number): number {
  strainer.flooded += flood;
  const washed = Math.min(Math.floor(strainer.flooded / unitsPerPip), strainer.pips);
  strainer.flooded %= unitsPerPip;
  strainer.pips -= washed;
  return washed;
}

/** Gives the juice that went over the top and into the glass. */
function overflow(
  juicer: JuicerState,
  glass: Item,
  { strainer: tuning }: JuicerTuning,
  { tick, events }: TickContext,
): number {
  const { strainer } = juicer;
  const half = halfUnits(juicer);
  const flood = Math.max(strainer.juice - Math.floor(tuning.holds * half), 0);
  if (flood === 0) return 0;
  const spilt = Math.round(flood * tuning.floodSpills);
  const washed = washPips(strainer, flood, Math.max(Math.round(tuning.floodPerPip * half), 1));
  strainer.juice -= flood;
  spill(spilt, 'flooded', juicer, glass);
  addPart(glass, 'pips', washed);
  if (washed > 0) events.push({ kind: 'pipEscaped' });
  else if (!isUnderWay(juicer.floodTick, FLOOD_TICKS, tick)) events.push({ kind: 'flooded' });
  juicer.floodTick = tick;
  return flood - spilt;
}

export function strain(
  juicer: JuicerState,
  glass: Item,
  tuning: JuicerTuning,
  context: TickContext,
): void {
  const { strainer, falling } = juicer;
  const half = halfUnits(juicer);
  const tipped = Math.round(falling.juice * juicer.tipped);
  const pulp = Math.round((falling.juice - tipped) * tuning.strainer.pulpShare);
  spill(tipped, 'tipped', juicer, glass);
  strainer.pulp += pulp;
  strainer.juice += falling.juice - tipped - pulp;
  // Pith is too fine for the strainer.
  addPart(glass, 'pith', falling.pith);
  if (juicer.force === 'hard') record(glass, 'forced', falling.pith);

  const open = 1 - blockageOf(juicer, tuning);
  const most = Math.ceil(tuning.strainer.drainsPerSecond * open * half * TICK_SECONDS);
  const drained = Math.min(strainer.juice, most);
  strainer.juice -= drained;
  const before = partOf(glass, 'juice');
  addPart(glass, 'juice', drained + overflow(juicer, glass, tuning, context));

  juicer.flow = trailing(juicer.flow, falling.juice / half);
  juicer.rasp = trailing(juicer.rasp, falling.pith / half);
  juicer.stream = trailing(juicer.stream, (partOf(glass, 'juice') - before) / half);
  juicer.falling = { juice: 0, pith: 0 };
}
