import { BAKELITE, BEECH, BRASS, type Finish } from '../modelling/finishes.ts';
import { collar } from './collar.ts';
import type { Design } from './design.ts';
import { STAINLESS } from './metals.ts';

const ROSEWOOD: Finish = { colour: [142, 58, 36], roughness: 0.3 };

/** A long, wide, parallel blade, cranked up to a beech handle. */
export const PALETTE_KNIFE: Design = {
  members: [
    {
      finish: STAINLESS,
      squareness: 4,
      stations: [
        [-0.55, 0, 0.01],
        [-0.55, 0.14, 0.012],
        [-0.46, 0.3, 0.012],
        [-0.3, 0.3, 0.012],
        [0.45, 0.27, 0.012],
        [0.53, 0.26, 0.014],
        [0.62, 0.13, 0.016, 0.085],
        [0.68, 0.12, 0.018, 0.085],
        [0.78, 0.12, 0.018, 0.085],
      ],
    },
    {
      finish: BEECH,
      squareness: 3.4,
      stations: [
        [0.72, 0, 0.04, 0.074],
        [0.72, 0.16, 0.09, 0.05],
        [0.78, 0.16, 0.1, 0.045],
        [0.92, 0.14, 0.1, 0.045],
        [1.4, 0.2, 0.105, 0.042],
        [1.55, 0.18, 0.1, 0.045],
        [1.55, 0, 0.04, 0.074],
      ],
    },
  ],
  rivets: [0.88, 1.13, 1.38],
  joints: [0.54, 0.72],
};

/** Narrow, pointed and toothed, with a curved rosewood handle. */
export const STEAK_KNIFE: Design = {
  members: [
    {
      finish: STAINLESS,
      grind: 0.45,
      serration: { from: -0.4, to: 0.34, pitch: 0.042, depth: 0.018 },
      stations: [
        [-0.52, 0, 0.006, 0, -0.06],
        [-0.33, 0.1, 0.012, 0, -0.008],
        [0, 0.15, 0.016, 0, 0.005],
        [0.42, 0.15, 0.02, 0.008, 0.005],
        [0.45, 0.09, 0.03, 0.025, -0.02],
        [0.5, 0.09, 0.03, 0.03, -0.02],
      ],
    },
    collar(BRASS, 0.44, 0.15, 0.085, 0.005),
    {
      finish: ROSEWOOD,
      squareness: 3,
      stations: [
        [0.52, 0.125, 0.08, 0.006],
        [0.66, 0.115, 0.085, 0.004, -0.02],
        [1, 0.165, 0.095, 0, -0.025],
        [1.26, 0.135, 0.09, 0, 0.01],
        [1.41, 0.19, 0.09, 0, 0.07],
        [1.42, 0, 0.03, 0.03, 0.08],
      ],
    },
  ],
  rivets: [0.7, 0.96, 1.22],
  joints: [0.45],
};

/** The longest by far, with deep scallops and a hooked black handle. */
export const BREAD_KNIFE: Design = {
  members: [
    {
      finish: STAINLESS,
      grind: 0.3,
      serration: { from: -0.72, to: 0.68, pitch: 0.1, depth: 0.032 },
      stations: [
        [-0.8, 0, 0.008, 0, 0.11],
        [-0.77, 0.2, 0.016, 0, 0.02],
        [-0.55, 0.24, 0.018],
        [0.72, 0.26, 0.02, 0.004, 0.01],
        [0.76, 0.26, 0.022, 0.01, 0.01],
        [0.76, 0.13, 0.03, 0.035, -0.05],
        [0.82, 0.13, 0.03, 0.04, -0.05],
      ],
    },
    {
      finish: STAINLESS,
      squareness: 3.4,
      stations: [
        [0.73, 0, 0.02, 0.02, -0.03],
        [0.73, 0.19, 0.04, 0.015, -0.03],
        [0.78, 0.19, 0.11, 0, -0.03],
        [0.86, 0.17, 0.112, 0, -0.04],
        [0.86, 0, 0.06, 0.025, -0.04],
      ],
    },
    {
      finish: BAKELITE,
      squareness: 3.4,
      stations: [
        [0.83, 0.155, 0.1, 0.004, -0.042],
        [0.97, 0.15, 0.11, 0, -0.05],
        [1.3, 0.2, 0.115, 0, -0.035],
        [1.58, 0.15, 0.11, 0, -0.045],
        [1.68, 0.26, 0.11, 0, 0.01],
        [1.78, 0.22, 0.1, 0.005, 0.02],
        [1.78, 0, 0.04, 0.035, 0.02],
      ],
    },
  ],
  rivets: [1.02, 1.3, 1.58],
  joints: [0.77],
};
