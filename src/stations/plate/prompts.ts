import { unplaced } from '../../recipe/laying.ts';
import type { Task } from '../../recipe/recipe.ts';
import { itemsOf } from '../../sim/items/item.ts';
import { topOf } from '../../sim/items/slot.ts';
import { carryPrompt } from '../../prompts/prompts.ts';
import type { DayScene } from '../../game/plan.ts';
import type { Prompt, StationPrompts } from '../../prompts/prompt.ts';

function prompt(task: Task, _state: null, _setup: unknown, scene: DayScene): Prompt | null {
  const [item] = unplaced(task, scene);
  const [base] = itemsOf(task.on ?? '', scene);
  return item && base ? carryPrompt(item, topOf(base), scene) : null;
}

export const PROMPTS: StationPrompts<unknown, null> = {
  steps: {
    place: {
      prompt,
      isFinished: (task, _state, _setup, scene) => unplaced(task, scene).length === 0,
    },
  },
};
