import type { Rgb } from '../../engine/math/ramp.ts';

export interface Finish {
  readonly colour: Rgb;
  readonly roughness: number;
  readonly metalness?: number;
  /** The share of daylight that does not reach it. */
  readonly shelter?: number;
  /** How brightly a heating element lights it. */
  readonly ember?: number;
}

export function glazed(colour: Rgb): Finish {
  return { colour, roughness: 0.1 };
}

export function satin(colour: Rgb): Finish {
  return { colour, roughness: 0.55 };
}

export function matte(colour: Rgb): Finish {
  return { colour, roughness: 1 };
}

export const CHROME: Finish = { colour: [222, 225, 230], roughness: 0.16, metalness: 0.92 };
export const STEEL: Finish = { colour: [206, 208, 210], roughness: 0.45, metalness: 0.7 };
export const BRASS: Finish = { colour: [250, 204, 116], roughness: 0.14, metalness: 0.85 };
export const BAKELITE: Finish = { colour: [40, 33, 32], roughness: 0.25 };
export const RUBBER = matte([30, 27, 26]);
export const CHINA = glazed([240, 237, 228]);
export const IVORY = glazed([246, 234, 206]);
export const COBALT = glazed([50, 92, 152]);
export const BEECH = satin([214, 166, 110]);
