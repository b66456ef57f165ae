import { decay } from '../engine/math/decay.ts';
import { lerp } from '../engine/math/scalar.ts';
import type { Rgb } from '../engine/math/ramp.ts';

/** A spread stains what is under it, and as it thickens hides that behind its own colour. */
export interface SpreadLook {
  /** About what white looks like through a layer of `stainThickness`. */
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
  /** How unevenly it lies, however well it is spread, 0..1. */
  readonly lumps: number;
  /** Seeds, pulp or chopped nut, and how strongly they show, 0..1. */
  readonly fleck: Rgb;
  readonly flecks: number;
}

const BUTTER: SpreadLook = {
  stain: [255, 232, 140],
  stainThickness: 0.12,
  body: [255, 232, 148],
  hidingThickness: 0.18,
  gloss: 0.62,
  ridges: 0.6,
  lumps: 0.75,
  fleck: [255, 244, 190],
  flecks: 0,
};

const SPREAD_LOOKS: Readonly<Record<string, SpreadLook>> = {
  butter: BUTTER,
  jam: {
    stain: [226, 84, 128],
    stainThickness: 0.12,
    body: [122, 6, 30],
    hidingThickness: 0.5,
    gloss: 1,
    ridges: 0.2,
    lumps: 1,
    fleck: [240, 160, 96],
    flecks: 0.8,
  },
  marmalade: {
    stain: [250, 212, 70],
    stainThickness: 0.13,
    body: [214, 112, 6],
    hidingThickness: 0.55,
    gloss: 1,
    ridges: 0.08,
    lumps: 1,
    fleck: [255, 190, 60],
    flecks: 0.45,
  },
  honey: {
    stain: [246, 214, 104],
    stainThickness: 0.12,
    body: [196, 118, 10],
    hidingThickness: 0.65,
    gloss: 1,
    ridges: 0,
    lumps: 0.45,
    fleck: [255, 226, 130],
    flecks: 0.15,
  },
  peanut: {
    stain: [232, 196, 140],
    stainThickness: 0.1,
    body: [188, 122, 54],
    hidingThickness: 0.07,
    gloss: 0.52,
    ridges: 1,
    lumps: 1,
    fleck: [238, 196, 128],
    flecks: 1,
  },
  yeast: {
    stain: [160, 108, 68],
    stainThickness: 0.05,
    body: [34, 16, 10],
    hidingThickness: 0.2,
    gloss: 0.8,
    ridges: 0.55,
    lumps: 0.2,
    fleck: [34, 16, 10],
    flecks: 0,
  },
};

/** A spread with no look of its own passes for butter. */
export function spreadLook(kind: string): SpreadLook {
  return Object.hasOwn(SPREAD_LOOKS, kind) ? SPREAD_LOOKS[kind]! : BUTTER;
}

/** How fast one channel is absorbed for each unit of thickness. */
export function absorption({ stain, stainThickness }: SpreadLook, channel: 0 | 1 | 2): number {
  const passed = stain[channel] / 255;
  // Close to the negative logarithm, in arithmetic that every engine agrees on.
  return (1 - passed) / Math.sqrt(passed) / stainThickness;
}

/** The flat colour of a layer of spread on `under`. The 3D materials follow the same law. */
export function spreadColour(kind: string, thickness: number, under: Rgb): Rgb {
  const look = spreadLook(kind);
  const depth = Math.max(thickness, 0);
  const layers = depth / look.hidingThickness;
  // Hiding grows faster than thickness, so a smear is clear and a layer soon is not.
  const hidden = 1 - decay(layers * Math.sqrt(layers));
  const covered = (channel: 0 | 1 | 2): number => {
    const stained = under[channel] * decay(absorption(look, channel) * depth);
    return Math.round(lerp(stained, look.body[channel], hidden));
  };
  return [covered(0), covered(1), covered(2)];
}
