// A morning is cooked as one recipe with every ticket's items in it, and judged a ticket at a time.
import type { Day, Step, Ticket } from './day.ts';
import type { Recipe } from './recipe.ts';

/** How much of a ticket goes unsaid: nothing, its terms, or all but "the usual". */
export const TRUST = { none: 0, brief: 1, usual: 2 };

/** The toast of the third ticket is "3/toast". */
const nameFor = (ticket: number, name: string): string => `${ticket + 1}/${name}`;

export function ticketNaming(name: string): number {
  return Number.parseInt(name, 10) - 1;
}

function stepFor(ticket: number, step: Step): Step {
  const { item, on } = step;
  const named = (name: string): string => nameFor(ticket, name);
  return {
    ...step,
    item: typeof item === 'string' ? named(item) : item.map(named),
    ...(on !== undefined && { on: named(on) }),
  };
}

/** With the items and steps of all its tickets. Any other day is as it was. */
export function withAllTickets(day: Day): Day {
  const { tickets } = day;
  if (!tickets) return day;
  const items = tickets.flatMap(({ items: own }, ticket) =>
    Object.entries(own).map(([name, food]) => [nameFor(ticket, name), food] as const),
  );
  const steps = tickets.flatMap(({ steps: own }, ticket) =>
    own.map((step) => stepFor(ticket, step)),
  );
  return { ...day, items: Object.fromEntries(items), steps, servedHot: true };
}

/** One ticket as a day by itself, in the morning's kitchen. */
export function dayOfTicket(
  { title, items, steps, weights }: Ticket,
  { tickets: _all, ...morning }: Day,
): Day {
  return { ...morning, title, items, steps, weights, servedHot: true };
}

const NARROWED = new WeakMap<Recipe, Map<number | null, Recipe>>();

/** One ticket's part of a morning's recipe. With no ticket, it asks for nothing. */
export function recipeOfTicket(ticket: number | null, morning: Recipe): Recipe {
  const known = NARROWED.get(morning) ?? new Map<number | null, Recipe>();
  NARROWED.set(morning, known);
  if (!known.has(ticket)) {
    const portions = morning.portions.filter((portion) => portion.ticket === ticket);
    const tasks = morning.tasks.filter(({ portion }) => portion.ticket === ticket);
    known.set(ticket, { ...morning, portions, tasks });
  }
  return known.get(ticket)!;
}
