import type { Sound } from '../../../audio/sound.ts';
import { speak } from '../../../audio/speech.ts';
import type { StationAudio } from '../../../audio/station-audio.ts';

/** On its spring it rings several times, which tells it from the one stroke of the cook's bell. */
const doorBell = (delays: readonly number[], gain: number): Sound =>
  delays.flatMap((delaySeconds, stroke) => {
    const struck = { wave: 'sine', delaySeconds, gain: gain / (1 + stroke / 2) } as const;
    const hertz = stroke % 2 ? 1320 : 1570;
    return [
      { ...struck, hertz, seconds: 0.8 },
      { ...struck, hertz: 2.4 * hertz, gain: struck.gain / 4, seconds: 0.3 },
    ];
  });

const FINGERS = [0, 0.06, 0.12, 0.19];

export const AUDIO: StationAudio = {
  speak,
  sounds: {
    handling: {
      ticketCame: [
        ...doorBell([0, 0.11, 0.24, 0.39], 0.1),
        {
          wave: 'crackle',
          snaps: 420,
          hertz: 2400,
          glideToHertz: 3800,
          gain: 0.4,
          delaySeconds: 0.55,
          attackSeconds: 0.08,
          seconds: 0.3,
        },
      ],
      platesChanged: [
        {
          wave: 'noise',
          hertz: 1300,
          glideToHertz: 1900,
          resonance: 4,
          gain: 0.25,
          attackSeconds: 0.06,
          seconds: 0.26,
        },
        { wave: 'sine', hertz: 2350, gain: 0.05, delaySeconds: 0.17, seconds: 0.14 },
        { wave: 'sine', hertz: 3480, gain: 0.025, delaySeconds: 0.17, seconds: 0.08 },
      ],
      walkedOut: [
        {
          wave: 'noise',
          hertz: 300,
          glideToHertz: 600,
          gain: 0.3,
          attackSeconds: 0.2,
          seconds: 0.4,
        },
        { wave: 'sine', hertz: 105, glideToHertz: 52, gain: 0.45, delaySeconds: 0.3, seconds: 0.3 },
        { wave: 'noise', hertz: 420, gain: 0.8, delaySeconds: 0.3, seconds: 0.14 },
        { wave: 'noise', hertz: 2200, resonance: 5, gain: 0.5, delaySeconds: 0.36, seconds: 0.04 },
        ...doorBell([0.34, 0.46], 0.03),
      ],
    },
    surroundings: {
      'customer.restless': [0, 0.45, 0.9].flatMap((roll) =>
        FINGERS.flatMap((delay, finger): Sound => {
          const tap = { delaySeconds: roll + delay, seconds: 0.06 };
          return [
            { ...tap, wave: 'sine', hertz: 260 - 20 * finger, glideToHertz: 150, gain: 0.14 },
            { ...tap, wave: 'noise', hertz: 900, resonance: 3, gain: 0.3 },
          ];
        }),
      ),
      // A throat is cleared: a-hem.
      'customer.cross': [
        { hertz: 175, delaySeconds: 0, seconds: 0.16 },
        { hertz: 205, delaySeconds: 0.19, seconds: 0.45 },
      ].flatMap((part): Sound => {
        const cough = { ...part, attackSeconds: 0.025 };
        return [
          { ...cough, wave: 'triangle', glideToHertz: 120, gain: 0.14 },
          { ...cough, wave: 'noise', hertz: 650, glideToHertz: 380, resonance: 4, gain: 0.9 },
          { ...cough, wave: 'noise', hertz: 1500, resonance: 5, gain: 0.3 },
        ];
      }),
      // A chair's legs stick and slip, which makes a buzz of the wood's own note.
      'customer.leaving': [
        {
          wave: 'sawtooth',
          hertz: 92,
          glideToHertz: 150,
          gain: 0.07,
          attackSeconds: 0.2,
          seconds: 0.8,
        },
        {
          wave: 'crackle',
          snaps: 140,
          hertz: 480,
          glideToHertz: 820,
          resonance: 6,
          gain: 3,
          attackSeconds: 0.2,
          seconds: 0.9,
        },
        { wave: 'sine', hertz: 150, glideToHertz: 90, gain: 0.16, delaySeconds: 0.5, seconds: 0.1 },
      ],
    },
  },
};
