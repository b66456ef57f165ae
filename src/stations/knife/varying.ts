// How the jars, and a slice that starts burnt, differ from one try to the next.
import { lerp } from '../../engine/math/scalar.ts';
import type { Recipe, Task } from '../../recipe/recipe.ts';
import { varied } from '../../sim/variation.ts';
import type { Cutlery } from './cutlery.ts';
import { everyJar, jarFor, jarsFor, whyTooStiff } from './orders.ts';
import type { Spreading } from './spreads.ts';
import type { KnifeSetup } from './state.ts';
import type { KnifeTuning } from './tuning.ts';

/** A jar that would be too cold for anyone to spread as ordered is that much warmer instead. */
export function jarsInThisTry(
  tasks: readonly Task<Spreading>[],
  recipe: Recipe,
  tuning: KnifeTuning,
  tool: Cutlery,
): KnifeSetup['jars'] {
  const jars = recipe.day.open ? everyJar(tuning) : jarsFor(tasks, tuning);
  // Each keeps its place from one morning to the next.
  if (recipe.day.tickets) jars.sort((first, second) => (first.id < second.id ? -1 : 1));
  return jars.map((usual) => {
    const jar = varied(usual, usual.id, recipe.draw);
    const isTooCold = tasks.some((task) => {
      const { id, thickness } = jarFor(task, tuning);
      const isItsOwn = task.verb === 'spread' && id === jar.id;
      return isItsOwn && whyTooStiff(task, recipe, tool, { ...jar, thickness });
    });
    return isTooCold ? varied(usual, usual.id, (purpose) => Math.abs(recipe.draw(purpose))) : jar;
  });
}

export function burnInThisTry({ day, draw }: Recipe, { burnt }: KnifeTuning): KnifeSetup['burn'] {
  const { pattern, patches } = burnt;
  const patchy = {
    ...burnt,
    browning: lerp(burnt.browning, patches.browning, day.variation),
    pattern: {
      ...pattern,
      blotches: lerp(pattern.blotches, patches.blotches, day.variation),
      blotchDepth: lerp(pattern.blotchDepth, patches.blotchDepth, day.variation),
    },
  };
  return varied(patchy, 'burnt', draw);
}
