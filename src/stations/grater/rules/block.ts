// What is in hand: how warm it is, how much is left of it, and whether it can be grated just now.
import { lerp } from '../../../engine/math/scalar.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { type Food, is, type Shreds } from '../../../sim/items/food.ts';
import { meanKelvin } from '../../../sim/items/inside.ts';
import { foodOf, hasBecome, type Item, itemCalled } from '../../../sim/items/item.ts';
import {
  baseOf,
  hasArrived,
  itemsIn,
  slotsIn,
  stackUnder,
  topOf,
} from '../../../sim/items/slot.ts';
import type { Scene } from '../../../sim/state.ts';
import { KITCHEN_FULL, spareSurfaces } from '../../../sim/surfaces.ts';
import { through } from '../../../sim/tuning.ts';
import { type Block, BOARD, FACETS, type GraterState } from '../state.ts';
import type { GraterTuning } from '../tuning.ts';

export const EMPTY_HANDED = 'There is nothing in hand to grate.';
/** Its film, and a fruit's peel. */
const SURFACES_FOR_SHREDS = 2;
/** From these shares of the most, a block looks soft and a grater clogged. */
const SHOWS_FROM = { softness: 0.15, clog: 0.4 };

export interface Held {
  readonly block: Block;
  readonly item: Item;
  /** What it is grated into, and how. */
  readonly food: Food;
  readonly shreds: Shreds;
  readonly isBegun: boolean;
}

export function newBlock(item: Item): Block {
  return {
    item: item.id,
    seed: item.seed,
    kelvin: meanKelvin(item.inside),
    strokes: 0,
    shed: 0,
    owed: 0,
    sticking: 0,
    clog: 0,
    chilledTick: 0,
    turns: 0,
    rasped: Array<number>(FACETS).fill(0),
  };
}

/** What a food is once it is grated, which for most is itself. */
export function gratedFrom(food: Food, foods: Readonly<Record<string, Food>>): Food {
  return foods[food.becomes?.['grate'] ?? food.id]!;
}

export function heldBy({ block }: GraterState, scene: Scene): Held | null {
  const item = block && itemCalled(block.item, scene);
  if (!item || item.seed !== block.seed) return null;
  const food = gratedFrom(foodOf(item, scene), scene.setup.foods);
  if (!food.shreds) return null;
  return { block, item, food, shreds: food.shreds, isBegun: hasBecome(item, 'grate') };
}

export function shredsLeft({ block, shreds }: Held, { blockStrokes }: GraterTuning): number {
  return Math.round(blockStrokes * shreds.perStroke) - block.shed;
}

export function isSoft({ block, shreds }: Held, tuning: GraterTuning): boolean {
  return through(block.kelvin, tuning.softeningKelvin) * shreds.smearing >= SHOWS_FROM.softness;
}

export function isClogged({ block }: Held, { clogShreds }: GraterTuning): boolean {
  return block.clog >= SHOWS_FROM.clog * clogShreds;
}

export function isChilling({ block }: Held, { kitchen }: Scene): boolean {
  return kitchen.tick < block.chilledTick;
}

export function warm(block: Block, isRubbed: boolean, tuning: GraterTuning, scene: Scene): void {
  if (scene.kitchen.tick < block.chilledTick) return;
  const { kelvin, lagSeconds } = isRubbed
    ? tuning.hand
    : { kelvin: scene.kitchen.env.ambientKelvin, lagSeconds: tuning.roomLagSeconds };
  block.kelvin = lerp(block.kelvin, kelvin, TICK_SECONDS / lagSeconds);
}

/** The uppermost of what is on the board. A drink has soaked into what it was sprinkled on. */
export function itemBelow(scene: Scene, slot = BOARD): Item | undefined {
  const [lowest] = itemsIn(slot, scene).filter(
    (item) => slot === BOARD || !is(foodOf(item, scene), 'drink'),
  );
  return lowest && (itemBelow(scene, topOf(lowest)) ?? lowest);
}

function whyNotBegin({ item, food }: Held, scene: Scene): string | null {
  const below = itemBelow(scene);
  if (spareSurfaces(scene.kitchen) < SURFACES_FOR_SHREDS) return KITCHEN_FULL;
  return (below && slotsIn(scene).get(topOf(below))?.refusal?.(item, food)) ?? null;
}

function whyNotGoOn({ item, food }: Held, scene: Scene): string | null {
  if (baseOf(item, scene).slot !== BOARD) return `The grated ${food.noun} is not on the board.`;
  return itemBelow(scene) === item ? null : `There is something on the ${food.noun}.`;
}

export function whyNotGrate(held: Held | null, tuning: GraterTuning, scene: Scene): string | null {
  if (!held) return EMPTY_HANDED;
  if (isChilling(held, scene)) return 'It is in the fridge.';
  if (shredsLeft(held, tuning) <= 0) return 'There is no more of it that can be grated.';
  const below = itemBelow(scene);
  const all = [held.item, ...(below ? stackUnder(below, scene) : [])];
  if (!all.every((item) => hasArrived(item, scene))) return 'Let it land first.';
  return (held.isBegun ? whyNotGoOn : whyNotBegin)(held, scene);
}
