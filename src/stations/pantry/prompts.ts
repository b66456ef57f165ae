// The way round an open kitchen, told for the first thing that is taken. Nothing says how to cook it.
import type { DayScene } from '../../game/plan.ts';
import { type Prompt, RING_THE_BELL, type StationPrompts } from '../../prompts/prompt.ts';
import { itemHotspot, stockHotspot } from '../../recipe/controls.ts';
import { isUntouched } from '../../sim/items/handling.ts';
import { foodOf } from '../../sim/items/item.ts';
import { hasArrived, PLATE, stationOf } from '../../sim/items/slot.ts';
import { COUNTER, type PantrySetup, type PantryState } from './state.ts';

function wayRound(pantry: PantryState, { shelves }: PantrySetup, scene: DayScene): Prompt | null {
  const { taken, items, focus } = scene.kitchen;
  const [item] = items;
  if (taken === 0) {
    const hotspot = stockHotspot(shelves[pantry.shelf]!.foods[0]!);
    const isHere = focus === stationOf(COUNTER, scene);
    return isHere
      ? { text: 'Take whatever you fancy, from any shelf', hotspot }
      : { text: 'The food is in the pantry', hotspot: '', does: 'look:pantry' };
  }
  if (taken > 1 || !item || !hasArrived(item, scene)) return null;
  const { noun } = foodOf(item, scene);
  const carrying = { hotspot: itemHotspot(item.id), does: 'carry' };
  const isWorked = !isUntouched(item) || item.was !== undefined;
  if (item.slot === COUNTER && !isWorked)
    return { ...carrying, text: `Pick up the ${noun}, and choose a place for it` };
  if (!isWorked) return null;
  if (item.slot === PLATE)
    return { ...RING_THE_BELL, text: 'Add to it, or ring the bell', does: 'serve' };
  return { ...carrying, to: PLATE, text: 'The judge sees only what is on the plate' };
}

export const PROMPTS: StationPrompts<PantrySetup, PantryState> = { lessons: { pantry: wayRound } };
