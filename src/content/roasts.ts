import type { OvenBox, Roast } from '../stations/oven/rules/state.ts';

export const ROASTS = {
  tomatoes: {
    name: 'Tomatoes',
    startDryness: 0.1,
    drying: 0.5,
    sugar: 0.4422,
    blisterFrom: 0.42,
    collapseFrom: 0.85,
    pieces: [
      { x: 0.18, y: 0.22, radius: 0.14 },
      { x: 0.5, y: 0.21, radius: 0.148 },
      { x: 0.82, y: 0.225, radius: 0.136 },
      { x: 0.178, y: 0.78, radius: 0.146 },
      { x: 0.5, y: 0.785, radius: 0.138 },
      { x: 0.82, y: 0.778, radius: 0.144 },
    ],
  },
} satisfies Record<string, Roast>;

export const OVEN_BOX: OvenBox = {
  pattern: {
    strength: 0.85,
    bands: 0,
    bandDepth: 0,
    blotches: 4,
    blotchDepth: 0,
    lip: 1,
    pastLip: 1,
    rimHeat: 1,
    rimWidth: 0.05,
  },
  kelvinPerOutput: 26,
  lagSeconds: 2.5,
  openDoorLoss: 3,
};
