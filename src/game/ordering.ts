// Turns a plate that was recognised in the open kitchen into an order that anyone can be given.
import { FOODS } from '../content/catalogue.ts';
import { namesIn, recipeOf } from '../content/recipes.ts';
import type { Day, Step } from '../recipe/day.ts';
import { whyUncookable } from './cookable.ts';
import { MOST_STEPS } from '../formats/day.ts';
import { dishNameOf, titleFor } from './naming.ts';

export interface Ordering {
  /** Null if nothing on the plate could be asked of a cook. */
  readonly day: Day | null;
  /** Each is a sentence about something on the plate that the order does without. */
  readonly leftOut: readonly string[];
}

/** What the judge makes of a plate that nobody ordered. */
export interface Idea extends Ordering {
  readonly title: string;
}

const NOTE = 'Somebody made this up, and would like to see you try.';

function foodIn({ items }: Day, name: string): string {
  const entry = items[name]!;
  return typeof entry === 'string' ? entry : entry.food;
}

/** With only the items that its steps use, each written as briefly as it can be. */
function withSteps(day: Day, steps: readonly Step[]): Day {
  const used = new Set(steps.flatMap((step) => [...namesIn(step), ...(step.on ? [step.on] : [])]));
  const items = [...used].map((name) => {
    const food = foodIn(day, name);
    return [name, FOODS[food]!.count === 1 ? food : day.items[name]!] as const;
  });
  return { ...day, items: Object.fromEntries(items), steps };
}

export function orderFrom({ open: _open, ...recognised }: Day): Ordering {
  const leftOut: string[] = [];
  let day = withSteps(recognised, recognised.steps.slice(0, MOST_STEPS));
  if (recognised.steps.length > MOST_STEPS) leftOut.push(`An order stops at ${MOST_STEPS} steps.`);
  while (day.steps.length > 0) {
    const fault = whyUncookable(day);
    if (!fault) break;
    const index = fault.path[1];
    leftOut.push(`Left out, since ${fault.message}.`);
    day = withSteps(
      day,
      day.steps.filter((_, step) => step !== index && typeof index === 'number'),
    );
  }
  if (day.steps.length === 0) return { day: null, leftOut };
  const bare = Object.keys(recognised.items).filter((name) => !(name in day.items));
  const nouns = bare.map((name) => FOODS[foodIn(recognised, name)]!.noun);
  leftOut.push(...[...new Set(nouns)].map((noun) => `No step uses the ${noun}.`));
  const title = titleFor(dishNameOf(recipeOf(day)));
  return { day: { ...day, title, note: NOTE, teaches: 'steps' }, leftOut };
}
