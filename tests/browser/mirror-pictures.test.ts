// The game gives a mirror only to WebGL2, but a stage takes one with either renderer.
import { expect, test } from 'vitest';

import { FOODS } from '../render/sittings.ts';
import { openStudios } from '../render/studios.ts';

const photograph = await openStudios({ onMirror: true });
/** Of 255. */
const CLEAR_DIFFERENCE = 24;

const differing = (one, other, among = [...one.keys()]) =>
  among.filter((at) => Math.abs(one[at] - other[at]) > CLEAR_DIFFERENCE);

test("both renderers follow a mirror's tiles, and alike", async () => {
  const sitting = { ...FOODS['white bread'], brownings: [1.2, 0, 1.2] };
  const { webGl, webGpu } = await photograph('mirrored toast', sitting);
  for (const [burnt, raw, burntAgain] of [webGl, webGpu]) {
    expect(differing(burnt, raw).length).toBeGreaterThan(1000);
    expect(differing(burnt, burntAgain)).toEqual([]);
  }
  // The renderers smooth the crust's edge differently.
  const food = differing(webGl[0], webGl[1]);
  expect(differing(webGl[0], webGpu[0], food).length).toBeLessThan(food.length / 20);
});
