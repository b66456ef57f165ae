import { SCRAPE_ANGLE } from '../rules/state.ts';
import type { KitchenState } from '../../../sim/state.ts';
import type { Prompt } from '../../../ui/prompts/prompt.ts';

const NEARLY_DRY = 0.1;

export function knifePrompt(
  { knife, toaster, focus }: KitchenState,
  scraping: boolean,
): Prompt | null {
  if (!knife || toaster?.slice?.place !== 'plate') return null;
  if (focus !== 'knife') return { text: 'Now pick up the knife', hotspot: 'knife' };
  if (scraping && knife.angle <= SCRAPE_ANGLE)
    return { text: 'Take the gauge past the red mark', hotspot: 'slice', does: 'angle' };
  if (!scraping && knife.dipped === 0) return { text: 'Dip the knife', hotspot: 'jar' };
  if (knife.strokes === 0) return { text: 'Draw the blade across it', hotspot: 'slice' };
  const dry = !scraping && knife.load < NEARLY_DRY && !knife.down;
  return dry && knife.strokes > 1 ? { text: 'Dip again for more', hotspot: 'jar' } : null;
}

export function drawerPrompt({ knife }: KitchenState): Prompt | null {
  if (knife?.tool !== null) return null;
  return knife.drawerOpen
    ? { text: 'Rummage, and take a piece', hotspot: 'drawer', does: 'cutlery' }
    : null;
}
