import type { OvenState } from '../rules/state.ts';
import type { KitchenState } from '../../../sim/state.ts';
import { type Prompt, RING_THE_BELL } from '../../../ui/prompts/prompt.ts';

function loadingPrompt({ doorOpen }: OvenState): Prompt {
  return doorOpen
    ? { text: 'Slide the tray in', hotspot: 'tray' }
    : { text: 'Open the door', hotspot: 'door' };
}

export function ovenPrompt(oven: OvenState): Prompt | null {
  const { dial, doorOpen, tray } = oven;
  if (tray.place === 'bench' && tray.sinceTick > 0) return RING_THE_BELL;
  if (dial === 0) return { text: 'Turn the oven up to 8 or so', hotspot: 'ovenDial' };
  if (tray.place === 'bench') return loadingPrompt(oven);
  if (tray.place !== 'oven') return null;
  if (!doorOpen)
    return {
      text: 'Take them out at a smell of caramel',
      hotspot: 'ovenDial',
      does: 'door',
      later: true,
    };
  return { text: 'Shut the door to roast, or take the tray out', hotspot: 'door' };
}

export function toppingPrompt({ oven, toaster, focus }: KitchenState): Prompt | null {
  if (!oven || !toaster) return null;
  const { tray } = oven;
  const roasted = tray.place === 'bench' && tray.sinceTick > 0;
  if (roasted && toaster.slice?.place === 'plate') {
    return {
      text: 'Now put them on the toast',
      hotspot: focus === 'oven' ? 'tray' : 'slice',
      does: 'top',
    };
  }
  if (focus !== 'oven') return null;
  if (roasted && !toaster.slice)
    return { text: 'Now the toast', hotspot: 'ovenDial', does: 'look:toaster' };
  return tray.place === 'oven' && tray.turnedTick === null
    ? {
        text: 'Halfway, open the door and turn the tray',
        hotspot: 'ovenDial',
        does: oven.doorOpen ? 'turnTray' : 'door',
        later: true,
      }
    : null;
}

export function jugglingPrompt({ oven, hob, focus }: KitchenState): Prompt | null {
  if (!oven || !hob || focus !== 'oven') return null;
  if (hob.dial > 0 || hob.food.place !== 'board') return null;
  if (oven.dial === 0)
    return { text: 'Tomatoes first, on a low dial. About 4', hotspot: 'ovenDial' };
  if (oven.tray.sinceTick === 0) return loadingPrompt(oven);
  if (oven.tray.place !== 'oven') return null;
  return oven.doorOpen
    ? { text: 'Shut the door', hotspot: 'door' }
    : { text: 'Leave them cooking, and start the bacon', hotspot: 'door', does: 'look:hob' };
}
