// The name of a dish, from its recipe: "fried bacon on toast with jam, and boiled egg".
import { verbCalled, VERBS } from '../content/catalogue.ts';
import { NAMED_DISHES, type Part } from '../content/dish-names.ts';
import type { Recipe, Task } from '../recipe/recipe.ts';
import { capitalised, listed } from '../recipe/words.ts';
import { is } from '../sim/items/food.ts';
import type { Portion } from '../sim/state.ts';

/** A title has a limit, and a listener has too. */
const LONGEST_NAME = 60;

interface Component {
  readonly portion: Portion;
  /** In order, with the heat that it had in a stack. */
  readonly tasks: readonly Task[];
  /** The name of the item that it lies on. */
  readonly on: string | undefined;
}

function describe({ portion: { food }, tasks }: Component): string {
  const heating = tasks.findLast(({ heats, inStack }) => heats && !inStack);
  const isUnfit = is(food, 'unsafeRaw') || is(food, 'inedibleRaw');
  const how = heating
    ? VERBS[heating.verb]!.done
    : isUnfit && !tasks.some(({ heats }) => heats) && 'raw';
  // Toast has been toasted, and goes without saying so.
  const isSaid =
    heating && (food.nouns?.[heating.verb] === food.noun || food.noun.includes(how || ''));
  const coats = tasks.flatMap((task) => verbCalled(task.verb).noun?.(task) ?? []);
  const name = how && !isSaid ? `${how} ${food.noun}` : food.noun;
  return coats.length > 0 ? `${name} with ${listed(coats)}` : name;
}

function describeStack(base: Component, all: readonly Component[]): string {
  const riders = all.filter(({ on }) => on === base.portion.name);
  const tops = listed([...new Set(riders.map((rider) => describeStack(rider, all)))]);
  return tops ? `${tops} on ${describe(base)}` : describe(base);
}

function isPart(
  { portion: { raw }, tasks, on }: Component,
  part: Part,
  found: readonly Component[],
): boolean {
  return (
    (part.of.includes(raw.id) || part.of.includes(raw.family)) &&
    (part.done ?? []).every((verb) => tasks.some((task) => task.verb === verb)) &&
    (part.on === undefined || on === found[part.on]!.portion.name)
  );
}

/** A component for each part, or null if there is no such choice. */
function match(
  parts: readonly Part[],
  all: readonly Component[],
  found: Component[] = [],
): Component[] | null {
  const part = parts[found.length];
  if (!part) return found;
  for (const each of all) {
    const whole =
      !found.includes(each) && isPart(each, part, found) && match(parts, all, [...found, each]);
    if (whole) return whole;
  }
  return null;
}

export function titleFor(name: string): string {
  return capitalised(name.replace(/^an? /, ''));
}

/** In lower case, to go in a sentence. */
export function dishNameOf({ portions, tasks }: Recipe): string {
  // What was mixed into another is no part of the name.
  const present = portions.filter(({ ids }) => ids.length > 0);
  const all = present.map((portion): Component => {
    const own = tasks.filter((task) => task.portion.name === portion.name);
    return { portion, tasks: own, on: own.findLast(({ on }) => on !== undefined)?.on };
  });
  const [named] = NAMED_DISHES.flatMap(({ name, parts }) => {
    const found = match(parts, all);
    return found ? [{ name, found }] : [];
  });
  const rest = all.filter((each) => !named?.found.includes(each));
  const bases = rest.filter(({ on }) => !rest.some(({ portion }) => portion.name === on));
  const sides = [...new Set(bases.map((base) => describeStack(base, rest)))];
  const whole = named ? [named.name, listed(sides)].filter(Boolean).join(' with ') : listed(sides);
  const lead = named?.name ?? describe(bases[0]!);
  return (
    [whole, `${lead}, among other things`].find(({ length }) => length <= LONGEST_NAME) ??
    'a great deal'
  );
}
