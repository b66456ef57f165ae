// Whether a recipe can be cooked. Its steps are walked through in a trial kitchen, with no heat and
// no time, so that the reasons are the real slots' own.
import { MISHAPS, verbCalled, VERBS } from '../content/catalogue.ts';
import { recipeOf } from '../content/recipes.ts';
import { DEFAULT_TUNING } from '../content/tuning.ts';
import { SURFACE_WORDS } from '../engine/fields/layout.ts';
import { stepFault, ticketFault } from '../formats/day.ts';
import type { Fault } from '../formats/text/document.ts';
import { quote } from '../formats/text/input-error.ts';
import type { Day, Ticket } from '../recipe/day.ts';
import { dayOfTicket } from '../recipe/morning.ts';
import { type Recipe, type Task, tasksBefore } from '../recipe/recipe.ts';
import type { Doneness } from '../scoring/cooking.ts';
import { PROMPTNESS } from '../scoring/plate.ts';
import { become } from '../sim/items/becoming.ts';
import { carry } from '../sim/items/handling.ts';
import { type Item, itemCalled, itemsOf } from '../sim/items/item.ts';
import { isLadled } from '../sim/items/liquid.ts';
import { addItem } from '../sim/items/making.ts';
import { itemUnder, PLATE, slotsIn, topOf } from '../sim/items/slot.ts';
import { newKitchen } from '../sim/kitchen.ts';
import { contextOf, type TickContext } from '../sim/state.ts';
import { DEFAULT_SEED, type DaySetup, setupFor } from './plan.ts';
import { findingsOn } from './findings.ts';

/** With less than this to add, a step would be over before it had begun. */
const LEAST_GAIN = { browning: 0.15, core: 0 };

function trialKitchen(real: DaySetup): TickContext {
  // No field is made here, and cutting outlines would take most of the time.
  const uncut = Object.values(real.foods).map(
    (food) => [food.id, { ...food, cut: () => [] }] as const,
  );
  const setup = { ...real, foods: Object.fromEntries(uncut) };
  const context = contextOf({ kitchen: newKitchen(setup, { ops: [], events: [] }), setup });
  for (const portion of setup.portions) {
    for (const id of new Set([...(portion.rawIds ?? []), ...portion.ids])) {
      const piece = { id, portion, food: portion.raw, seed: DEFAULT_SEED, slot: PLATE };
      (itemCalled(id, context) ?? addItem(piece, context)).slot = PLATE;
    }
  }
  return context;
}

/** Carries each, with every door open. Gives the first refusal, to follow a step's name. */
function tryCarrying(items: readonly Item[], slots: string[], trial: TickContext): string | null {
  const isDone = items.every((item) =>
    slots.some((slot) => carry(item, slot, trial, { throughDoors: true })),
  );
  const refusal = trial.events.at(-1)?.text ?? '';
  return isDone
    ? null
    : `cannot be done: ${refusal.charAt(0).toLowerCase()}${refusal.slice(1, -1)}`;
}

function whyUnsuited({ verb, inStack, portion: { food } }: Task): string | null {
  if (inStack && !VERBS[verb]!.warmsStacks)
    return 'cannot cook it under what lies on it, which must go on afterwards';
  if (inStack === 'rider' || VERBS[verb]!.suitsAll || Object.hasOwn(food.verbs, verb)) return null;
  const suited = `its verbs are ${Object.keys(food.verbs).join(', ')}`;
  return `does not suit the ${food.noun}: ${food.unsuited?.[verb] ?? suited}`;
}

function whyGone({ portion, on }: Task, { portions }: Recipe): string | null {
  const isMixedIn = (name: string): boolean =>
    portions.some((each) => each.name === name && each.ids.length === 0);
  if (on !== undefined && portions.every(({ name }) => name !== on))
    return `is to go on ${quote(on)}, which is not among the items`;
  if (on !== undefined && isMixedIn(on)) return `cannot go on ${quote(on)}, which is mixed in`;
  return portion.ids.length === 0 ? 'comes too late: it has been mixed in' : null;
}

function whyNotDone(task: Task<Doneness>, recipe: Recipe): string | null {
  const { browning, core, through } = task.wanted;
  if (task.inStack) {
    return task.inStack === 'base' && (browning || core)
      ? 'can only warm a stack through, and so takes no "browning" or "core"'
      : null;
  }
  if (task.heats && !(browning || core || through))
    return 'orders no colour and no middle, so nothing says when it is done';
  const same = tasksBefore(task, recipe).find(({ verb }) => verb === task.verb);
  if (same && task.heats && !browning)
    return `only goes on with step ${same.step + 1}, so the two should be one`;
  for (const key of ['browning', 'core'] as const) {
    const further = tasksBefore(task, recipe).find(
      ({ wanted }: Task<Doneness>) =>
        (wanted[key] ?? -Infinity) + LEAST_GAIN[key] > (task.wanted[key] ?? Infinity),
    );
    if (further)
      return `wants hardly more "${key}" than step ${further.step + 1} has given it, or less`;
  }
  return null;
}

