import { type Random, randomStream } from '../../math/random.ts';
import { FIELD_NAMES, fieldOf, FIELDS, SURFACE_WORDS, type SurfaceWords } from '../layout.ts';

/**
 * `extreme` takes only the ends of each stated range and their neighbours, and `highest` only the
 * top of each, which is where overflow lives.
 */
export const INPUT_MODES = ['random', 'extreme', 'highest'] as const;
export type InputMode = (typeof INPUT_MODES)[number];

export interface Inputs {
  /** A whole number from a parameter's stated range, both ends included. */
  within(low: number, high: number): number;
  word(): number;
  surface(): SurfaceWords;
}

const LARGEST_WORD = 0xffffffff;
/** The share of a random surface that is off the food, and the share that is unheated. */
const EMPTY_SHARE = 0.25;

function drawFrom(random: Random, mode: InputMode, low: number, high: number): number {
  if (mode === 'highest') return high;
  if (mode === 'random') return low + (random.word() % (high - low + 1));
  const step = Math.min(random.word() & 1, high - low);
  return random.word() & 0x100 ? low + step : high - step;
}

export function inputsFor(seed: number, mode: InputMode): Inputs {
  const random = randomStream(seed, `parity ${mode}`);
  const within = (low: number, high: number): number => drawFrom(random, mode, low, high);
  return {
    within,
    word: () => within(0, LARGEST_WORD),
    surface() {
      const words = new Uint32Array(SURFACE_WORDS);
      for (const name of FIELD_NAMES) {
        const field = fieldOf(words, name);
        const hasGaps = mode === 'random' && (name === 'mask' || name === 'heat');
        for (let texel = 0; texel < field.length; texel++) {
          field[texel] =
            hasGaps && random.between(0, 1) < EMPTY_SHARE ? 0 : within(0, FIELDS[name].max);
        }
      }
      return words;
    },
  };
}
