// How each customer sounds. src/audio/speech.ts murmurs with them.
import { randomStream } from '../../engine/math/random.ts';
import { regularCalled, type RegularId } from './regulars.ts';

export interface SpeakingVoice {
  readonly hertz: number;
  /** Scales the vowels' resonances: under 1 is a big chest, and over 1 a small one. */
  readonly throat: number;
  /** Low is mellow, and high is reedy. All are below the sizzle, and leave it clear. */
  readonly muffledFromHertz: number;
  /** In syllables a second. */
  readonly pace: number;
  /** The tune that they say everything to, in semitones. */
  readonly tune: readonly number[];
  /** The share of each syllable that is sounded: clipped at 0.6, and slurred at 1. */
  readonly held: number;
  /** 0..1. */
  readonly breath: number;
  /** A slow one is a quaver, and a fast one is gravel. */
  readonly wobble?: { readonly hertz: number; readonly cents: number };
}

const VOICES: Readonly<Record<RegularId, SpeakingVoice>> = {
  deidre: {
    hertz: 310,
    throat: 1.18,
    muffledFromHertz: 1800,
    pace: 6,
    tune: [4, 0, 1, -2],
    held: 0.8,
    breath: 0.3,
    wobble: { hertz: 7.5, cents: 70 },
  },
  // He speaks in a major chord, on an A.
  okafor: {
    hertz: 110,
    throat: 0.9,
    muffledFromHertz: 1100,
    pace: 5.5,
    tune: [0, 4, 7, 4],
    held: 0.85,
    breath: 0.1,
  },
  bram: {
    hertz: 76,
    throat: 0.78,
    muffledFromHertz: 1300,
    pace: 4.4,
    tune: [1, 0, 0, -1],
    held: 0.9,
    breath: 0.3,
    wobble: { hertz: 29, cents: 170 },
  },
  noor: {
    hertz: 225,
    throat: 1.05,
    muffledFromHertz: 700,
    pace: 4.8,
    tune: [2, 1, 0, -1, -2],
    held: 0.95,
    breath: 0.9,
  },
  wilf: {
    hertz: 165,
    throat: 1.1,
    muffledFromHertz: 2100,
    pace: 9,
    tune: [0, 3, 0, 5],
    held: 0.65,
    breath: 0.3,
  },
  odile: {
    hertz: 262,
    throat: 0.98,
    muffledFromHertz: 2000,
    pace: 7.6,
    tune: [0, 0, 0, 4],
    held: 0.7,
    breath: 0.2,
  },
  tam: {
    hertz: 175,
    throat: 0.82,
    muffledFromHertz: 850,
    pace: 3,
    tune: [0],
    held: 0.6,
    breath: 0.7,
  },
  // Everything is a psalm: one note, and a turn at the end.
  pym: {
    hertz: 147,
    throat: 1.08,
    muffledFromHertz: 1900,
    pace: 6.2,
    tune: [0, 0, 0, 0, 2, -3],
    held: 1,
    breath: 0.1,
    wobble: { hertz: 5, cents: 30 },
  },
  ilse: {
    hertz: 392,
    throat: 1.25,
    muffledFromHertz: 1500,
    pace: 6.8,
    tune: [0, 2, 3, 7, 3],
    held: 1,
    breath: 0.1,
    wobble: { hertz: 6, cents: 25 },
  },
};

/** Anyone who is not a regular is made up from their name, and so is the same each time. */
export function voiceOf(customer: string): SpeakingVoice {
  const regular = regularCalled(customer);
  if (regular) return VOICES[regular.id];
  const random = randomStream(1, `voice of ${customer}`);
  const hertz = random.between(95, 280);
  return {
    hertz,
    throat: 0.75 + hertz / 700,
    muffledFromHertz: random.between(900, 1900),
    pace: random.between(5, 8),
    tune: Array.from({ length: 4 }, () => random.whole(-2, 3)),
    held: random.between(0.7, 0.95),
    breath: random.between(0.1, 0.6),
  };
}