function rehearse(task: Task, trial: TickContext): string | null {
  if (task.inStack === 'rider') return null;
  const all = itemsOf(task.portion.name, trial);
  const items = all.filter(({ id }) => task.portion.ids.includes(id));
  const verb = verbCalled(task.verb);
  const under = itemUnder(items[0]!.slot, trial);
  if (under) return `comes too late: it already lies on ${quote(under.portion)}`;
  if (task.portion.food.becomes?.[task.verb])
    for (const item of all) become(item, task.verb, trial);
  if (task.on !== undefined) return tryCarrying(items, itemsOf(task.on, trial).map(topOf), trial);
  for (const item of items) verb.rehearse?.(task, item, trial);
  if (verb.heatsIn === null) return null;
  // Pieces share a floor. Where there is none, or each is poured over it, they take turns, and one stands for them all.
  const isShared = slotsIn(trial).get(verb.heatsIn)?.floor && !isLadled(task.portion.food);
  const batch = isShared ? items : items.slice(0, 1);
  return tryCarrying(batch, [verb.heatsIn], trial) ?? tryCarrying(batch, [PLATE], trial);
}

function weightFault(setup: DaySetup, { kitchen }: TickContext, ticket?: Ticket): Fault | null {
  const taste = ticket?.taste;
  const { weights } = setup.recipe.day;
  if (Object.keys(weights).length === 0 && !taste) return null;
  const blank = new Uint32Array(SURFACE_WORDS);
  const findings = findingsOn(kitchen, setup, () => blank);
  const keys = [...new Set(findings.map(({ criterion }) => criterion.key))];
  if (ticket) keys.push(PROMPTNESS);
  if (taste && !keys.includes(taste.on)) {
    const message = `the taste is on ${quote(taste.on)}, but this recipe is judged on ${keys.join(', ')}`;
    return { path: ['taste', 'on'], message };
  }
  const stray = Object.keys(weights).find((key) => !keys.includes(key) && !MISHAPS.includes(key));
  if (stray !== undefined) {
    const message = `weights names ${quote(stray)}, but this recipe is judged on ${keys.join(', ')}`;
    return { path: ['weights', stray], message };
  }
  const counts = findings.some(
    ({ criterion: { key, weight }, role }) => role !== 'mess' && (weights[key] ?? weight) > 0,
  );
  return counts
    ? null
    : { path: ['weights'], message: 'weights are all zero, so nothing can score' };
}

function whyNotOrder(day: Day, ticket?: Ticket): Fault | null {
  const setup = setupFor({ day, seed: DEFAULT_SEED, tuning: DEFAULT_TUNING });
  const { recipe } = setup;
  const tasks: readonly Task<Doneness>[] = recipe.tasks;
  let trial: TickContext | undefined;
  for (const task of tasks) {
    const reason =
      whyGone(task, recipe) ??
      whyUnsuited(task) ??
      verbCalled(task.verb).objection?.(task, recipe) ??
      whyNotDone(task, recipe) ??
      rehearse(task, (trial ??= trialKitchen(setup)));
    if (reason) return stepFault(day, task.step, reason);
  }
  const unused = recipe.portions.find(({ name }) =>
    tasks.every(({ portion, on }) => portion.name !== name && on !== name),
  );
  return unused
    ? { path: ['items', unused.name], message: `no step uses the item ${quote(unused.name)}` }
    : weightFault(setup, trial!, ticket);
}

function whyNotTicket(ticket: Ticket, morning: Day): Fault | null {
  const step = ticket.steps.findIndex((each) => !VERBS[each.do]!.inMornings);
  const verbs = Object.keys(VERBS).filter((verb) => VERBS[verb]!.inMornings);
  return step < 0
    ? whyNotOrder(dayOfTicket(ticket, morning), ticket)
    : stepFault(ticket, step, `is not done in a morning, whose verbs are ${verbs.join(', ')}`);
}

export function whyUncookable(day: Day): Fault | null {
  if (day.open) return { path: ['open'], message: 'an open kitchen has no order to cook' };
  if (!day.tickets) return whyNotOrder(day);
  // What a visitor does is held against the whole cook, and could not be laid at one plate's door.
  const visitor = recipeOf(day).place.site?.visitor;
  if (visitor)
    return { path: ['place'], message: `a morning cannot be served where there is a ${visitor}` };
  for (const [index, ticket] of day.tickets.entries()) {
    const fault = whyNotTicket(ticket, day);
    if (fault) return ticketFault(index, fault);
  }
  return null;
}
