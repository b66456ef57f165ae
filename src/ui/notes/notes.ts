// The cook's notes: what can be seen at the station in view, in words. Captions tell the rest.
import { shadeOf } from '../../sim/glances.ts';
import { stationCalled } from '../../content/catalogue.ts';
import { juiceOf, toCookThrough } from '../../prompts/signs.ts';
import { type Task, tasksAt } from '../../recipe/recipe.ts';
import { type Terms, termsIn } from '../../recipe/ticket.ts';
import { capitalised, shadeName } from '../../recipe/words.ts';
import type { Doneness } from '../../scoring/cooking.ts';
import { is } from '../../sim/items/food.ts';
import { itemsOf } from '../../sim/items/item.ts';
import { PLATE } from '../../sim/items/slot.ts';
import type { ItemPercept, Percept } from '../../sim/percept.ts';
import { portionsIn } from '../../sim/items/portions.ts';
import type { Portion } from '../../sim/state.ts';
import type { DayScene } from '../../game/plan.ts';
import { STATION_WORDS } from '../words.ts';
import { colourOf } from './colour.ts';

type Tasks = readonly Task<Doneness & { readonly rested?: boolean }>[];

function juiceNote(items: readonly ItemPercept[]): string {
  const juice = juiceOf(items);
  return juice ? `juice ${juice === 'turning' ? 'nearly golden' : juice}` : 'no juice yet';
}

/** Six pieces are too many to read out, so they are told as one. */
function portionNotes(portion: Portion, percept: Percept, scene: DayScene): Terms {
  const { food, name } = portion;
  const tasks: Tasks = scene.setup.recipe.tasks.filter((task) => task.portion.name === name);
  const begun = itemsOf(name, scene).filter(({ fresh, coats }) => !fresh && coats.length === 0);
  const seen = percept.items.filter(
    (each) => each.picture && begun.some(({ id }) => id === each.id),
  );
  const coloured = tasks.filter(({ wanted }) => wanted.browning !== undefined);
  const ordered = (coloured.find(({ station }) => station === percept.focus) ?? coloured.at(-1))
    ?.wanted.browning;
  if (seen.length === 0) return [];
  const picture = seen.flatMap((each) => each.picture!);
  const fleshy = toCookThrough(seen, tasks).filter((each) => each.juice !== null);
  const signs = termsIn([
    is(food, 'slice') && shadeName(shadeOf(picture)),
    ordered !== undefined && colourOf(picture, ordered),
    fleshy.length > 0 && juiceNote(fleshy),
  ]);
  const rests =
    tasks.some(({ wanted }) => wanted.rested) && seen.every(({ slot }) => slot === PLATE);
  return [
    signs.length > 0 && `${capitalised(food.noun)}: ${signs.join(', ')}`,
    rests && (seen.some(({ beads }) => beads) ? 'Juice stands on it' : 'It has rested'),
  ];
}

export function cooksNotes(percept: Percept, scene: DayScene): string[] {
  const [portions, { recipe }] = [portionsIn(scene), scene.setup];
  const ofStations = STATION_WORDS.in(scene)
    .filter(({ id }) => id === percept.focus || !stationCalled(id).look)
    .flatMap(
      ({ id, module: words }) =>
        words.notes?.(percept.stations[id], percept, tasksAt(id, recipe)) ?? [],
    );
  return termsIn([
    ...portions.flatMap((portion) => portionNotes(portion, percept, scene)),
    ...ofStations,
  ]);
}
