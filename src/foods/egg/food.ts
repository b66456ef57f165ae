import type { Ramp } from '../../engine/math/ramp.ts';
import { celsius } from '../../heat/core.ts';
import { type FoodFamily, PLAIN } from '../family.ts';
import { rounded } from '../outlines.ts';

/** The shell, which only a dry pan marks. */
const EGG_RAMP: Ramp = [
  [0, [214, 158, 116]],
  [0.5, [176, 112, 62]],
  [0.9, [88, 52, 32]],
  [1.3, [29, 23, 21]],
  [1.6, [20, 18, 18]],
];

/** An egg's inside is its yolk. Its white has a ramp of its own. */
const YOLK_RAMP: Ramp = [
  [celsius(55), [248, 126, 4]],
  [celsius(63), [248, 132, 4]],
  [celsius(68), [252, 150, 8]],
  [celsius(72), [255, 182, 34]],
  [celsius(78), [254, 208, 76]],
  [celsius(86), [246, 220, 124]],
  [celsius(94), [224, 212, 138]],
];

export const WHITE_RAMP: Ramp = [
  [celsius(58), [206, 194, 152]],
  [celsius(64), [228, 224, 206]],
  [celsius(75), [250, 247, 238]],
];

const OUTLINE = rounded([
  [0.5, 0.02],
  [0.86, 0.2],
  [0.84, 0.62],
  [0.62, 0.98],
  [0.38, 0.98],
  [0.16, 0.62],
  [0.14, 0.2],
]);

const IN_ITS_SHELL = 'it is in its shell, which does not brown';

export const FAMILY: FoodFamily = {
  id: 'egg',
  foods: {
    egg: {
      ...PLAIN,
      name: 'Egg',
      noun: 'egg',
      kind: 'egg',
      traits: ['shell', 'rolls'],
      tool: 'ladle',
      outlines: [OUTLINE],
      width: 0.6,
      room: { x: 0.36, y: 0.46 },
      material: 'egg',
      form: 'ball',
      // The ball of 57 g.
      thicknessMetres: 0.0473,
      timeScale: 34,
      startDryness: 1,
      sugar: 0.005,
      draw: 0.25,
      qualities: {
        size: {
          words: ['The egg is small', 'The egg is large'],
          scales: { thicknessMetres: 0.2, draw: 0.4 },
        },
      },
      ramp: EGG_RAMP,
      insideRamp: YOLK_RAMP,
      outerRamp: WHITE_RAMP,
      coreNames: [
        [0, 'runny'],
        [64, 'jammy'],
        [74, 'hard'],
      ],
      verbs: { boil: { core: 68 } },
      unsuited: {
        fry: IN_ITS_SHELL,
        deep_fry: IN_ITS_SHELL,
        grill: IN_ITS_SHELL,
        roast: IN_ITS_SHELL,
        torch: IN_ITS_SHELL,
      },
    },
  },
};
