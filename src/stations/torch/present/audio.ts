import type { Sound } from '../../../audio/sound.ts';
import type { StationAudio } from '../../../audio/station-audio.ts';
import { sidesOf } from '../../../sim/items/item.ts';
import { itemsLyingIn } from '../../../sim/items/slot.ts';
import { FULL_OUTPUT } from '../../../sim/sources/source.ts';
import { STAND, type TorchSetup, type TorchState } from '../state.ts';

const GLASS: Readonly<Record<string, Sound>> = {
  glassTicked: [0, 0.21].flatMap((delaySeconds) => [
    { wave: 'sine', hertz: 4870, gain: 0.16, delaySeconds, seconds: 0.12 },
    { wave: 'noise', hertz: 7000, resonance: 6, gain: 0.5, delaySeconds, seconds: 0.015 },
  ]),
  cracked: [
    { wave: 'noise', hertz: 3900, resonance: 0.7, gain: 1, seconds: 0.07 },
    { wave: 'triangle', hertz: 1370, gain: 0.22, seconds: 0.7 },
    { wave: 'sine', hertz: 2760, gain: 0.14, seconds: 0.4 },
    { wave: 'sine', hertz: 4310, gain: 0.12, seconds: 0.3 },
    { wave: 'crackle', hertz: 6800, resonance: 18, gain: 4, delaySeconds: 0.04, seconds: 0.6 },
  ],
};

export const AUDIO: StationAudio<TorchSetup, TorchState> = {
  sounds: { cooking: GLASS },
  drones: {
    torchHiss: {
      channel: 'cooking',
      voices: [
        { wave: 'noise', hertz: 3100, resonance: 1.4, gain: 0.2 },
        {
          wave: 'noise',
          hertz: 800,
          resonance: 1.2,
          gain: 0.3,
          flutter: { hertz: 24, depth: 0.2 },
        },
      ],
      level: ({ output }) => output / FULL_OUTPUT,
    },
    sugarBubbling: {
      channel: 'cooking',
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
      level({ output }, _, scene) {
        const [item] = itemsLyingIn(STAND, scene);
        return item
          ? (output / FULL_OUTPUT) * Math.sqrt(item.doneness[sidesOf(item)[0]].dryness)
          : 0;
      },
    },
    glassTicking: {
      channel: 'cooking',
      voices: [
        { wave: 'crackle', snaps: 7, hertz: 4300, resonance: 60, gain: 14, riseOctaves: 0.3 },
      ],
      level: ({ strain }, { tuning }) => (strain >= tuning.ticksFrom ? strain : 0),
    },
  },
};
