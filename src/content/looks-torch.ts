import type { Ramp } from './looks-roasts.ts';

/** Melted sugar over custard: clear, then straw, amber, mahogany and black. */
const BRULEE_RAMP: Ramp = [
  [0, [252, 228, 156]],
  [0.12, [252, 212, 112]],
  [0.28, [246, 180, 62]],
  [0.42, [228, 142, 34]],
  [0.55, [198, 104, 22]],
  [0.7, [146, 60, 16]],
  [0.85, [88, 33, 15]],
  [1, [44, 23, 17]],
  [1.3, [22, 18, 17]],
  [1.6, [16, 15, 15]],
];

export const TORCH_RAMPS: Readonly<Record<'brulee', Ramp>> = { brulee: BRULEE_RAMP };
