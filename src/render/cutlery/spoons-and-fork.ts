import { BRASS, COBALT } from '../modelling/finishes.ts';
import { collar } from './collar.ts';
import type { Design, Member } from './design.ts';
import { SILVER, STAINLESS } from './metals.ts';

const TINE_OFFSETS = [-0.093, -0.031, 0.031, 0.093];

/** The smallest: a gilt egg of a bowl on a cobalt handle. */
export const TEASPOON: Design = {
  members: [
    {
      finish: BRASS,
      dish: 0.05,
      squareness: 4,
      stations: [
        [-0.2, 0, 0.012],
        [-0.2, 0.11, 0.012],
        [-0.06, 0.25, 0.012],
        [0.09, 0.27, 0.012],
        [0.2, 0.13, 0.012],
        [0.2, 0, 0.012],
      ],
    },
    {
      finish: BRASS,
      stations: [
        [0.18, 0.07, 0.012, 0.043],
        [0.23, 0.04, 0.024, 0.05],
        [0.34, 0.035, 0.03, 0.078],
        [0.48, 0.04, 0.03, 0.075],
      ],
    },
    collar(BRASS, 0.43, 0.07, 0.055, 0.062),
    {
      finish: COBALT,
      stations: [
        [0.51, 0.065, 0.05, 0.064],
        [0.7, 0.085, 0.058, 0.05],
        [0.95, 0.135, 0.07, 0.025],
        [1.03, 0.09, 0.055, 0.028],
        [1.03, 0, 0.02, 0.045],
      ],
    },
  ],
  joints: [0.22],
};

/** A round bowl and a fiddle handle. */
export const SOUP_SPOON: Design = {
  members: [
    {
      finish: SILVER,
      dish: 0.085,
      squareness: 4,
      stations: [
        [-0.225, 0, 0.014],
        [-0.225, 0.19, 0.014],
        [-0.09, 0.45, 0.014],
        [0.09, 0.45, 0.014],
        [0.225, 0.19, 0.014],
        [0.225, 0, 0.014],
      ],
    },
    {
      finish: SILVER,
      stations: [
        [0.205, 0.11, 0.012, 0.077],
        [0.25, 0.06, 0.028, 0.085],
        [0.3, 0.13, 0.03, 0.1],
        [0.35, 0.045, 0.036, 0.115],
        [0.6, 0.055, 0.034, 0.11],
        [0.8, 0.06, 0.032, 0.08],
        [0.84, 0.16, 0.034, 0.072],
        [1.1, 0.17, 0.036, 0.04],
        [1.3, 0.21, 0.038, 0.03],
        [1.39, 0.16, 0.034, 0.045],
        [1.39, 0, 0.016, 0.055],
      ],
    },
  ],
  joints: [0.24, 0.8],
};

function tine(offset: number): Member {
  return {
    finish: STAINLESS,
    squareness: 2.6,
    stations: [
      [-0.27, 0, 0.006, 0.06, offset * 0.9],
      [-0.25, 0.02, 0.014, 0.05, offset * 0.91],
      [-0.08, 0.032, 0.02, 0, offset],
      [0.09, 0.036, 0.022, 0, offset],
      [0.13, 0.062, 0.022, 0.001, offset * 0.93],
      [0.17, 0.04, 0.014, 0.008, offset * 0.85],
    ],
  };
}

/** Four tines, an arched neck and a teardrop handle. */
export const FORK: Design = {
  members: [
    ...TINE_OFFSETS.map(tine),
    {
      finish: STAINLESS,
      squareness: 3,
      stations: [
        [0.11, 0, 0.012, 0.005],
        [0.11, 0.23, 0.024],
        [0.15, 0.235, 0.026],
        [0.27, 0.21, 0.026, 0.018],
        [0.36, 0.06, 0.034, 0.07],
        [0.52, 0.05, 0.038, 0.115],
        [0.85, 0.085, 0.036, 0.08],
        [1.3, 0.2, 0.036, 0.025],
        [1.46, 0.12, 0.032, 0.035],
        [1.48, 0, 0.014, 0.048],
      ],
    },
  ],
  joints: [0.33, 0.9],
};
