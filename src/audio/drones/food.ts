// What any food sounds like as it dries, browns and burns.
import { FULL_OUTPUT } from '../../sim/sources/source.ts';
import { roomCues } from '../../sim/stations.ts';
import { GLASS_TICKS_FROM } from '../../stations/torch/rules/state.ts';
import { progress } from '../../engine/math/scalar.ts';
import type { DroneTable, Scene } from './drone.ts';

const BEHIND_DOOR = 0.5;

/** Juices bubble harder until the skins blister, and die down as the flesh gives way. */
function roasting({ kitchen: { oven }, setup }: Scene): number {
  if (oven?.tray.place !== 'oven') return 0;
  const { blisterFrom, collapseFrom } = setup.oven!.food;
  const { browning } = oven.tray.doneness;
  const bubbling = progress(browning, 0, blisterFrom) - progress(browning, collapseFrom, 1);
  return bubbling * (oven.doorOpen ? 1 : BEHIND_DOOR);
}

export const FOOD_DRONES: DroneTable = {
  steamHiss: {
    channel: 'cooking',
    voices: [
      {
        wave: 'noise',
        hertz: 6500,
        resonance: 0.8,
        gain: 0.04,
        flutter: { hertz: 1.2, depth: 0.4 },
      },
    ],
    level: ({ kitchen }) => roomCues(kitchen).steam,
  },
  crustTicking: {
    channel: 'cooking',
    voices: [{ wave: 'crackle', hertz: 4800, resonance: 2, gain: 0.25 }],
    level: ({ kitchen }) => roomCues(kitchen).aroma,
  },
  burning: {
    channel: 'cooking',
    voices: [
      { wave: 'crackle', hertz: 1700, gain: 0.8 },
      { wave: 'noise', hertz: 420, gain: 0.07 },
    ],
    level: ({ kitchen }) => roomCues(kitchen).smoke,
  },
  roasting: {
    channel: 'cooking',
    station: 'oven',
    voices: [
      { wave: 'crackle', snaps: 7, hertz: 820, resonance: 8, gain: 3.5 },
      { wave: 'crackle', snaps: 420, hertz: 2100, resonance: 2, gain: 0.25 },
    ],
    level: roasting,
  },
  sugarBubbling: {
    channel: 'cooking',
    station: 'torch',
    voices: [
      {
        wave: 'crackle',
        snaps: 420,
        hertz: 6800,
        resonance: 2,
        gain: 0.45,
        flutter: { hertz: 8, depth: 0.6 },
      },
    ],
    level: ({ kitchen: { torch } }) =>
      torch ? (torch.output / FULL_OUTPUT) * Math.sqrt(torch.doneness.dryness) : 0,
  },
  glassTicking: {
    channel: 'cooking',
    station: 'torch',
    voices: [{ wave: 'crackle', snaps: 7, hertz: 4300, resonance: 60, gain: 14, riseOctaves: 0.3 }],
    level: ({ kitchen: { torch } }) =>
      torch && !torch.crack && torch.strain >= GLASS_TICKS_FROM ? Math.min(torch.strain, 1) : 0,
  },
};
