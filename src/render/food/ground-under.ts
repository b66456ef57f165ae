import { sizeOn } from '../../sim/items/floor.ts';
import type { Portrait } from './cooked.ts';
import type { Ground } from './relief.ts';

/** The heap that an item lies on, if it does, in that item's own axes. */
export function groundUnder({ under, item, food }: Portrait): Ground | undefined {
  if (!under?.relief) return undefined;
  const [surface, { height }] = [under.relief.surface(), under];
  const size = sizeOn({ width: under.relief.width, most: 1, round: false }, food);
  const [right, near] = [item.at.x - 0.5, 0.5 - item.at.y];
  return (x, z) => (surface(right + x * size, near + z * size) - height) / size;
}
