import type { Sound } from '../../../audio/sound.ts';
import type { StationAudio } from '../../../audio/station-audio.ts';
import type { GraterSetup, GraterState } from '../state.ts';

/** One stroke over the teeth. The duller it sounds, the worse it is going. */
function rasp(hertz: number, snaps: number, ring: number): Sound {
  const stroke = { attackSeconds: 0.06, seconds: 0.3 };
  return [
    { ...stroke, wave: 'noise', hertz, glideToHertz: 0.7 * hertz, resonance: 1.6, gain: 0.4 },
    { ...stroke, wave: 'crackle', hertz: 1.4 * hertz, snaps, resonance: 3, gain: 0.7 },
    { wave: 'triangle', hertz: 1180, gain: ring, delaySeconds: 0.05, seconds: 0.25 },
  ];
}

const HANDLING: Readonly<Record<string, Sound>> = {
  grated: rasp(2300, 130, 0.025),
  smeared: rasp(620, 25, 0.004),
  zested: rasp(5200, 320, 0.015),
  thinRasped: rasp(3100, 180, 0.008),
  pithRasped: rasp(1100, 60, 0.003),
  graterKnocked: [0, 0.16].flatMap((delaySeconds) => [
    { wave: 'sine', hertz: 190, glideToHertz: 110, gain: 0.35, delaySeconds, seconds: 0.09 },
    { wave: 'triangle', hertz: 1180, gain: 0.12, delaySeconds, seconds: 0.35 },
    { wave: 'sine', hertz: 2870, gain: 0.06, delaySeconds, seconds: 0.2 },
  ]),
  chilled: [
    { wave: 'noise', hertz: 420, gain: 0.35, attackSeconds: 0.04, seconds: 0.2 },
    { wave: 'sine', hertz: 100, gain: 0.08, attackSeconds: 0.3, seconds: 1.6 },
    { wave: 'sine', hertz: 95, glideToHertz: 55, gain: 0.45, delaySeconds: 0.6, seconds: 0.2 },
  ],
};

export const AUDIO: StationAudio<GraterSetup, GraterState> = { sounds: { handling: HANDLING } };
