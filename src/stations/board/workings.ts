import { isFitted } from '../../recipe/recipe.ts';
import type { Workings } from '../../recipe/station.ts';
import { hasBecome, itemsOf } from '../../sim/items/item.ts';
import type { Chopping } from './commands.ts';
import { controls } from './controls.ts';
import { judge } from './recipe/judging.ts';
import { objection, ticket } from './recipe/ticket.ts';
import { RULES } from './rules/rules.ts';
import type { BoardSetup, BoardState } from './rules/state.ts';
import { yieldOf } from './rules/work.ts';
import { SHARP_KNIFE } from './station.ts';
import type { BoardTuning } from './tuning.ts';

export const WORKINGS: Workings<BoardTuning, BoardSetup, BoardState, Chopping> = {
  rules: RULES,
  verbs: {
    chop: {
      objection,
      isBegun: ({ portion }, _, scene) =>
        itemsOf(portion.name, scene).some((item) => hasBecome(item, 'chop')),
      ticket,
      judge,
    },
  },
  setUp(tasks, recipe, tuning) {
    const { foods, portions } = recipe;
    const isSharp = isFitted(SHARP_KNIFE, recipe);
    // With no steps to go by, any food may be brought.
    const about = tasks.length > 0 ? portions.map(({ raw }) => raw) : Object.values(foods);
    return {
      tuning: isSharp ? { ...tuning, edge: tuning.sharpEdge } : tuning,
      isSharp,
      tasks,
      loaves: about.filter((food) => yieldOf(food, foods) === 'slice'),
    };
  },
  controls,
  isAstir: ({ spill }, _, { kitchen }) => kitchen.tick < spill.stillTick,
};
