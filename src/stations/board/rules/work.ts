// What lies under the knife: a whole food, one that is in pieces already, or the heel of a loaf.
import { mirroredBy, type Outline, type Point } from '../../../engine/math/geometry.ts';
import { type CutPiece, SLICE_METRES } from '../../../sim/items/chopped.ts';
import { type Food, is } from '../../../sim/items/food.ts';
import { foodOf, type Item, itemCalled, mirroringOf } from '../../../sim/items/item.ts';
import { itemsIn, itemsLyingIn } from '../../../sim/items/slot.ts';
import type { Mirroring } from '../../../sim/sources/pattern.ts';
import type { Scene } from '../../../sim/state.ts';
import { BLOCK } from '../commands.ts';
import type { BoardState } from './state.ts';

/** Loose pieces that can be cut again, one slice at a time, or two halves. */
export type Yield = 'pieces' | 'slice' | 'halves';

export interface Work {
  /** For a heel, the slice that was cut from it. */
  readonly item: Item;
  /** As it was before any cut. */
  readonly whole: Food;
  readonly yields: Yield;
  readonly pieces: readonly CutPiece[];
  readonly mirrored: Mirroring;
  /** Of its grid's width. */
  readonly gridMetres: number;
}

const NOT_MOVED: Point = { x: 0, y: 0 };

/** By the food that it becomes. Null if it is not for chopping. */
export function yieldOf({ becomes }: Food, foods: Readonly<Record<string, Food>>): Yield | null {
  const cut = foods[becomes?.['chop'] ?? ''];
  if (!cut) return null;
  if (is(cut, 'loose')) return 'pieces';
  return is(cut, 'slice') ? 'slice' : 'halves';
}

export function wholeOf(item: Item, scene: Scene): Food {
  const before = item.was?.find(({ verb }) => verb === 'chop');
  return before ? scene.setup.foods[before.food]! : foodOf(item, scene);
}

export function takesTheKnife(item: Item, scene: Scene): boolean {
  return Boolean(item.chopped ?? foodOf(item, scene).becomes?.['chop']);
}

export function wholeOutline({ seed }: Item, whole: Food): Outline {
  return whole.cut(seed)[0] ?? [];
}

function workOn(item: Item, whole: Food, pieces: Work['pieces'], scene: Scene): Work {
  return {
    item,
    whole,
    yields: yieldOf(whole, scene.setup.foods)!,
    pieces,
    mirrored: mirroringOf(item),
    gridMetres: whole.width * SLICE_METRES,
  };
}

export function workIn({ heel }: BoardState, scene: Scene): Work | null {
  const slice = heel && itemsIn(BLOCK, scene).length === 0 && itemCalled(heel.slice, scene);
  if (heel && slice) {
    const work = workOn(slice, scene.setup.foods[heel.food]!, [heel.piece], scene);
    return { ...work, mirrored: { x: false, y: false } };
  }
  const [item] = itemsLyingIn(BLOCK, scene);
  if (!item || !takesTheKnife(item, scene)) return null;
  const whole = wholeOf(item, scene);
  const uncut = {
    outline: wholeOutline(item, whole),
    shift: NOT_MOVED,
    thicknessMetres: whole.thicknessMetres,
    squashed: 0,
  };
  return workOn(item, whole, item.chopped?.pieces ?? [uncut], scene);
}

/** From the food's own grid to that which the cook sees, or back. */
export function asSeen(point: Point, { mirrored }: Work): Point {
  return mirroredBy(point, mirrored);
}
