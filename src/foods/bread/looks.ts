import type { Ramp, Rgb } from '../../engine/math/ramp.ts';
import { lerp, progress } from '../../engine/math/scalar.ts';

/** Things scattered over a cut face. Sizes are in slice widths. */
export interface Scatter {
  readonly count: number;
  readonly radius: readonly [least: number, most: number];
  /** Length divided by breadth. */
  readonly stretch: number;
}

export interface Inclusion extends Scatter {
  readonly colour: Rgb;
}

export interface Crust {
  readonly side: Rgb;
  readonly top: Rgb;
  /** How far it reaches into the cut face, in slice widths. */
  readonly thickness: number;
  /** 0 for floury, 1 for egg-washed. */
  readonly gloss: number;
  /** How strongly pale blisters show, 0..1. */
  readonly blisters: number;
}

export interface BreadLook {
  readonly crumb: Rgb;
  readonly crust: Crust;
  readonly pores: readonly Scatter[];
  readonly inclusions: readonly Inclusion[];
  /** How much of the slice, while frozen, is under frost, 0..1. */
  readonly frost?: number;
}

const WHITE_CRUMB: Rgb = [251, 239, 211];

/** White bread's colour as it browns. Other breads tint it. */
const BROWNING_RAMP: Ramp = [
  [0, WHITE_CRUMB],
  [0.12, [247, 227, 183]],
  [0.25, [243, 208, 140]],
  [0.38, [236, 183, 98]],
  [0.5, [221, 153, 64]],
  [0.62, [192, 116, 43]],
  [0.75, [148, 78, 32]],
  [0.9, [92, 48, 25]],
  [1.08, [51, 32, 23]],
  [1.3, [29, 23, 21]],
  [1.6, [20, 18, 18]],
];

/** By this browning the flour's own colour no longer shows. */
const TINT_HIDDEN_BROWNING = 1;

const PINHOLES: Scatter = { count: 9000, radius: [0.002, 0.0055], stretch: 1.5 };
const SOFT_CRUMB: readonly Scatter[] = [
  PINHOLES,
  { count: 1000, radius: [0.005, 0.0105], stretch: 2.2 },
  { count: 110, radius: [0.01, 0.019], stretch: 2.2 },
];
const CLOSE_CRUMB: readonly Scatter[] = [
  PINHOLES,
  { count: 700, radius: [0.005, 0.01], stretch: 1.3 },
  { count: 24, radius: [0.01, 0.017], stretch: 1.3 },
];

const WHITE: BreadLook = {
  crumb: WHITE_CRUMB,
  crust: { side: [212, 150, 82], top: [176, 100, 42], thickness: 0.028, gloss: 0.2, blisters: 0.1 },
  pores: SOFT_CRUMB,
  inclusions: [],
};

const BREAD_LOOKS: Readonly<Record<string, BreadLook>> = {
  white: WHITE,
  wholemeal: {
    crumb: [222, 190, 144],
    crust: {
      side: [166, 113, 63],
      top: [126, 76, 39],
      thickness: 0.026,
      gloss: 0.1,
      blisters: 0.3,
    },
    pores: CLOSE_CRUMB,
    inclusions: [
      { count: 1200, radius: [0.002, 0.006], stretch: 2, colour: [150, 98, 52] },
      { count: 70, radius: [0.005, 0.01], stretch: 1.8, colour: [238, 216, 172] },
    ],
  },
  sourdough: {
    crumb: [238, 224, 195],
    crust: {
      side: [190, 124, 60],
      top: [132, 68, 30],
      thickness: 0.034,
      gloss: 0.2,
      blisters: 0.8,
    },
    pores: [
      PINHOLES,
      { count: 620, radius: [0.006, 0.014], stretch: 1.5 },
      { count: 75, radius: [0.014, 0.028], stretch: 1.6 },
      { count: 26, radius: [0.03, 0.055], stretch: 1.6 },
    ],
    inclusions: [{ count: 260, radius: [0.0015, 0.003], stretch: 1.6, colour: [186, 150, 104] }],
  },
  brioche: {
    crumb: [254, 229, 158],
    crust: { side: [208, 128, 48], top: [128, 52, 18], thickness: 0.032, gloss: 1, blisters: 0 },
    pores: [
      { count: 8000, radius: [0.0018, 0.004], stretch: 2.6 },
      { count: 800, radius: [0.004, 0.009], stretch: 2.8 },
      { count: 70, radius: [0.009, 0.015], stretch: 3 },
    ],
    inclusions: [],
  },
  rye: {
    crumb: [200, 168, 128],
    crust: { side: [112, 72, 44], top: [80, 48, 31], thickness: 0.03, gloss: 0.15, blisters: 0.45 },
    pores: CLOSE_CRUMB,
    inclusions: [
      { count: 700, radius: [0.002, 0.004], stretch: 1.5, colour: [128, 92, 62] },
      { count: 90, radius: [0.008, 0.0105], stretch: 4.6, colour: [74, 46, 26] },
    ],
  },
  fruit: {
    crumb: [240, 212, 166],
    crust: { side: [190, 122, 60], top: [128, 64, 30], thickness: 0.024, gloss: 0.7, blisters: 0 },
    pores: SOFT_CRUMB,
    inclusions: [
      { count: 500, radius: [0.0015, 0.003], stretch: 1.4, colour: [176, 118, 70] },
      { count: 16, radius: [0.012, 0.019], stretch: 1.6, colour: [226, 128, 34] },
      { count: 12, radius: [0.022, 0.032], stretch: 1.4, colour: [160, 92, 36] },
      { count: 34, radius: [0.022, 0.037], stretch: 1.45, colour: [72, 32, 36] },
    ],
  },
  frozen: { ...WHITE, frost: 1 },
};

/** A bread with no look of its own passes for white. */
export function breadLook(breadId: string): BreadLook {
  return Object.hasOwn(BREAD_LOOKS, breadId) ? BREAD_LOOKS[breadId]! : WHITE;
}

/** The flat colour of a bread's crumb, which is white bread's with the flour's own tint. */
export function crumbRamp(breadId: string): Ramp {
  const { crumb } = breadLook(breadId);
  return BROWNING_RAMP.map(([browning, white]) => {
    const hidden = progress(browning, 0, TINT_HIDDEN_BROWNING);
    const tinted = (channel: 0 | 1 | 2): number =>
      white[channel] * lerp(crumb[channel] / WHITE_CRUMB[channel], 1, hidden);
    return [browning, [tinted(0), tinted(1), tinted(2)]];
  });
}
