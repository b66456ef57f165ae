// The cook's notes: what can be seen at the station in view, in words. Captions tell the rest.
import { shadeOf } from '../../sim/glances.ts';
import { stationCalled } from '../../content/catalogue.ts';
import { type Task, tasksAt } from '../../recipe/recipe.ts';
import { type Terms, termsIn } from '../../recipe/ticket.ts';
import { capitalised, type Names, nameAt, shadeName } from '../../recipe/words.ts';
import type { Doneness } from '../../scoring/cooking.ts';
import { is } from '../../sim/items/food.ts';
import { itemsOf } from '../../sim/items/item.ts';
import { PLATE } from '../../sim/items/slot.ts';
import type { ItemPercept, Percept } from '../../sim/percept.ts';
import type { Portion } from '../../sim/state.ts';
import type { DayScene } from '../../game/plan.ts';
import { STATION_WORDS } from '../words.ts';
import { colourOf } from './colour.ts';

type Tasks = readonly Task<Doneness & { readonly rested?: boolean }>[];

const JUICE: Names = [
  [0, 'no juice yet'],
  [0.1, 'juice red'],
  [0.5, 'juice pink'],
  [0.8, 'juice nearly golden'],
  [1, 'juice golden'],
];

/** Of those pieces in view that are to be cooked through, or null if there are none. */
export function leastJuice(items: readonly ItemPercept[], tasks: Tasks): number | null {
  const ids = tasks.flatMap(({ wanted, portion }) => (wanted.through ? portion.ids : []));
  const juices = items.flatMap(({ id, juice }) => (ids.includes(id) ? (juice ?? []) : []));
  return juices.length > 0 ? Math.min(...juices) : null;
}

/** Six pieces are too many to read out, so they are told as one. */
function portionNotes(portion: Portion, percept: Percept, scene: DayScene): Terms {
  const { food, name } = portion;
  const tasks: Tasks = scene.setup.recipe.tasks.filter((task) => task.portion === portion);
  const begun = itemsOf(name, scene).filter(({ fresh, coats }) => !fresh && coats.length === 0);
  const seen = percept.items.filter(
    (each) => each.picture && begun.some(({ id }) => id === each.id),
  );
  const coloured = tasks.filter(({ wanted }) => wanted.browning !== undefined);
  const ordered = (coloured.find(({ station }) => station === percept.focus) ?? coloured.at(-1))
    ?.wanted.browning;
  if (seen.length === 0) return [];
  const picture = seen.flatMap((each) => each.picture!);
  const juice = leastJuice(seen, tasks);
  const signs = termsIn([
    is(food, 'slice') && shadeName(shadeOf(picture)),
    ordered !== undefined && colourOf(picture, ordered),
    juice !== null && nameAt(JUICE, juice),
  ]);
  const rests =
    tasks.some(({ wanted }) => wanted.rested) && seen.every(({ slot }) => slot === PLATE);
  return [
    signs.length > 0 && `${capitalised(food.noun)}: ${signs.join(', ')}`,
    rests && (seen.some(({ beads }) => beads) ? 'Juice stands on it' : 'It has rested'),
  ];
}

export function cooksNotes(percept: Percept, scene: DayScene): string[] {
  const { portions, recipe } = scene.setup;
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
