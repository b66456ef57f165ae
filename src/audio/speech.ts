// A murmur with no words in it: a buzz through two moving resonances, in the rhythm of what is said.
import { type SpeakingVoice, voiceOf } from '../content/service/voices.ts';
import type { Strike } from './sound.ts';
import type { Speech, Tone } from './station-audio.ts';

const LONGEST_SECONDS = 1.3;
const GAIN = 0.04;
const RESONANCE = { type: 'peaking', Q: 3.5, gain: 11 } as const;
/** Time constants: of the mouth's opening and closing, and of the slide from note to note. */
const EASE_SECONDS = 0.016;
const SLIDE_SECONDS = 0.03;
const TAIL_SECONDS = 8 * EASE_SECONDS;
/** Against one syllable: the last before a stop is drawn out, and then there is a rest. */
const DRAWN_OUT = 1.5;
const REST = 0.6;
const UNSTRESSED = 0.7;
const CENTS_PER_SEMITONE = 100;
const BREATH = { wave: 'noise', resonance: 2, attackSeconds: 0.02, seconds: 0.14 } as const;
const BREATH_GAIN = 0.1;

/** The two lowest resonances of each vowel, in hertz. */
const VOWELS: Readonly<Record<string, readonly [number, number]>> = {
  a: [720, 1200],
  e: [520, 1750],
  i: [340, 2000],
  o: [480, 880],
  u: [360, 800],
  y: [400, 1800],
};

/** In semitones: how far the whole is lifted, and where its last syllable slides to. */
const TONES: Readonly<Record<Tone, { lift: number; ending: number; pace: number }>> = {
  plain: { lift: 0, ending: -1, pace: 1 },
  pleased: { lift: 2, ending: 4, pace: 1.1 },
  displeased: { lift: -2, ending: -5, pace: 0.85 },
};

export interface Syllable {
  readonly vowel: string;
  readonly startSeconds: number;
  readonly seconds: number;
  readonly isStressed: boolean;
}

/** As many of the first syllables as there is time for. Words with no vowel get one grunt. */
function syllablesOf(words: string, pace: number): Syllable[] {
  const spoken = words.toLowerCase().replace(/(?<=[aeiou][^aeiou\W]+)e\b/g, '');
  const syllables: Syllable[] = [];
  let startSeconds = 0;
  for (const [, vowels, after] of spoken.matchAll(/([aeiouy]+)([^aeiouy]*)/g)) {
    const isStop = /[.,?!:;]/.test(after!);
    const seconds = (isStop ? DRAWN_OUT : 1) / pace;
    if (startSeconds + seconds > LONGEST_SECONDS) break;
    const isStressed = isStop || vowels!.length > 1 || !syllables.at(-1)?.isStressed;
    syllables.push({ vowel: vowels![0]!, startSeconds, seconds, isStressed });
    startSeconds += seconds + (isStop ? REST / pace : 0);
  }
  return syllables.length > 0 ? syllables : syllablesOf('um.', pace);
}

function breathOf({ breath, throat }: SpeakingVoice, { vowel, startSeconds }: Syllable): Strike {
  const hertz = VOWELS[vowel]![1] * throat;
  return { ...BREATH, hertz, gain: BREATH_GAIN * breath, delaySeconds: startSeconds };
}

export const speak: Speech = ({ customer, words, tone }, synthesiser, destination) => {
  const { context } = destination;
  const voice = voiceOf(customer);
  const { lift, ending, pace } = TONES[tone];
  const syllables = syllablesOf(words, voice.pace * pace);
  const last = syllables.at(-1)!;
  const now = context.currentTime;

  const cords = new OscillatorNode(context, { type: 'sawtooth', frequency: voice.hertz });
  const resonances = [0, 1].map(() => new BiquadFilterNode(context, RESONANCE));
  const muffle = new BiquadFilterNode(context, { frequency: voice.muffledFromHertz });
  const mouth = new GainNode(context, { gain: 0 });
  [...resonances, muffle, mouth, destination].reduce((from, to) => from.connect(to), cords);

  syllables.forEach((syllable, index) => {
    const start = now + syllable.startSeconds;
    const cents = CENTS_PER_SEMITONE * (lift + voice.tune[index % voice.tune.length]!);
    cords.detune.setTargetAtTime(cents, start, SLIDE_SECONDS);
    if (syllable === last) {
      const third = last.seconds / 3;
      cords.detune.setTargetAtTime(cents + CENTS_PER_SEMITONE * ending, start + third, third);
    }
    VOWELS[syllable.vowel]!.forEach((hertz, which) =>
      resonances[which]!.frequency.setTargetAtTime(hertz * voice.throat, start, SLIDE_SECONDS),
    );
    mouth.gain.setTargetAtTime(GAIN * (syllable.isStressed ? 1 : UNSTRESSED), start, EASE_SECONDS);
    // It shuts a little early even in a slur, or there would be no syllables.
    mouth.gain.setTargetAtTime(
      0,
      start + syllable.seconds * voice.held - EASE_SECONDS,
      EASE_SECONDS,
    );
  });

  const oscillators = [cords];
  if (voice.wobble) {
    const wobble = new OscillatorNode(context, { frequency: voice.wobble.hertz });
    wobble.connect(new GainNode(context, { gain: voice.wobble.cents })).connect(cords.detune);
    oscillators.push(wobble);
  }
  for (const oscillator of oscillators) {
    oscillator.start(now);
    oscillator.stop(now + last.startSeconds + last.seconds + TAIL_SECONDS);
  }
  synthesiser.play(
    syllables.map((syllable) => breathOf(voice, syllable)),
    destination,
  );
};
