import { lerp } from '../math/scalar.ts';
import type { Rgb } from './looks.ts';

/** A spread stains what is under it, and as it thickens hides that behind its own colour. */
export interface SpreadLook {
  /** What white looks like through a layer of `stainThickness`. */
  readonly stain: Rgb;
  readonly stainThickness: number;
  /** The colour of a layer too thick to see through. */
  readonly body: Rgb;
  /** The thickness that hides about two thirds of what is under it. */
  readonly hidingThickness: number;
  /** 0 for matte, 1 for a mirror. */
  readonly gloss: number;
  /** How well it keeps the marks of the blade, 0..1. */
  readonly ridges: number;
  /** Seeds, pulp or chopped nut, and how strongly they show, 0..1. */
  readonly fleck: Rgb;
  readonly flecks: number;
}

const BUTTER: SpreadLook = {
  stain: [253, 236, 160],
  stainThickness: 0.12,
  body: [255, 231, 140],
  hidingThickness: 0.15,
  gloss: 0.55,
  ridges: 0.8,
  fleck: [255, 244, 190],
  flecks: 0,
};

const SPREAD_LOOKS: Readonly<Record<string, SpreadLook>> = {
  butter: BUTTER,
  jam: {
    stain: [222, 62, 110],
    stainThickness: 0.12,
    body: [140, 10, 30],
    hidingThickness: 0.36,
    gloss: 1,
    ridges: 0.3,
    fleck: [240, 160, 96],
    flecks: 0.8,
  },
  marmalade: {
    stain: [252, 184, 48],
    stainThickness: 0.13,
    body: [226, 112, 8],
    hidingThickness: 0.28,
    gloss: 1,
    ridges: 0.35,
    fleck: [255, 176, 44],
    flecks: 0.45,
  },
  honey: {
    stain: [252, 214, 56],
    stainThickness: 0.12,
    body: [240, 164, 14],
    hidingThickness: 0.26,
    gloss: 1,
    ridges: 0,
    fleck: [255, 226, 130],
    flecks: 0.15,
  },
  peanut: {
    stain: [232, 196, 140],
    stainThickness: 0.1,
    body: [198, 134, 66],
    hidingThickness: 0.055,
    gloss: 0.25,
    ridges: 1,
    fleck: [236, 194, 130],
    flecks: 0.85,
  },
  yeast: {
    stain: [168, 104, 66],
    stainThickness: 0.05,
    body: [34, 16, 10],
    hidingThickness: 0.2,
    gloss: 0.8,
    ridges: 0.55,
    fleck: [34, 16, 10],
    flecks: 0,
  },
};

/** Hiding goes by this power of thickness, so a smear is clear and a layer soon is not. */
export const HIDING_POWER = 1.5;

/** A spread with no look of its own passes for butter. */
export function spreadLook(kind: string): SpreadLook {
  return Object.hasOwn(SPREAD_LOOKS, kind) ? SPREAD_LOOKS[kind]! : BUTTER;
}

/** The flat colour of a layer of spread on `under`. The 3D materials follow the same law. */
export function spreadColour(kind: string, thickness: number, under: Rgb): Rgb {
  const { stain, stainThickness, body, hidingThickness } = spreadLook(kind);
  const depth = Math.max(thickness, 0);
  const hidden = 1 - Math.exp(-((depth / hidingThickness) ** HIDING_POWER));
  const covered = (channel: 0 | 1 | 2): number => {
    const stained = under[channel] * (stain[channel] / 255) ** (depth / stainThickness);
    return Math.round(lerp(stained, body[channel], hidden));
  };
  return [covered(0), covered(1), covered(2)];
}
