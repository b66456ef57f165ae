import type { Day } from '../recipe/day.ts';
import type { Plan } from '../game/plan.ts';
import type { KitchenState } from '../sim/state.ts';
import { bottlePrompt, firePrompt, grillPrompt } from '../stations/grill/present/prompts.ts';
import {
  boilingPrompt,
  fryingPrompt,
  liftingPrompt,
  panPrompt,
  pokingPrompt,
  swappingPrompt,
  tossingPrompt,
} from '../stations/hob/present/prompts.ts';
import { drawerPrompt, knifePrompt } from '../stations/knife/present/prompts.ts';
import { campPrompt, slopePrompt } from '../stations/outdoors/present/prompts.ts';
import { jugglingPrompt, ovenPrompt, toppingPrompt } from '../stations/oven/present/prompts.ts';
import type { Prompt } from './prompts/prompt.ts';
import { toasterPrompt, turningPrompt } from '../stations/toaster/present/prompts.ts';
import { torchPrompt } from '../stations/torch/present/prompts.ts';

/** A day file can name a lesson whose station it lacks, and then has no prompts. */
type Lesson = (kitchen: KitchenState, plan: Plan) => Prompt | null | undefined;

const LESSONS: Readonly<Record<NonNullable<Day['teaches']>, Lesson>> = {
  toasting: ({ toaster }, { day, tuning }) =>
    toaster && toasterPrompt(day.toaster!, tuning, toaster),
  turning: ({ toaster }) => toaster && turningPrompt(toaster),
  spreading: (kitchen) => knifePrompt(kitchen, false),
  scraping: (kitchen) => knifePrompt(kitchen, true),
  rummaging: drawerPrompt,
  roasting: ({ oven }) => oven && ovenPrompt(oven),
  topping: toppingPrompt,
  searing: ({ hob }) => hob && panPrompt(hob),
  lifting: ({ hob }) => hob && liftingPrompt(hob),
  swapping: ({ hob }, { day }) => hob && swappingPrompt(day.hob!, hob),
  poking: ({ hob }) => hob && pokingPrompt(hob),
  tossing: ({ hob }) => hob && tossingPrompt(hob),
  boiling: ({ hob }) => hob && boilingPrompt(hob),
  frying: ({ hob }, { day }) => hob && fryingPrompt(day.hob!, hob),
  torching: ({ torch }) => torch && torchPrompt(torch),
  grilling: ({ grill, outdoors }) => grill && outdoors && grillPrompt(grill, outdoors),
  bottles: ({ grill, outdoors }) =>
    grill && outdoors && (bottlePrompt(grill, outdoors) ?? grillPrompt(grill, outdoors)),
  fires: ({ grill, outdoors }) =>
    grill && outdoors && (firePrompt(grill) ?? grillPrompt(grill, outdoors)),
  camping: ({ hob, outdoors }) => hob && outdoors && campPrompt(hob, outdoors),
  slopes: ({ hob, outdoors }) => hob && outdoors && slopePrompt(hob, outdoors),
  juggling: jugglingPrompt,
};

/** One step at a time through whatever a day is the first to ask. Nothing says when food is done. */
export function promptFor(plan: Plan, kitchen: KitchenState): Prompt | null {
  const { teaches } = plan.day;
  return teaches && !kitchen.served ? (LESSONS[teaches](kitchen, plan) ?? null) : null;
}
