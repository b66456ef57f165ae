import type { Sound } from '../../../audio/sound.ts';
import type { StationAudio } from '../../../audio/station-audio.ts';

const HANDLING: Readonly<Record<string, Sound>> = {
  // A knuckle on wood.
  shelfChosen: [
    { wave: 'triangle', hertz: 520, glideToHertz: 380, gain: 0.2, seconds: 0.07 },
    { wave: 'noise', hertz: 1700, resonance: 4, gain: 0.3, seconds: 0.04 },
  ],
  setOnMarble: [
    { wave: 'sine', hertz: 190, glideToHertz: 95, gain: 0.4, seconds: 0.1 },
    { wave: 'noise', hertz: 1100, gain: 0.3, seconds: 0.06 },
  ],
  thrownAway: [
    { wave: 'sine', hertz: 120, glideToHertz: 60, gain: 0.45, seconds: 0.22 },
    { wave: 'crackle', hertz: 2600, gain: 0.45, seconds: 0.2 },
    { wave: 'noise', hertz: 1500, resonance: 3, gain: 0.4, delaySeconds: 0.2, seconds: 0.06 },
    { wave: 'triangle', hertz: 610, gain: 0.13, delaySeconds: 0.2, seconds: 0.35 },
    { wave: 'sine', hertz: 1490, gain: 0.05, delaySeconds: 0.2, seconds: 0.45 },
  ],
};

export const AUDIO: StationAudio = { sounds: { handling: HANDLING } };
