import type { DayScene } from '../../game/plan.ts';
import type { Prompt, StationPrompts } from '../../prompts/prompt.ts';
import { carryPrompt } from '../../prompts/prompts.ts';
import { itemHotspot } from '../../recipe/controls.ts';
import type { Task } from '../../recipe/recipe.ts';
import { foodOf, type Item, itemsOf } from '../../sim/items/item.ts';
import { filmOn, hasNote, noted } from '../../sim/items/liquid.ts';
import { hasArrived, itemsIn } from '../../sim/items/slot.ts';
import { nextToAdd } from './rules/bowl.ts';
import { flecked, nextEgg, whyNotCrack } from './rules/cracking.ts';
import { itemsFor, stepWith } from './rules/mixing.ts';
import { BOWL, type BowlSetup, type BowlState, RIM, SIDE, type Wanted } from './state.ts';
import { LAPS } from './strokes.ts';

const AT_THE_BOWL = 'mixingBowl';

function uncracked({ portion }: Task, scene: DayScene): Item[] {
  return itemsOf(portion.name, scene).filter((item) => !whyNotCrack(item, foodOf(item, scene)));
}

function cracking(_task: Task, _: BowlState, setup: BowlSetup, scene: DayScene): Prompt | null {
  if (flecked(scene).length > 0)
    return { text: 'There is shell in the bowl. Pick it out', hotspot: AT_THE_BOWL, does: 'pick' };
  const egg = nextEgg(setup, scene);
  if (!egg || !hasArrived(egg, scene)) return null;
  const hotspot = itemHotspot(egg.id);
  if (egg.slot !== RIM) return { text: 'Take an egg', hotspot, does: 'tap' };
  return noted(egg, 'crack') < 1
    ? { text: 'Tap it, until the crack runs right round', hotspot, does: 'tap' }
    : { text: 'No more taps. Open it', hotspot, does: 'open' };
}

/** Those of a step that have still to be made smooth. What has been fried is past that. */
function unsmooth({ portion }: Task, setup: BowlSetup, scene: DayScene): Item[] {
  return itemsFor(stepWith(portion.name, setup), scene).filter(
    (item) => filmOn(item) === undefined && noted(item, 'blended') < setup.tuning.whisk.smoothFrom,
  );
}

function whisking(task: Task, _: BowlState, setup: BowlSetup, scene: DayScene): Prompt | null {
  const items = unsmooth(task, setup, scene);
  const stranger = itemsIn(BOWL, scene).find((item) => !items.includes(item));
  if (stranger) return carryPrompt(stranger, SIDE, scene);
  const missing = items.find(({ slot }) => slot !== BOWL);
  if (missing && missing !== nextToAdd(setup, scene)) return carryPrompt(missing, BOWL, scene);
  if (missing)
    return {
      text: `Add the ${foodOf(missing, scene).noun}`,
      hotspot: itemHotspot(missing.id),
      does: 'add',
    };
  const text = items.some((item) => hasNote(item, 'blended'))
    ? 'Briskly, all round the bowl, until no streak is left'
    : 'Whisk it: hold, and go round';
  return { text, hotspot: AT_THE_BOWL, does: 'tool', path: () => LAPS };
}

export const PROMPTS: StationPrompts<BowlSetup, BowlState, Wanted> = {
  steps: {
    crack: {
      prompt: cracking,
      isFinished: (task, _bowl, _setup, scene) =>
        uncracked(task, scene).length === 0 &&
        !flecked(scene).some(({ portion }) => portion === task.portion.name),
    },
    whisk: {
      prompt: whisking,
      isFinished: (task, _, setup, scene) => unsmooth(task, setup, scene).length === 0,
    },
  },
};
