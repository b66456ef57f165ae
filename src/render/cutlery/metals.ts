import type { Finish } from '../modelling/finishes.ts';

export const STAINLESS: Finish = { colour: [226, 234, 246], roughness: 0.2, metalness: 0.88 };
/** Old plate, a little warmer than steel. */
export const SILVER: Finish = { colour: [240, 238, 236], roughness: 0.14, metalness: 0.85 };
