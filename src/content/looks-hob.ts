import { celsius } from '../heat/core.ts';
import type { HobFood } from '../stations/hob/rules/setup.ts';
import type { Ramp } from './looks-roasts.ts';

/** A red that is paler than any crust, then grey, and from there every stop is darker than the last. */
const STEAK_RAMP: Ramp = [
  [0, [196, 60, 62]],
  [0.07, [186, 96, 88]],
  [0.15, [172, 134, 112]],
  [0.3, [170, 116, 72]],
  [0.4, [160, 98, 54]],
  [0.5, [143, 75, 37]],
  [0.6, [121, 55, 27]],
  [0.7, [98, 42, 22]],
  [0.8, [78, 36, 22]],
  [0.9, [56, 31, 23]],
  [1.1, [35, 25, 22]],
  [1.3, [22, 20, 19]],
  [1.6, [18, 17, 17]],
];

/** The mangetout, which stands for all the vegetables. */
const STIR_FRY_RAMP: Ramp = [
  [0, [142, 200, 84]],
  [0.25, [106, 178, 46]],
  [0.45, [88, 148, 30]],
  [0.62, [112, 116, 32]],
  [0.8, [116, 78, 32]],
  [0.95, [62, 42, 25]],
  [1.1, [30, 24, 21]],
  [1.6, [20, 18, 18]],
];

/** The shell, which only a dry pan marks. */
const EGG_RAMP: Ramp = [
  [0, [214, 158, 116]],
  [0.5, [176, 112, 62]],
  [0.9, [88, 52, 32]],
  [1.3, [29, 23, 21]],
  [1.6, [20, 18, 18]],
];

const CHIPS_RAMP: Ramp = [
  [0, [248, 240, 206]],
  [0.12, [250, 232, 168]],
  [0.25, [250, 220, 128]],
  [0.38, [248, 200, 88]],
  [0.5, [240, 174, 54]],
  [0.62, [212, 132, 38]],
  [0.75, [160, 86, 30]],
  [0.9, [92, 48, 25]],
  [1.08, [51, 32, 23]],
  [1.3, [29, 23, 21]],
  [1.6, [20, 18, 18]],
];

/** The lean of a rasher. */
const BACON_RAMP: Ramp = [
  [0, [222, 116, 116]],
  [0.15, [218, 118, 104]],
  [0.32, [202, 88, 68]],
  [0.5, [174, 60, 38]],
  [0.65, [140, 42, 26]],
  [0.8, [96, 32, 22]],
  [0.95, [56, 27, 22]],
  [1.3, [26, 21, 20]],
  [1.6, [18, 17, 17]],
];

/** Its fat goes from white to clear, and then to gold. */
export const BACON_FAT_RAMP: Ramp = [
  [0, [252, 236, 226]],
  [0.15, [242, 218, 186]],
  [0.32, [244, 200, 136]],
  [0.5, [234, 164, 80]],
  [0.65, [204, 118, 46]],
  [0.8, [146, 72, 30]],
  [0.95, [80, 42, 25]],
  [1.3, [30, 23, 21]],
  [1.6, [18, 17, 17]],
];

/** The flesh of a fillet, which turns opaque before it browns. */
const FISH_RAMP: Ramp = [
  [0, [232, 186, 168]],
  [0.12, [240, 222, 196]],
  [0.28, [240, 206, 148]],
  [0.45, [226, 166, 82]],
  [0.6, [192, 118, 48]],
  [0.78, [130, 70, 32]],
  [0.95, [66, 38, 24]],
  [1.3, [27, 22, 20]],
  [1.6, [18, 17, 17]],
];

/** The silver of its belly, as the skin crisps. */
export const FISH_SKIN_RAMP: Ramp = [
  [0, [232, 236, 238]],
  [0.2, [226, 222, 204]],
  [0.42, [226, 188, 112]],
  [0.6, [200, 134, 54]],
  [0.78, [134, 74, 32]],
  [0.95, [62, 38, 25]],
  [1.3, [26, 22, 21]],
  [1.6, [18, 17, 17]],
];

/** The outside of each hob food, by its kind. */
export const HOB_RAMPS: Readonly<Record<HobFood['kind'], Ramp>> = {
  steak: STEAK_RAMP,
  stirFry: STIR_FRY_RAMP,
  egg: EGG_RAMP,
  chips: CHIPS_RAMP,
  bacon: BACON_RAMP,
  fish: FISH_RAMP,
};

/** An egg's inside is its yolk. Its white has a ramp of its own. */
export type InsideKind = 'steak' | 'stirFry' | 'egg' | 'eggWhite' | 'chips';

/** Colours by the hottest that the inside has been, in kelvin. */
export const INSIDE_RAMPS: Readonly<Record<InsideKind, Ramp>> = {
  steak: [
    [celsius(42), [118, 26, 44]],
    [celsius(48), [134, 28, 44]],
    [celsius(53), [174, 42, 48]],
    [celsius(57.5), [200, 78, 70]],
    [celsius(62.5), [202, 120, 108]],
    [celsius(67), [186, 126, 106]],
    [celsius(72), [166, 120, 98]],
    [celsius(95), [138, 94, 70]],
  ],
  egg: [
    [celsius(55), [248, 126, 4]],
    [celsius(63), [248, 132, 4]],
    [celsius(68), [252, 150, 8]],
    [celsius(72), [255, 182, 34]],
    [celsius(78), [254, 208, 76]],
    [celsius(86), [246, 220, 124]],
    [celsius(94), [224, 212, 138]],
  ],
  eggWhite: [
    [celsius(58), [206, 194, 152]],
    [celsius(64), [228, 224, 206]],
    [celsius(75), [250, 247, 238]],
  ],
  stirFry: [
    [celsius(40), [196, 226, 140]],
    [celsius(95), [140, 168, 72]],
  ],
  chips: [
    [celsius(55), [232, 220, 164]],
    [celsius(90), [254, 246, 216]],
  ],
};
