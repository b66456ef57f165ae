// Getting to the right pan, and finding it fit to cook in.
import type { DayScene } from '../../../game/plan.ts';
import type { Prompt } from '../../../prompts/prompt.ts';
import { takeUpPrompt } from '../../../prompts/tickets.ts';
import { foodOf, type Item } from '../../../sim/items/item.ts';
import { itemsIn } from '../../../sim/items/slot.ts';
import { OTHER_BURNER } from '../controls.ts';
import { inUse, isPan, notInUse, slotOf, spareBurner } from '../rules/burners.ts';
import { whyNotWipe } from '../rules/butter.ts';
import { isTaken, isWaiting } from '../rules/food-commands.ts';
import { RULES } from '../rules/hob.ts';
import type { Cooktop, HobSetup } from '../rules/state.ts';

const changeOver = (text: string): Prompt => ({ text, hotspot: OTHER_BURNER, does: 'burner' });

/** Null if the burner in use is the one for this item. */
export function toItsBurner(item: Item, cooktop: Cooktop, scene: DayScene): Prompt | null {
  const [hob, other] = [inUse(cooktop), notInUse(cooktop)];
  if (other && item.slot === slotOf(other))
    return changeOver(`The ${foodOf(item, scene).noun} is in the other pan`);
  const [inTheWay] = itemsIn(slotOf(hob), scene);
  if (isPan(item.slot) || !inTheWay) return null;
  if (spareBurner(cooktop, scene)) return changeOver('This pan is busy. Use the other');
  return isTaken(hob, scene) ? takeUpPrompt(inTheWay, scene) : null;
}

/** Butter that is brown already would be black under the next order. */
export function oldButter(cooktop: Cooktop, setup: HobSetup, scene: DayScene): Prompt | null {
  const hob = inUse(cooktop);
  const stage = hob.butter?.stage;
  if (!setup.hasCloth || scene.kitchen.focus !== RULES.id) return null;
  if (whyNotWipe(hob, setup, scene))
    return stage === 'burnt'
      ? { text: 'The butter has burnt. Use fresh', hotspot: 'butter', does: 'butter' }
      : null;
  const isWanted = setup.tasks.some((task) => task.wanted.basted && isWaiting(task, scene));
  const wipe = { hotspot: 'cloth', does: 'wipe' };
  if (stage === 'burnt') return { ...wipe, text: 'The butter has burnt. Wipe the pan' };
  return stage === 'noisette' && !isWanted
    ? { ...wipe, text: 'That butter is about to burn. Wipe the pan' }
    : null;
}
