import { READING_MAX } from '../../../math/fixed.ts';
import { disc, type ParityCase, share, signed } from './draws.ts';

export interface JuicingResults {}

export const JUICING_CASES = {
  ream: (inputs, surface) => ({
    surface,
    ...disc(inputs),
    cosine: signed(inputs, 1),
    sine: signed(inputs, 1),
    pressed: share(inputs),
    unpressed: inputs.within(0, READING_MAX),
    torn: share(inputs),
    untorn: inputs.within(0, READING_MAX),
    scraped: share(inputs),
    cushion: share(inputs),
  }),
} satisfies Record<string, ParityCase>;
