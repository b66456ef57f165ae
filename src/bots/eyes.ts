// A scripted cook's eyes, which match a colour no better than a player's.
import { randomStream } from '../engine/math/random.ts';
import { progress } from '../engine/math/scalar.ts';
import type { Percept } from '../sim/percept.ts';

/** In browning, too dark or too pale. It holds for a food through a whole cook, so no amount of looking averages it away. */
const COLOUR_ERROR = { least: 0.025, most: 0.035 } as const;
/** Nobody takes raw food for browned, so the error grows until this shade. */
const FULL_ERROR_FROM = 0.15;

export function eyesFor(seed: number): (percept: Percept) => Percept {
  const errors = new Map<string, number>();
  function errorOn(food: string): number {
    if (!errors.has(food)) {
      const random = randomStream(seed, `eyes ${food}`);
      errors.set(
        food,
        random.pick([-1, 1]) * random.between(COLOUR_ERROR.least, COLOUR_ERROR.most),
      );
    }
    return errors.get(food)!;
  }
  return (percept) => ({
    ...percept,
    items: percept.items.map((item) => {
      const error = errorOn(item.food);
      const picture = item.picture?.map((shade) =>
        shade === null ? null : shade + error * progress(shade, 0, FULL_ERROR_FROM),
      );
      return { ...item, picture: picture ?? null };
    }),
  });
}
