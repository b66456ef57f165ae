import { GLASS_TICKS_FROM, type TorchState } from '../rules/state.ts';
import { type Prompt, RING_THE_BELL } from '../../../ui/prompts/prompt.ts';

export function torchPrompt({ bursts, firing, strain }: TorchState): Prompt | null {
  if (bursts === 0)
    return { text: 'Hold, and keep the flame moving', hotspot: 'sugar', does: 'tool' };
  if (firing && strain >= GLASS_TICKS_FROM)
    return { text: 'The glass is ticking. Let go', hotspot: 'sugar', does: 'tool' };
  return firing ? null : RING_THE_BELL;
}
