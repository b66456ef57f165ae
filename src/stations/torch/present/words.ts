import { shadeOf } from '../../../bots/script.ts';
import { slotHotspot } from '../../../recipe/controls.ts';
import type { Doneness } from '../../../scoring/cooking.ts';
import { palestQuarter } from '../../../ui/notes/colour.ts';
import { AS_STEPS, type Prompt, type StationWords } from '../../../ui/station-words.ts';
import {
  STAND,
  type TorchCommand,
  type TorchPercept,
  type TorchSetup,
  type TorchState,
} from '../state.ts';

/** The torch has done too little before this for any part to stand out. */
const SHOWS_FROM_BROWNING = 0.1;

function torchPrompt({ firing, strain }: TorchState, { tuning }: TorchSetup): Prompt | null {
  const withTorch = { hotspot: slotHotspot(STAND), does: 'tool' };
  if (!firing) return { ...withTorch, text: 'Hold, and keep the flame moving' };
  return strain >= tuning.ticksFrom ? { ...withTorch, text: 'The glass is ticking. Let go' } : null;
}

export const WORDS: StationWords<TorchSetup, TorchState, TorchPercept, Doneness, TorchCommand> = {
  steps: { torch: { slot: () => STAND, prompt: (_, torch, setup) => torchPrompt(torch, setup) } },
  lessons: { torching: () => AS_STEPS },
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
