// Cheese is browned from above, and judged on its upper face alone.
import type { Task } from '../../recipe/recipe.ts';
import { judgeColour, judgeShare } from '../../scoring/browning.ts';
import { brownedOf, type Doneness } from '../../scoring/cooking.ts';
import { meanOf, valuesOf } from '../../scoring/face.ts';
import type { Finding } from '../../scoring/finding.ts';
import { piecesOf, type Served } from '../../scoring/served.ts';
import { asShare, tally } from '../../scoring/tally.ts';
import { type Food, is } from '../../sim/items/food.ts';
import { foodOf, type Item, sidesOf } from '../../sim/items/item.ts';
import { meltedOf } from '../../sim/items/melting.ts';
import { itemsIn, topOf } from '../../sim/items/slot.ts';
import type { Scene } from '../../sim/state.ts';
import { ADVICE } from './advice.ts';
import { hadTopHeat } from './history.ts';
import type { OvenTuning } from './tuning.ts';

const GROUP = 'THE MELT';

/** Whether it is cheese with nothing on top of it. */
export function isMelting({ portion, wanted, inStack }: Task<Doneness>): boolean {
  return is(portion.food, 'melts') && wanted.browning !== undefined && inStack !== 'base';
}

/** Halloumi only browns. */
export function runsWhenHot({ melt }: Food): boolean {
  return melt !== undefined && melt.blistering > 0;
}

export function cheeseOn(item: Item, scene: Scene): Item | undefined {
  return itemsIn(topOf(item), scene).find((rider) => is(foodOf(rider, scene), 'melts'));
}

export function topShadeOf(item: Item): number {
  return item.doneness[sidesOf(item)[0]].browning;
}

export function judgeMelt(
  task: Task<Doneness>,
  advice: Readonly<Record<'pale' | 'dark', string>>,
  { melt, band }: OvenTuning['standards'],
  served: Served,
): Finding[] {
  if (!task.isLast) return [];
  const pieces = piecesOf(task.portion, served);
  const faces = pieces.map(({ item, faces: both }) => ({
    ...both[sidesOf(item)[0]]!,
    label: 'Top',
  }));
  const food = { ...brownedOf(task, { dish: 'melt', group: GROUP }, served), faces };
  const char = { key: 'char', label: 'Char', from: food.charFrom, band, advice: advice.dark };
  const browned = [
    judgeColour(food, melt.colour, advice),
    judgeShare(food, { ...char, marking: melt.char }),
  ];
  if (!runsWhenHot(task.portion.food)) return browned;
  const isUnderAir = pieces.some(({ item }) => 'roast' in item.cooked && !hadTopHeat(item));
  const short = { group: GROUP, advice: isUnderAir ? ADVICE.noTopHeat : advice.pale };
  const lifted = meanOf(faces.map(({ words }) => valuesOf(words, 'blister')));
  return [
    ...browned,
    tally({
      ...short,
      key: 'melt.melted',
      role: 'core',
      label: 'Melted',
      ...asShare(Math.min(...pieces.map(({ item }) => meltedOf(item))), melt.melted),
      fault: 'melt.unmelted',
    }),
    tally({
      ...short,
      key: 'melt.blistered',
      role: 'texture',
      label: 'Blistered',
      ...asShare(lifted, melt.blistered),
      fault: 'melt.flat',
    }),
  ];
}
