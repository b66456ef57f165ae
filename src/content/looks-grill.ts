import { celsius } from '../heat/core.ts';
import type { GrillFood } from '../stations/grill/rules/setup.ts';
import type { Ramp } from './looks-roasts.ts';

type Kind = GrillFood['kind'];

const CHAR: Ramp = [
  [1.1, [40, 25, 20]],
  [1.3, [25, 20, 19]],
  [1.6, [18, 17, 17]],
];

/** The outside of each grill food, by its kind. Each loses its pink before it takes colour. */
export const GRILL_RAMPS: Readonly<Record<Kind, Ramp>> = {
  sausage: [
    [0, [228, 150, 140]],
    [0.12, [224, 172, 142]],
    [0.25, [220, 156, 96]],
    [0.38, [204, 122, 54]],
    [0.5, [178, 90, 34]],
    [0.62, [146, 62, 24]],
    [0.75, [110, 42, 20]],
    [0.9, [70, 31, 20]],
    ...CHAR,
  ],
  burger: [
    [0, [196, 66, 70]],
    [0.07, [190, 104, 96]],
    [0.16, [178, 134, 110]],
    [0.3, [170, 114, 72]],
    [0.42, [154, 88, 46]],
    [0.55, [130, 64, 30]],
    [0.7, [98, 44, 23]],
    [0.9, [60, 31, 22]],
    ...CHAR,
  ],
  chop: [
    [0, [230, 146, 140]],
    [0.12, [232, 196, 168]],
    [0.25, [230, 180, 116]],
    [0.38, [218, 148, 68]],
    [0.5, [194, 112, 42]],
    [0.62, [160, 78, 28]],
    [0.75, [118, 50, 22]],
    [0.9, [72, 33, 21]],
    ...CHAR,
  ],
};

/** Colours by the hottest that the inside has been, in kelvin. The pink is gone once it is safe. */
export const GRILL_INSIDE_RAMPS: Readonly<Record<Kind, Ramp>> = {
  sausage: [
    [celsius(45), [206, 92, 100]],
    [celsius(62), [224, 132, 126]],
    [celsius(71), [222, 184, 152]],
    [celsius(100), [196, 156, 118]],
  ],
  burger: [
    [celsius(45), [170, 40, 52]],
    [celsius(62), [200, 96, 90]],
    [celsius(71), [176, 132, 106]],
    [celsius(100), [146, 108, 82]],
  ],
  chop: [
    [celsius(45), [212, 102, 112]],
    [celsius(62), [232, 152, 144]],
    [celsius(71), [238, 210, 184]],
    [celsius(100), [212, 186, 152]],
  ],
};
