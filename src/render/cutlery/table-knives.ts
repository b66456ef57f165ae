import { BRASS, glazed, IVORY } from '../modelling/finishes.ts';
import { collar } from './collar.ts';
import type { Design } from './design.ts';
import { SILVER, STAINLESS } from './metals.ts';

const JADE = glazed([132, 196, 172]);

/** Short, with a broad round paddle and an ivory handle. */
export const BUTTER_KNIFE: Design = {
  members: [
    {
      finish: STAINLESS,
      grind: 0.3,
      stations: [
        [-0.38, 0, 0.01, 0, -0.01],
        [-0.38, 0.13, 0.014],
        [-0.22, 0.28, 0.016, 0, 0.02],
        [0.15, 0.21, 0.016, 0, 0.02],
        [0.33, 0.18, 0.018, 0.004, 0.025],
        [0.37, 0.06, 0.03, 0.025],
        [0.47, 0.06, 0.05, 0.025],
      ],
    },
    collar(BRASS, 0.44, 0.11, 0.085, 0.008),
    {
      finish: IVORY,
      squareness: 2.6,
      stations: [
        [0.52, 0.1, 0.075, 0.012],
        [0.75, 0.125, 0.085, 0.006],
        [1.1, 0.175, 0.1],
        [1.22, 0.14, 0.09, 0.004],
        [1.22, 0, 0.03, 0.035],
      ],
    },
  ],
  joints: [0.4],
};

/** Forged in one piece, with a finely toothed tip. */
export const TABLE_KNIFE: Design = {
  members: [
    {
      finish: STAINLESS,
      grind: 0.35,
      serration: { from: -0.4, to: 0, pitch: 0.025, depth: 0.006 },
      stations: [
        [-0.5, 0, 0.008, 0, -0.05],
        [-0.5, 0.09, 0.012, 0, -0.035],
        [-0.3, 0.19, 0.014, 0, 0.01],
        [0.1, 0.18, 0.016, 0, 0.015],
        [0.42, 0.15, 0.02, 0.004, 0.01],
        [0.45, 0.08, 0.04, 0.015, -0.02],
        [0.52, 0.07, 0.05, 0.015, -0.02],
      ],
    },
    {
      finish: STAINLESS,
      squareness: 2.3,
      stations: [
        [0.46, 0, 0.02, 0.025, -0.02],
        [0.47, 0.12, 0.08, 0, -0.02],
        [0.53, 0.11, 0.08, 0, -0.02],
        [0.57, 0.07, 0.05, 0.012, -0.02],
        [0.95, 0.13, 0.075, 0.002, -0.015],
        [1.38, 0.18, 0.085],
        [1.5, 0.1, 0.06, 0.01],
        [1.5, 0, 0.02, 0.03],
      ],
    },
  ],
  joints: [0.46],
};

/** A notched scimitar in silver plate, on a jade handle. */
export const FISH_KNIFE: Design = {
  members: [
    {
      finish: SILVER,
      grind: 0.3,
      stations: [
        [-0.45, 0, 0.008, 0, -0.07],
        [-0.34, 0.12, 0.012, 0, -0.01],
        [-0.16, 0.21, 0.014, 0, 0.015],
        [-0.04, 0.3, 0.016, 0, -0.025],
        [-0.04, 0.3, 0.016, 0, -0.025],
        [0.02, 0.18, 0.016, 0, 0.035],
        [0.2, 0.2, 0.016, 0, 0.02],
        [0.32, 0.23, 0.016],
        [0.38, 0.05, 0.026, 0.02],
        [0.6, 0.05, 0.04, 0.022],
      ],
    },
    collar(SILVER, 0.55, 0.1, 0.075, 0.006),
    {
      finish: JADE,
      stations: [
        [0.63, 0.09, 0.065, 0.01],
        [0.9, 0.11, 0.075, 0.005],
        [1.2, 0.19, 0.09],
        [1.33, 0.08, 0.06, 0.012],
        [1.37, 0, 0.02, 0.03],
      ],
    },
  ],
  joints: [0.36],
};
