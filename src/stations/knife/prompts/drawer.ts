import type { Prompt } from '../../../prompts/prompt.ts';
import { JUMBLE_HOTSPOT } from '../controls.ts';
import { cutAngleOf, toolOf } from '../rules/blade.ts';
import { type KnifeSetup, type KnifeState, SCRAPE_ANGLE } from '../state.ts';

export const FIND_ANOTHER: Prompt = {
  text: 'That edge cuts the crumb. Find a blunter one',
  hotspot: 'drawer',
  does: 'drawer',
};

export function drawerPrompt(knife: KnifeState, setup: KnifeSetup): Prompt {
  const tool = toolOf(knife, setup);
  const opening = { hotspot: 'drawer', does: 'drawer' };
  if (!knife.drawerOpen) return { ...opening, text: 'Open the drawer' };
  if (tool && cutAngleOf(tool, setup.tuning.handling) > SCRAPE_ANGLE)
    return { ...opening, text: 'Yours will do. Shut the drawer' };
  return {
    text: 'Rummage for a wide, blunt knife',
    hotspot: JUMBLE_HOTSPOT,
    does: 'rummage',
    to: 'cutlery:butter_knife',
  };
}
