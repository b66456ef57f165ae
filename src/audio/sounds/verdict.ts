import type { Grade } from '../../scoring/scorecard.ts';
import type { Sound } from '../sound.ts';

/** The stamp lands on the card at the end of its animation in scorecard.css. */
const STAMP_SECONDS = 0.75;
const TUNE_SECONDS = STAMP_SECONDS + 0.2;
const NOTE_SECONDS = 0.13;
const MIDDLE_C_HERTZ = 261.63;
/** A tuned wooden bar's first overtone is two octaves up. */
const BAR_OVERTONE = 4;

/** The stamp, and then some notes on a marimba, in semitones from middle C. */
function stampAnd(...tune: readonly number[]): Sound {
  const notes = tune.flatMap((semitones, index): Sound => {
    const hertz = MIDDLE_C_HERTZ * 2 ** (semitones / 12);
    const delaySeconds = TUNE_SECONDS + NOTE_SECONDS * index;
    return [
      { wave: 'sine', hertz, gain: 0.2, delaySeconds, seconds: 1.1 },
      { wave: 'sine', hertz: BAR_OVERTONE * hertz, gain: 0.04, delaySeconds, seconds: 0.2 },
    ];
  });
  return [
    {
      wave: 'sine',
      hertz: 120,
      glideToHertz: 48,
      gain: 0.7,
      delaySeconds: STAMP_SECONDS,
      seconds: 0.22,
    },
    { wave: 'noise', hertz: 700, gain: 0.5, delaySeconds: STAMP_SECONDS, seconds: 0.08 },
    ...notes,
  ];
}

export const VERDICT_SOUNDS: Readonly<Record<`stamped${Grade}`, Sound>> = {
  stampedS: stampAnd(12, 16, 19, 24, 28),
  stampedA: stampAnd(12, 16, 19),
  stampedB: stampAnd(7, 12),
  stampedC: stampAnd(7),
  stampedD: stampAnd(4, 0),
  stampedF: stampAnd(-2, -5, -11),
};
