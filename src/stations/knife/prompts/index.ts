import type { DayScene } from '../../../game/plan.ts';
import {
  AS_STEPS,
  type Prompt,
  type StationPrompts,
  type StepPrompts,
} from '../../../prompts/prompt.ts';
import { carryPrompt } from '../../../prompts/prompts.ts';
import type { Task } from '../../../recipe/recipe.ts';
import { type Item, itemsOf } from '../../../sim/items/item.ts';
import { itemsIn, PLATE, topOf } from '../../../sim/items/slot.ts';
import { RULES } from '../rules/rules.ts';
import { sliceOf, whyNotWork } from '../rules/slices.ts';
import type { Spreading } from '../spreads.ts';
import type { KnifeSetup, KnifeState } from '../state.ts';
import { drawerPrompt } from './drawer.ts';
import { isScraped, scrapePrompt } from './scraping.ts';
import { spoiltPrompt } from './spoilt.ts';
import { isSpread, spreadPrompt } from './spreading.ts';
import { onSlice, type Work } from './work.ts';

/** It leads to the first slice that is not done, with a blade in hand, and then gives `prompt`. */
function stepPrompts(
  isDone: (work: Work) => boolean,
  prompt: (work: Work) => Prompt,
): StepPrompts<KnifeSetup, KnifeState, Spreading> {
  function undone(
    task: Task<Spreading>,
    knife: KnifeState,
    setup: KnifeSetup,
    scene: DayScene,
  ): Item | undefined {
    return itemsOf(task.portion.name, scene).find(
      (slice) => !isDone({ slice, task, knife, setup, scene }),
    );
  }
  return {
    slot: () => PLATE,
    isFinished: (task, knife, setup, scene) => !undone(task, knife, setup, scene),
    prompt(task, knife, setup, scene) {
      const slice = undone(task, knife, setup, scene);
      if (knife.tool === null || knife.drawerOpen) return drawerPrompt(knife, setup);
      if (!slice) return null;
      const [rider] = itemsIn(topOf(slice), scene);
      if (whyNotWork(slice, scene)) return carryPrompt(rider ?? slice, PLATE, scene);
      const worked = sliceOf(knife, scene);
      if (worked === slice) return prompt({ slice, task, knife, setup, scene });
      return worked ? onSlice(slice, 'Now this slice', { does: 'nextSlice' }) : null;
    },
  };
}

/** The knife is found before there is any toast to go cold. */
function rummaging(
  knife: KnifeState,
  setup: KnifeSetup,
  { kitchen }: DayScene,
): Prompt | typeof AS_STEPS {
  if (knife.tool !== null || kitchen.items.length > 0) return AS_STEPS;
  return kitchen.focus === RULES.id
    ? drawerPrompt(knife, setup)
    : { text: 'First, find a knife', hotspot: 'drawer', does: `look:${RULES.id}` };
}

export const PROMPTS: StationPrompts<KnifeSetup, KnifeState, Spreading> = {
  steps: {
    spread: stepPrompts(isSpread, spreadPrompt),
    scrape: stepPrompts(isScraped, scrapePrompt),
  },
  lessons: { spreading: () => AS_STEPS, scraping: () => AS_STEPS, rummaging },
  warning: spoiltPrompt,
};
