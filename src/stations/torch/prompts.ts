import { slotHotspot } from '../../recipe/controls.ts';
import type { Doneness } from '../../scoring/cooking.ts';
import { STAND, type TorchSetup, type TorchState } from './state.ts';
import { AS_STEPS, type Prompt, type StationPrompts } from '../../prompts/prompt.ts';

function torchPrompt({ firing, strain }: TorchState, { tuning }: TorchSetup): Prompt | null {
  const withTorch = { hotspot: slotHotspot(STAND), does: 'tool' };
  if (!firing) return { ...withTorch, text: 'Hold, and keep the flame moving' };
  return strain >= tuning.ticksFrom ? { ...withTorch, text: 'The glass is ticking. Let go' } : null;
}

export const PROMPTS: StationPrompts<TorchSetup, TorchState, Doneness> = {
  steps: { torch: { slot: () => STAND, prompt: (_, torch, setup) => torchPrompt(torch, setup) } },
  lessons: { torching: () => AS_STEPS },
};
