import * as v from 'valibot';

import { idsOf } from '../../engine/ids.ts';
import { Asked, browningKey } from '../../recipe/keys.ts';
import {
  isFitted,
  type Recipe,
  sourceFor,
  type Task,
  tasksAt,
  tasksBefore,
} from '../../recipe/recipe.ts';
import type { Station } from '../../recipe/station.ts';
import { cookingLines, type OrderLine } from '../../recipe/ticket.ts';
import { shadeName } from '../../recipe/words.ts';
import { Id } from '../../sim/commands.ts';
import { UNSEEN } from '../../sim/cues.ts';
import { is } from '../../sim/items/food.ts';
import { varied } from '../../sim/variation.ts';
import { BODY_HOTSPOT, controls } from './controls.ts';
import { isWantedWarm, judge } from './judging.ts';
import { RULES } from './rules.ts';
import {
  COMMANDS,
  FOUR_SLOTS,
  SLOT,
  type ToasterSetup,
  type ToasterState,
  type Toasting,
} from './state.ts';
import { type ToasterTuning, TUNING } from './tuning.ts';

const TOASTERS = idsOf(TUNING.toasters);

const Board = v.pipe(
  v.array(Id),
  v.minLength(1),
  v.checkItems((bread, index, all) => all.indexOf(bread) === index, 'is listed twice'),
);

function toasterOf({ day }: Recipe): (typeof TOASTERS)[number] {
  return TOASTERS.find((id) => id === day.gear['toaster']) ?? 'glass_toaster';
}

function isLoaf(id: string, { foods }: Recipe): boolean {
  return Object.values(foods).some((food) => food.id === id && is(food, 'slice'));
}

function objection(task: Task<Toasting>, recipe: Recipe): string | null {
  const { board } = task.wanted;
  const { food } = task.portion;
  const stranger = board?.find((id) => !isLoaf(id, recipe));
  if (stranger !== undefined) return `has "${stranger}" on its "board", which is not a bread`;
  if (board && !board.includes(food.id)) return `needs "${food.id}" on its "board"`;
  // A step that finds a slice, and neither heats it nor moves it, has worked on its face.
  const finished = tasksBefore(task, recipe).find(
    ({ heats, on, portion }) => !heats && on === undefined && is(portion.food, 'slice'),
  );
  return finished
    ? `must come before step ${finished.step + 1}: the toaster takes only a plain slice`
    : null;
}

function ticket(task: Task<Toasting>, _: Recipe, setup: ToasterSetup): OrderLine[] {
  const { food, ids } = task.portion;
  const { browning } = task.wanted;
  const dish = `${food.name} toast${ids.length > 1 ? ` × ${ids.length}` : ''}`;
  const isByColour = task.isLast && browning !== undefined;
  const warm = isWantedWarm(task, setup);
  const lines = isByColour
    ? cookingLines(task, shadeName(browning), [warm ? 'Even, warm, no char.' : 'Even, no char.'])
    : cookingLines(task, 'toasted', [], [warm && 'Served warm.']);
  return lines.map((line) => ({ ...line, ...(isByColour && { dish }), round: false }));
}

function setUp(
  tasks: readonly Task<Toasting>[],
  recipe: Recipe,
  tuning: ToasterTuning,
): ToasterSetup {
  // It could not be stone cold for a whole morning.
  const draw = recipe.day.tickets ? () => 0 : recipe.draw;
  const gear = varied(tuning.toasters[toasterOf(recipe)], 'toaster', draw);
  const loaves = tasks.flatMap(({ portion, wanted }) =>
    portion.start === null ? (wanted.board ?? portion.food.id) : [],
  );
  return {
    tuning,
    gear,
    source: sourceFor(gear.source, recipe),
    board: [...new Set(loaves)].filter((id) => isLoaf(id, recipe)),
    places: isFitted(FOUR_SLOTS.id, recipe) ? FOUR_SLOTS.places : 1,
    isAlone: recipe.tasks.length === 1 && !recipe.day.tickets,
  };
}

export const STATION: Station<ToasterTuning, ToasterSetup, ToasterState, Toasting> = {
  rules: RULES,
  commands: COMMANDS,
  tuning: TUNING,
  fittings: [FOUR_SLOTS.id],
  lessons: ['toasting', 'waiting', 'easing', 'turning'],
  mistakes: ['walksAway', 'timesItLikeWhite', 'givesUp', 'neverTurns', 'none'],
  look: { label: 'To the toaster', key: 'j', hotspots: [BODY_HOTSPOT, 'lever', 'dial'] },
  gear: [
    {
      id: 'toaster',
      label: 'Toaster',
      names: Object.fromEntries(TOASTERS.map((id) => [id, TUNING.toasters[id].name])),
      used: toasterOf,
      options: (recipe) =>
        tasksAt(RULES.id, recipe).length > 0 || recipe.day.stations.includes(RULES.id)
          ? TOASTERS
          : [],
    },
  ],
  verbs: {
    toast: {
      done: 'toasted',
      heatsIn: SLOT,
      inMornings: true,
      keys: { ...browningKey(), board: v.optional(Board), warm: Asked },
      defaults: {},
      start: null,
      objection,
      ticket,
      judge,
    },
  },
  setUp,
  varying: ({ gear }) => [gear],
  stock: ({ board }) => board,
  controls,
  isAstir: ({ output, leverDown }) => leverDown || output > UNSEEN,
  thermal: ({ elements: [near], output }) => ({
    maps: [{ label: 'Wires', surface: near, level: output, shape: 'square' }],
    thermometers: [],
  }),
};
