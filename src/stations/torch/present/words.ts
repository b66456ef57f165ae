import { shadeOf } from '../../../sim/glances.ts';
import type { Doneness } from '../../../scoring/cooking.ts';
import { palestQuarter } from '../../../ui/notes/colour.ts';
import type { StationWords } from '../../../ui/station-words.ts';
import { STAND, type TorchCommand, type TorchPercept, type TorchState } from '../state.ts';

/** The torch has done too little before this for any part to stand out. */
const SHOWS_FROM_BROWNING = 0.1;

export const WORDS: StationWords<TorchState, TorchPercept, Doneness, TorchCommand> = {
  events: { glassTicked: 'Tick. The glass is straining', cracked: 'Crack. The dish has gone' },
  dangers: ({ glassTicking }) => [glassTicking && 'The glass is ticking'],
  notes(_, { items }) {
    const picture = items.find(({ slot }) => slot === STAND)?.picture;
    const shows = picture && shadeOf(picture) >= SHOWS_FROM_BROWNING;
    return shows ? [`Palest at the ${palestQuarter(picture)}`] : [];
  },
  narration: {
    'torch.aim'({ down }, { firing }) {
      if (down === firing) return null;
      return down ? 'Flame on, and keep it moving' : 'Flame off';
    },
  },
};
