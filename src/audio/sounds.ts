import type { KitchenEvent } from '../kitchen/events.ts';
import { ALARM_RINGS_SECONDS } from '../kitchen/sources/environment.ts';
import type { Sound } from './sound.ts';
import { GRILL_SOUNDS } from './sounds/grill.ts';
import { OUTDOOR_SOUNDS } from './sounds/outdoors.ts';
import { TORCH_SOUNDS } from './sounds/torch.ts';

export type SoundName = KitchenEvent['kind'] | 'stamp';

function beeps(count: number, hertz: number, everySeconds: number): Sound {
  return Array.from({ length: count }, (_, index) => ({
    wave: 'square',
    hertz,
    gain: 0.07,
    delaySeconds: index * everySeconds,
    seconds: everySeconds,
  }));
}

export const SOUNDS: Readonly<Record<SoundName, Sound>> = {
  breadTaken: [
    {
      wave: 'noise',
      hertz: 900,
      glideToHertz: 2200,
      gain: 0.22,
      attackSeconds: 0.08,
      seconds: 0.3,
    },
  ],
  sliceBinned: [
    { wave: 'sine', hertz: 110, glideToHertz: 60, gain: 0.35, delaySeconds: 0.2, seconds: 0.25 },
    { wave: 'crackle', hertz: 3000, gain: 0.5, delaySeconds: 0.2, seconds: 0.3 },
  ],
  sliceSeated: [
    { wave: 'noise', hertz: 1500, gain: 0.2, seconds: 0.09 },
    { wave: 'triangle', hertz: 620, gain: 0.08, seconds: 0.12 },
  ],
  dialTurned: [
    { wave: 'noise', hertz: 3800, resonance: 4, gain: 0.6, seconds: 0.03 },
    { wave: 'sine', hertz: 1250, gain: 0.08, seconds: 0.03 },
  ],
  leverDown: [
    {
      wave: 'noise',
      hertz: 2600,
      glideToHertz: 1100,
      resonance: 3,
      gain: 0.3,
      attackSeconds: 0.04,
      seconds: 0.14,
    },
    { wave: 'sine', hertz: 150, glideToHertz: 62, gain: 0.6, delaySeconds: 0.1, seconds: 0.2 },
    { wave: 'noise', hertz: 1700, resonance: 2, gain: 0.7, delaySeconds: 0.1, seconds: 0.05 },
    { wave: 'triangle', hertz: 810, gain: 0.07, delaySeconds: 0.1, seconds: 0.25 },
  ],
  leverUp: [
    { wave: 'noise', hertz: 2100, resonance: 2, gain: 0.6, seconds: 0.06 },
    { wave: 'triangle', hertz: 330, glideToHertz: 390, gain: 0.15, seconds: 0.25 },
  ],
  popped: [
    { wave: 'noise', hertz: 2400, resonance: 1.5, gain: 0.8, seconds: 0.06 },
    { wave: 'sine', hertz: 190, glideToHertz: 90, gain: 0.5, seconds: 0.13 },
    // The spring: two close pitches that beat.
    {
      wave: 'triangle',
      hertz: 290,
      glideToHertz: 520,
      gain: 0.18,
      delaySeconds: 0.02,
      seconds: 0.55,
    },
    {
      wave: 'triangle',
      hertz: 305,
      glideToHertz: 538,
      gain: 0.14,
      delaySeconds: 0.02,
      seconds: 0.55,
    },
    { wave: 'sine', hertz: 2350, gain: 0.06, delaySeconds: 0.05, seconds: 0.4 },
  ],
  landed: [
    { wave: 'sine', hertz: 170, glideToHertz: 85, gain: 0.45, seconds: 0.12 },
    { wave: 'noise', hertz: 2900, gain: 0.3, seconds: 0.1 },
    { wave: 'sine', hertz: 1870, gain: 0.06, seconds: 0.35 },
    { wave: 'crackle', hertz: 5200, gain: 0.7, delaySeconds: 0.05, seconds: 0.45 },
  ],
  sliceTurned: [
    {
      wave: 'noise',
      hertz: 3400,
      glideToHertz: 2300,
      gain: 0.2,
      attackSeconds: 0.05,
      seconds: 0.26,
    },
  ],
  doorOpened: [
    { wave: 'noise', hertz: 1400, resonance: 3, gain: 0.5, seconds: 0.05 },
    {
      wave: 'sawtooth',
      hertz: 410,
      glideToHertz: 300,
      gain: 0.03,
      attackSeconds: 0.1,
      seconds: 0.4,
    },
    { wave: 'noise', hertz: 350, gain: 0.3, attackSeconds: 0.15, seconds: 0.6 },
  ],
  doorShut: [
    { wave: 'sine', hertz: 105, glideToHertz: 55, gain: 0.6, delaySeconds: 0.25, seconds: 0.25 },
    { wave: 'noise', hertz: 1200, gain: 0.4, delaySeconds: 0.25, seconds: 0.08 },
  ],
  traySlid: [
    {
      wave: 'noise',
      hertz: 2500,
      glideToHertz: 3400,
      resonance: 9,
      gain: 0.6,
      attackSeconds: 0.12,
      seconds: 0.55,
    },
    { wave: 'crackle', hertz: 1100, resonance: 3, gain: 0.6, seconds: 0.5 },
  ],
  traySet: [
    { wave: 'triangle', hertz: 470, gain: 0.14, seconds: 0.3 },
    { wave: 'sine', hertz: 1130, gain: 0.07, seconds: 0.4 },
  ],
  topped: [
    {
      wave: 'noise',
      hertz: 700,
      glideToHertz: 300,
      resonance: 2,
      gain: 0.5,
      delaySeconds: 0.8,
      seconds: 0.14,
    },
    {
      wave: 'noise',
      hertz: 850,
      glideToHertz: 350,
      resonance: 2,
      gain: 0.4,
      delaySeconds: 0.95,
      seconds: 0.14,
    },
  ],
  dipped: [
    { wave: 'sine', hertz: 2650, gain: 0.07, delaySeconds: 0.22, seconds: 0.2 },
    {
      wave: 'noise',
      hertz: 420,
      glideToHertz: 1100,
      resonance: 5,
      gain: 0.7,
      delaySeconds: 0.26,
      attackSeconds: 0.06,
      seconds: 0.2,
    },
  ],
  drawerSlid: [
    { wave: 'noise', hertz: 240, resonance: 2, gain: 0.9, attackSeconds: 0.1, seconds: 0.45 },
    { wave: 'crackle', hertz: 5600, resonance: 12, gain: 2.5, delaySeconds: 0.25, seconds: 0.6 },
  ],
  cutleryTaken: [
    { wave: 'sine', hertz: 3920, gain: 0.1, seconds: 0.5 },
    { wave: 'sine', hertz: 6210, gain: 0.05, seconds: 0.3 },
  ],
  panMoved: [
    { wave: 'triangle', hertz: 310, gain: 0.2, seconds: 0.3 },
    { wave: 'sine', hertz: 845, gain: 0.09, seconds: 0.45 },
    { wave: 'noise', hertz: 1800, gain: 0.3, seconds: 0.05 },
  ],
  butterAdded: [{ wave: 'sine', hertz: 210, glideToHertz: 120, gain: 0.25, seconds: 0.1 }],
  // The foam's last sigh.
  butterBrowned: [
    {
      wave: 'noise',
      hertz: 5200,
      glideToHertz: 1500,
      gain: 0.14,
      attackSeconds: 0.1,
      seconds: 0.9,
    },
  ],
  foodIn: [{ wave: 'sine', hertz: 150, glideToHertz: 80, gain: 0.35, seconds: 0.12 }],
  flipped: [
    { wave: 'noise', hertz: 3000, glideToHertz: 4200, resonance: 6, gain: 0.4, seconds: 0.12 },
    { wave: 'sine', hertz: 160, glideToHertz: 85, gain: 0.35, delaySeconds: 0.38, seconds: 0.1 },
  ],
  basted: [
    {
      wave: 'noise',
      hertz: 5800,
      gain: 0.25,
      delaySeconds: 0.2,
      attackSeconds: 0.08,
      seconds: 0.7,
    },
  ],
  salted: [{ wave: 'crackle', hertz: 8200, gain: 0.9, seconds: 0.5 }],
  fatSpits: [0, 0.17, 0.42].map((delaySeconds) => ({
    wave: 'noise',
    hertz: 2900,
    resonance: 2,
    gain: 0.8,
    delaySeconds,
    seconds: 0.05,
  })),
  flared: [
    { wave: 'noise', hertz: 170, glideToHertz: 700, gain: 1.3, attackSeconds: 0.08, seconds: 0.9 },
  ],
  wokBreathed: [
    { wave: 'noise', hertz: 300, glideToHertz: 1400, gain: 0.9, attackSeconds: 0.1, seconds: 0.55 },
  ],
  boiledOver: [{ wave: 'noise', hertz: 4400, gain: 0.45, attackSeconds: 0.05, seconds: 1.6 }],
  ignited: [
    { wave: 'noise', hertz: 5200, resonance: 5, gain: 0.7, seconds: 0.02 },
    { wave: 'noise', hertz: 5200, resonance: 5, gain: 0.7, delaySeconds: 0.12, seconds: 0.02 },
    {
      wave: 'noise',
      hertz: 140,
      glideToHertz: 420,
      gain: 1.2,
      delaySeconds: 0.2,
      attackSeconds: 0.05,
      seconds: 0.6,
    },
  ],
  ...GRILL_SOUNDS,
  ...TORCH_SOUNDS,
  ...OUTDOOR_SOUNDS,
  wrongPan: beeps(3, 2000, 0.22),
  alarm: beeps(12, 3100, ALARM_RINGS_SECONDS / 12),
  // A desk bell's partials are not harmonics.
  served: [
    { wave: 'noise', hertz: 5000, gain: 0.3, seconds: 0.02 },
    { wave: 'sine', hertz: 2093, gain: 0.26, seconds: 2.2 },
    { wave: 'sine', hertz: 2099, gain: 0.12, seconds: 2 },
    { wave: 'sine', hertz: 5570, gain: 0.08, seconds: 0.9 },
  ],
  refused: [{ wave: 'triangle', hertz: 196, glideToHertz: 165, gain: 0.25, seconds: 0.18 }],
  stamp: [
    { wave: 'sine', hertz: 120, glideToHertz: 48, gain: 0.7, delaySeconds: 0.75, seconds: 0.22 },
    { wave: 'noise', hertz: 700, gain: 0.5, delaySeconds: 0.75, seconds: 0.08 },
  ],
};
