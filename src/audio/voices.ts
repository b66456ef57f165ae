// Drones that more than one station has.
import type { Drone } from './sound.ts';

/** Countless small bubbles of steam bursting in fat, and a few big ones. */
export const SIZZLE: Drone = [
  {
    wave: 'noise',
    hertz: 4600,
    resonance: 0.6,
    gain: 0.07,
    riseOctaves: 0.4,
    flutter: { hertz: 5, depth: 0.25 },
  },
  {
    wave: 'crackle',
    snaps: 420,
    hertz: 4400,
    resonance: 0.7,
    gain: 0.36,
    riseOctaves: 0.4,
    flutter: { hertz: 3, depth: 0.35 },
  },
  { wave: 'crackle', hertz: 3000, gain: 0.55 },
];

/** Single loud pops, which stand out from a sizzle by being few and low. */
export const SPITTING: Drone = [
  { wave: 'crackle', snaps: 7, hertz: 1500, resonance: 2, gain: 3 },
  { wave: 'crackle', snaps: 7, hertz: 2600, resonance: 3, gain: 2 },
];

/** Flames in the open air, which flap. */
export const BLAZE: Drone = [
  {
    wave: 'noise',
    hertz: 130,
    resonance: 0.8,
    gain: 1.5,
    riseOctaves: 0.5,
    flutter: { hertz: 13, depth: 0.7 },
  },
  {
    wave: 'noise',
    hertz: 520,
    resonance: 0.7,
    gain: 0.36,
    riseOctaves: 0.6,
    flutter: { hertz: 9, depth: 0.7 },
  },
  { wave: 'crackle', hertz: 2000, gain: 0.7 },
];
