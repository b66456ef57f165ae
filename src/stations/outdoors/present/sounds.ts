import type { Sound } from '../../../audio/sound.ts';
import type { SoundTable } from '../../../audio/station-audio.ts';

/** A herring gull's call is a rasp that leaps up and falls away. */
function gullCall(delaySeconds: number, hertz: number, seconds: number): Sound {
  const leapSeconds = 0.06;
  return [
    {
      wave: 'sawtooth',
      hertz: 0.7 * hertz,
      glideToHertz: hertz,
      gain: 0.06,
      delaySeconds,
      attackSeconds: 0.04,
      seconds: 1.5 * leapSeconds,
    },
    ...[1, 2.02].map((harmonic) => ({
      wave: 'triangle' as const,
      hertz: harmonic * hertz,
      glideToHertz: 0.62 * harmonic * hertz,
      gain: 0.2 / harmonic,
      delaySeconds: delaySeconds + leapSeconds,
      attackSeconds: 0.03,
      seconds,
    })),
  ];
}

function wingBeats(count: number, delaySeconds: number): Sound {
  return Array.from({ length: count }, (_, beat) => ({
    wave: 'noise',
    hertz: 480,
    glideToHertz: 260,
    gain: 0.9 - 0.12 * beat,
    delaySeconds: delaySeconds + 0.13 * beat,
    attackSeconds: 0.03,
    seconds: 0.14,
  }));
}

/** A voice through a fence: a pitch for each syllable, and no words. */
function mutter(pitches: readonly number[]): Sound {
  return pitches.flatMap((hertz, syllable) => {
    const timing = { delaySeconds: 0.17 * syllable, attackSeconds: 0.04, seconds: 0.3 };
    return [
      { wave: 'triangle', hertz, glideToHertz: 0.88 * hertz, gain: 0.26, ...timing },
      { wave: 'sine', hertz: 4 * hertz, glideToHertz: 3.5 * hertz, gain: 0.06, ...timing },
    ];
  });
}

/** Each note slides from one pitch to another. */
function birdsong(noteSeconds: number, ...notes: readonly (readonly [number, number])[]): Sound {
  return notes.map(([hertz, glideToHertz], index) => ({
    wave: 'sine',
    hertz,
    glideToHertz,
    gain: 0.035,
    delaySeconds: noteSeconds * index,
    attackSeconds: noteSeconds / 3,
    seconds: 1.6 * noteSeconds,
  }));
}

const HANDLING: Readonly<Record<string, Sound>> = {
  windbreakMoved: [
    {
      wave: 'noise',
      hertz: 800,
      glideToHertz: 1500,
      gain: 0.3,
      attackSeconds: 0.15,
      seconds: 0.35,
    },
    { wave: 'noise', hertz: 300, gain: 1, delaySeconds: 0.35, seconds: 0.12 },
    {
      wave: 'triangle',
      hertz: 140,
      glideToHertz: 95,
      gain: 0.25,
      delaySeconds: 0.42,
      seconds: 0.12,
    },
  ],
  // The empty one rings, the full one thuds, and the regulator snaps on.
  bottleSwapped: [
    { wave: 'sine', hertz: 612, gain: 0.16, seconds: 0.9 },
    { wave: 'sine', hertz: 1490, gain: 0.07, seconds: 0.6 },
    { wave: 'triangle', hertz: 120, glideToHertz: 80, gain: 0.4, delaySeconds: 0.55, seconds: 0.2 },
    { wave: 'noise', hertz: 3200, resonance: 4, gain: 0.7, delaySeconds: 0.85, seconds: 0.03 },
    { wave: 'noise', hertz: 6000, gain: 0.2, delaySeconds: 0.88, seconds: 0.25 },
  ],
  bowDrawn: [
    {
      wave: 'noise',
      hertz: 900,
      glideToHertz: 1500,
      resonance: 7,
      gain: 1,
      attackSeconds: 0.12,
      seconds: 0.36,
    },
    {
      wave: 'sawtooth',
      hertz: 520,
      glideToHertz: 700,
      gain: 0.02,
      attackSeconds: 0.12,
      seconds: 0.32,
    },
  ],
};

const COOKING: Readonly<Record<string, Sound>> = {
  blownOut: [
    ...[0, 0.09, 0.16].map((delaySeconds) => ({
      wave: 'noise' as const,
      hertz: 240,
      gain: 1.1,
      delaySeconds,
      attackSeconds: 0.02,
      seconds: 0.09,
    })),
    { wave: 'sine', hertz: 190, glideToHertz: 60, gain: 0.35, delaySeconds: 0.24, seconds: 0.16 },
  ],
  bottleLow: [0, 0.2, 0.31, 0.62].map((delaySeconds) => ({
    wave: 'noise',
    hertz: 420,
    glideToHertz: 190,
    resonance: 3,
    gain: 1.6,
    delaySeconds,
    attackSeconds: 0.015,
    seconds: 0.14,
  })),
  bottleEmpty: [
    {
      wave: 'noise',
      hertz: 3000,
      glideToHertz: 500,
      resonance: 3,
      gain: 0.4,
      attackSeconds: 0.05,
      seconds: 0.9,
    },
    { wave: 'sine', hertz: 260, glideToHertz: 80, gain: 0.35, delaySeconds: 0.7, seconds: 0.12 },
  ],
  emberCaught: [
    { wave: 'noise', hertz: 700, glideToHertz: 1300, gain: 0.3, attackSeconds: 0.3, seconds: 0.9 },
    { wave: 'crackle', hertz: 2600, resonance: 2, gain: 1.4, delaySeconds: 0.25, seconds: 1.1 },
  ],
};

const SURROUNDINGS: Readonly<Record<string, Sound>> = {
  // Leaves, some way upwind.
  gustSeen: [
    {
      wave: 'noise',
      hertz: 2400,
      glideToHertz: 3600,
      gain: 0.12,
      attackSeconds: 0.7,
      seconds: 2.2,
    },
  ],
  gullCried: [...gullCall(0, 1500, 0.6), ...gullCall(0.5, 1400, 0.3), ...gullCall(0.76, 1350, 0.3)],
  gullShooed: [...gullCall(0, 1900, 0.25), ...wingBeats(5, 0.1)],
  // It laughs.
  gullStole: [
    { wave: 'noise', hertz: 2200, resonance: 5, gain: 0.9, seconds: 0.03 },
    ...wingBeats(3, 0.05),
    ...[0, 1, 2, 3].flatMap((call) => gullCall(0.35 + 0.17 * call, 1150 - 40 * call, 0.16)),
  ],
  blackbird: birdsong(0.15, [1900, 2500], [2700, 2200], [2100, 2150], [2500, 3300], [4100, 3500]),
  cuckoo: birdsong(0.38, [690, 670], [555, 540]),
  neighbourSpoke: mutter([131, 147, 124, 139, 104]),
};

export const SOUNDS: SoundTable = {
  handling: HANDLING,
  cooking: COOKING,
  surroundings: SURROUNDINGS,
};
