import type { ToasterDay } from '../content/day.ts';
import { shadeName } from '../content/shades.ts';
import type { Tuning } from '../content/tuning.ts';
import type { Plan } from '../game/plan.ts';
import { isSpitting } from '../kitchen/hob/fat.ts';
import type { HobState } from '../kitchen/hob/state.ts';
import { SCRAPE_ANGLE } from '../kitchen/knife/state.ts';
import type { OvenState } from '../kitchen/oven/state.ts';
import type { KitchenState } from '../kitchen/state.ts';
import type { ToasterState } from '../kitchen/toaster/state.ts';
import { GLASS_TICKS_FROM, type TorchState } from '../kitchen/torch/state.ts';
import { bottlePrompt, firePrompt, grillPrompt } from './prompts/grill.ts';
import { campPrompt, slopePrompt } from './prompts/outdoors.ts';
import { type Prompt, RING_THE_BELL } from './prompts/prompt.ts';

export type { Prompt };

const NEARLY_DRY = 0.1;

function toasterPrompt(
  { order }: ToasterDay,
  tuning: Tuning,
  { slice, leverDown }: ToasterState,
): Prompt | null {
  const name = tuning.breads[order.bread].name.toLowerCase();
  if (slice?.place === 'slot' && leverDown) {
    return { text: `Pop it when it looks ${shadeName(order.browning)}`, hotspot: 'lever' };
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

function turningPrompt({ slice, leverDown }: ToasterState): Prompt | null {
  if (!slice) return null;
  if (slice.upsideDown && slice.place !== 'plate') {
    return {
      text: 'It is hot now, so this go is quick. Pop it at a golden smell',
      hotspot: 'lever',
    };
  }
  if (slice.upsideDown) return null;
  if (slice.place === 'slot' && leverDown)
    return { text: 'Pop it at the first warm smell', hotspot: 'lever' };
  return slice.place === 'plate'
    ? { text: 'Turn it, then put it back', hotspot: 'bell', does: 'turn' }
    : null;
}

function ovenPrompt({ dial, doorOpen, tray }: OvenState): Prompt | null {
  if (tray.place === 'bench' && tray.sinceTick > 0) return RING_THE_BELL;
  if (dial === 0) return { text: 'Turn the oven up to 7 or so', hotspot: 'ovenDial' };
  if (tray.place === 'bench') {
    return doorOpen
      ? { text: 'Slide the tray in', hotspot: 'tray' }
      : { text: 'Open the door', hotspot: 'door' };
  }
  if (tray.place !== 'oven') return null;
  if (!doorOpen)
    return { text: 'Take them out at a smell of caramel', hotspot: 'ovenDial', does: 'door' };
  return { text: 'Shut the door to roast, or take the tray out', hotspot: 'door' };
}

function knifePrompt({ knife, toaster, focus }: KitchenState, scraping: boolean): Prompt | null {
  if (!knife || toaster?.slice?.place !== 'plate') return null;
  if (focus !== 'knife') return { text: 'Now pick up the knife', hotspot: 'knife' };
  if (scraping && knife.angle <= SCRAPE_ANGLE)
    return { text: 'Take the gauge past the red mark', hotspot: 'slice', does: 'angle' };
  if (!scraping && knife.dipped === 0) return { text: 'Dip the knife', hotspot: 'jar' };
  if (knife.strokes === 0) return { text: 'Draw the blade across it', hotspot: 'slice' };
  const dry = !scraping && knife.load < NEARLY_DRY && !knife.down;
  return dry && knife.strokes > 1 ? { text: 'Dip again for more', hotspot: 'jar' } : null;
}

function drawerPrompt({ knife }: KitchenState): Prompt | null {
  if (knife?.tool !== null) return null;
  return knife.drawerOpen
    ? { text: 'Rummage, and take a piece', hotspot: 'drawer', does: 'cutlery' }
    : null;
}

function panPrompt(hob: HobState): Prompt | null {
  const { dial, butter, food } = hob;
  if (food.place === 'resting') return RING_THE_BELL;
  if (dial === 0) return { text: 'Light it. About 7', hotspot: 'hobDial' };
  if (food.place === 'board') {
    if (butter?.stage === 'burnt') return { text: 'That has burnt. Use fresh', hotspot: 'butter' };
    return butter
      ? { text: 'In it goes, once the butter foams', hotspot: 'food' }
      : { text: 'Butter first', hotspot: 'butter' };
  }
  if (isSpitting(hob))
    return { text: 'Move it off the spitting fat', hotspot: 'food', does: 'slide' };
  if (butter?.stage === 'noisette' && food.nuttyBastes === 0)
    return { text: 'Baste it now', hotspot: 'spoon' };
  if (food.flips === 0)
    return { text: 'Flip it every few seconds, to see', hotspot: 'spoon', does: 'flip' };
  return food.nuttyBastes > 0
    ? { text: 'Out when it matches the ticket', hotspot: 'spoon', does: 'food' }
    : null;
}

function torchPrompt({ bursts, firing, strain }: TorchState): Prompt | null {
  if (bursts === 0)
    return { text: 'Hold, and keep the flame moving', hotspot: 'sugar', does: 'tool' };
  if (firing && strain >= GLASS_TICKS_FROM)
    return { text: 'The glass is ticking. Let go', hotspot: 'sugar', does: 'tool' };
  return firing ? null : RING_THE_BELL;
}

function jugglingPrompt({ oven, hob, focus }: KitchenState): Prompt | null {
  if (!oven || !hob || focus !== 'oven') return null;
  if (oven.tray.sinceTick === 0)
    return { text: 'Start the tomatoes, on a low dial', hotspot: 'door' };
  const roasting = oven.tray.place === 'oven' && !oven.doorOpen && oven.dial > 0;
  return roasting && hob.dial === 0 && hob.food.place === 'board'
    ? { text: 'Leave them cooking, and start the bacon', hotspot: 'ovenDial', does: 'look:hob' }
    : null;
}

/** One step at a time through whatever a day is the first to ask. Nothing says when food is done. */
export function promptFor({ day, tuning }: Plan, kitchen: KitchenState): Prompt | null {
  const { toaster, oven, hob, grill, torch, outdoors, served } = kitchen;
  if (served) return null;
  switch (day.teaches) {
    case 'toasting':
      return day.toaster && toaster ? toasterPrompt(day.toaster, tuning, toaster) : null;
    case 'spreading':
    case 'scraping':
      return knifePrompt(kitchen, day.teaches === 'scraping');
    case 'rummaging':
      return drawerPrompt(kitchen);
    case 'turning':
      return toaster ? turningPrompt(toaster) : null;
    case 'roasting':
      return oven ? ovenPrompt(oven) : null;
    case 'searing':
      return hob ? panPrompt(hob) : null;
    case 'grilling':
      return grill && outdoors ? grillPrompt(grill, outdoors) : null;
    case 'bottles':
      return grill && outdoors ? bottlePrompt(grill, outdoors) : null;
    case 'fires':
      return grill ? firePrompt(grill) : null;
    case 'camping':
      return hob && outdoors ? campPrompt(hob, outdoors) : null;
    case 'slopes':
      return hob && outdoors ? slopePrompt(hob, outdoors) : null;
    case 'torching':
      return torch ? torchPrompt(torch) : null;
    case 'juggling':
      return jugglingPrompt(kitchen);
    default:
      return null;
  }
}
