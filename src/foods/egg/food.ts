import { circle, GRID_MIDDLE } from '../../engine/math/geometry.ts';
import type { Ramp } from '../../engine/math/ramp.ts';
import { celsius } from '../../heat/core.ts';
import type { FoodRow } from '../../sim/items/food.ts';
import { type FoodFamily, PAN_WIDE, PLAIN } from '../family.ts';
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

/** The underside of a fried egg, and of scrambled ones that were left alone. */
const FRIED_RAMP: Ramp = [
  [0, [252, 250, 242]],
  [0.2, [244, 214, 150]],
  [0.45, [206, 140, 62]],
  [0.9, [92, 50, 26]],
  [1.6, [20, 18, 18]],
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

const SIZES = ['The egg is small', 'The egg is large'] as const;
const IN_ITS_SHELL = 'it is in its shell, which does not brown';

/** Its rod is its yolk, and its film is its white. */
const CRACKED: FoodRow = {
  ...PLAIN,
  name: 'Egg',
  noun: 'egg',
  kind: 'yolk',
  prepared: true,
  traits: ['inedibleRaw'],
  tool: 'spatula',
  outlines: [circle(GRID_MIDDLE, 0.36)],
  width: 1.4,
  room: { x: 0.35, y: 0.35 },
  material: 'egg',
  thicknessMetres: 0.007,
  timeScale: 8,
  startDryness: 0,
  sugar: 0.45,
  wetness: 0.2,
  runniness: 4,
  film: { makes: 'egg', volume: 1900, setting: 0.034, insulation: 1.5 },
  qualities: { size: { words: SIZES, scales: { thicknessMetres: 0.12, draw: 0.4, drying: -0.3 } } },
  ramp: FRIED_RAMP,
  insideRamp: YOLK_RAMP,
  verbs: { fry: { browning: null, through: true }, whisk: {} },
  becomes: { whisk: 'beaten_egg' },
  gathers: { whisk: { needs: [], makes: 1 } },
};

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
          words: SIZES,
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
      verbs: { boil: { core: 68 }, crack: {} },
      becomes: { crack: 'cracked_egg' },
      readyAs: { whisk: 'cracked_egg' },
      unsuited: {
        fry: IN_ITS_SHELL,
        deep_fry: IN_ITS_SHELL,
        grill: IN_ITS_SHELL,
        roast: IN_ITS_SHELL,
        torch: IN_ITS_SHELL,
        whisk: 'it has to be cracked first',
      },
    },
    cracked_egg: CRACKED,
    beaten_egg: {
      ...CRACKED,
      name: 'Beaten egg',
      kind: 'curds',
      outlines: [circle(GRID_MIDDLE, 0.4)],
      ...PAN_WIDE,
      thicknessMetres: 0.008,
      draw: 0.06,
      runniness: 1.5,
      film: { makes: 'curds', volume: 1500, setting: 0.06, insulation: 0 },
      verbs: { fry: { browning: null, through: true } },
      becomes: {},
    },
  },
};
