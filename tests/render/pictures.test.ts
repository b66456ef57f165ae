// Can doneness be read from the picture alone? Do both renderers draw the same, and within the limits?
import { expect, test } from 'vitest';

import { SCENE_LIMITS } from '../shots/scene-cost.ts';
import { DAYS } from '../../src/content/days.ts';
import { dayNumbered } from '../../src/game/days.ts';
import { mean } from '../../src/engine/math/scalar.ts';
import { EVERYTHING } from '../support/backends.ts';
import { FOODS, QUALITIES } from './sittings.ts';
import { openStudios, SIZE } from './studios.ts';

const SAMPLED_FOODS = ['white bread', 'steak', 'burger', 'fried sausage'];
const SAMPLED_QUALITIES = [
  'white age',
  'white thickness',
  'sirloin thickness',
  'soft_butter warmth',
];
const HEAVIEST_DAYS = [15];
const BURNT = 1.2;
/** In luma of 0..255. A pixel is the food's if burning the food changes it by more than this. */
const CHANGED = 12;
const CLEARLY_DARKER = 20;
const LEAST_FOOD_PIXELS = 300;
/** A quality must change this many pixels by more than `CHANGED` in some channel, even in so small a picture. */
const LEAST_TELLING_PIXELS = 100;
/** The mean difference of a channel between the renderers, of 255. */
const CLOSE = 3;

const photograph = await openStudios();

const EVERY_PIXEL = Array.from({ length: SIZE.width * SIZE.height }, (_, pixel) => 4 * pixel);
const luma = (rgba, at) => 0.2126 * rgba[at] + 0.7152 * rgba[at + 1] + 0.0722 * rgba[at + 2];
const foodIn = ([raw, , burnt]) =>
  EVERY_PIXEL.filter((at) => Math.abs(luma(raw, at) - luma(burnt, at)) > CHANGED);
const difference = (one, other, pixels) =>
  mean(pixels.flatMap((at) => [at, at + 1, at + 2]).map((at) => Math.abs(one[at] - other[at])));
const pixelsApart = (one, other) =>
  EVERY_PIXEL.filter((pixel) =>
    [pixel, pixel + 1, pixel + 2].some((at) => Math.abs(one[at] - other[at]) > CHANGED),
  ).length;

test.each(EVERYTHING ? Object.keys(FOODS) : SAMPLED_FOODS)(
  '%s is clearly darker right than raw, and burnt than right, in both renderers alike',
  async (name) => {
    const sitting = FOODS[name];
    const brownings = [0, sitting.ordered, BURNT];
    const { webGl, webGpu } = await photograph(name, { ...sitting, brownings });
    const food = foodIn(webGl);
    expect(food.length).toBeGreaterThan(LEAST_FOOD_PIXELS);

    for (const pictures of [webGl, webGpu]) {
      const [raw, right, burnt] = pictures.map((rgba) => mean(food.map((at) => luma(rgba, at))));
      expect(raw - right, 'raw to right').toBeGreaterThan(CLEARLY_DARKER);
      expect(right - burnt, 'right to burnt').toBeGreaterThan(CLEARLY_DARKER);
    }
    for (const [index, picture] of webGl.entries()) {
      expect(difference(picture, webGpu[index], food)).toBeLessThan(CLOSE);
    }
  },
);

test.each(EVERYTHING ? DAYS.map(({ number }) => number) : HEAVIEST_DAYS)(
  'day %i opens within the limits of a scene, in both renderers alike',
  async (number) => {
    const sitting = { day: dayNumbered(number), brownings: [0] };
    const { webGl, webGpu, cost } = await photograph(`day ${number}`, sitting);
    expect(difference(webGl[0], webGpu[0], EVERY_PIXEL)).toBeLessThan(CLOSE);
    expect(cost.drawCalls).toBeGreaterThan(0);
    expect(cost.drawCalls).toBeLessThan(SCENE_LIMITS.drawCalls);
    expect(cost.triangles).toBeLessThan(SCENE_LIMITS.triangles);
  },
);

// Both ends are drawn on one stage, so a model that kept the first try's numbers would fail.
test.each(EVERYTHING ? Object.keys(QUALITIES) : SAMPLED_QUALITIES)(
  'the two ends of "%s" can be told apart in the first frame',
  async (purpose) => {
    const at = async (amount) => {
      const sitting = { ...QUALITIES[purpose], brownings: [0], draws: { [purpose]: amount } };
      return (await photograph(`${purpose} ${amount}`, sitting, { inBoth: false })).webGl[0];
    };
    const low = await at(-1);
    expect(pixelsApart(low, await at(1))).toBeGreaterThan(LEAST_TELLING_PIXELS);
    expect(pixelsApart(low, await at(-1)), 'and back again').toBe(0);
  },
);
