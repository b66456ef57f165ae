import type { Finish } from '../modelling/finishes.ts';

export const STAINLESS: Finish = { colour: [226, 231, 238], roughness: 0.2, metalness: 0.82 };
/** Old plate, a little warmer than steel. */
export const SILVER: Finish = { colour: [240, 234, 222], roughness: 0.14, metalness: 0.85 };
