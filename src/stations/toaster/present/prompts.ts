import type { ToasterDay } from '../../../content/day.ts';
import { shadeName } from '../../../recipe/words.ts';
import type { Tuning } from '../../../content/tuning.ts';
import type { ToasterState } from '../rules/state.ts';
import { type Prompt, RING_THE_BELL } from '../../../ui/prompts/prompt.ts';

export function toasterPrompt(
  { order }: ToasterDay,
  tuning: Tuning,
  { slice, leverDown }: ToasterState,
): Prompt | null {
  const name = tuning.breads[order.bread].name.toLowerCase();
  if (slice?.place === 'slot' && leverDown) {
    return {
      text: `Pop it when it looks ${shadeName(order.browning)}`,
      hotspot: 'lever',
      later: true,
    };
  }
  if (slice?.bread !== order.bread) {
    return {
      text: slice ? `The ticket says ${name}` : `Take the ${name} bread`,
      hotspot: `bread:${order.bread}`,
    };
  }
  if (slice.place === 'slot') return { text: 'Press the lever', hotspot: 'lever' };
  return slice.place === 'plate' ? RING_THE_BELL : null;
}

export function turningPrompt({ slice, leverDown }: ToasterState): Prompt | null {
  if (!slice) return null;
  if (slice.upsideDown && slice.place !== 'plate') {
    return {
      text: 'It is hot now, so this go is quick. Pop it at a golden smell',
      hotspot: 'lever',
      later: true,
    };
  }
  if (slice.upsideDown) return null;
  if (slice.place === 'slot' && leverDown)
    return { text: 'Pop it at the first warm smell', hotspot: 'lever', later: true };
  return slice.place === 'plate'
    ? { text: 'Turn it, then put it back', hotspot: 'bell', does: 'turn' }
    : null;
}
