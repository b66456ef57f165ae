// A spread cannot be taken back, so one that went on too soon, or on the wrong bread, has to be named.
import { VERBS } from '../../../content/catalogue.ts';
import { actionAt, canTurnTo, controlsFor } from '../../../game/controls.ts';
import type { DayScene } from '../../../game/plan.ts';
import type { Prompt } from '../../../prompts/prompt.ts';
import { stockHotspot } from '../../../recipe/controls.ts';
import { tasksBefore } from '../../../recipe/recipe.ts';
import { binnedFor } from '../../../sim/items/handling.ts';
import { itemsOf } from '../../../sim/items/item.ts';
import { isInHand } from '../../../sim/service/rail.ts';
import { jarFor, stepsBeside } from '../orders.ts';
import { RULES } from '../rules/rules.ts';
import { sliceOf, upperCoats } from '../rules/slices.ts';
import { orderOf } from '../spreads.ts';
import type { KnifeSetup, KnifeState } from '../state.ts';
import { isSpread, spreadPrompt } from './spreading.ts';
import type { Work } from './work.ts';

/** A spread on less of the slice than this is a stray dab, which can be spread over. */
const STRAY_SHARE = 0.15;

const nameOf = ({ task, setup }: Work): string => jarFor(task, setup.tuning).name.toLowerCase();

/** By way of the station whose stock it comes from. Null if no new slice can be had for this one. */
function newSlicePrompt(why: string, { slice, task, scene }: Work): Prompt | null {
  const { kitchen, setup } = scene;
  const { food } = task.portion;
  const { station } = tasksBefore(task, setup.recipe)[0] ?? task;
  const hotspot = stockHotspot(food.id);
  const take = actionAt(controlsFor({ setup, kitchen: { ...kitchen, focus: station } }), hotspot);
  if (!take || binnedFor(food.id, scene) !== slice) return null;
  return canTurnTo(station, scene)
    ? {
        text: `${why}. Back to the ${station} for a new slice`,
        hotspot: '',
        does: `look:${station}`,
      }
    : { text: `${why}. Take a new ${food.name.toLowerCase()} slice`, hotspot, does: take.id };
}

function breadPrompt(work: Work): Prompt | null {
  const { slice, task, scene } = work;
  const { food } = task.portion;
  if (slice.food !== food.id)
    return newSlicePrompt(`The ticket says ${food.name.toLowerCase()}`, work);
  const skipped = tasksBefore(task, scene.setup.recipe).find(
    ({ heats, verb }) => heats && !(verb in slice.cooked),
  );
  return skipped ? newSlicePrompt(`It was to be ${VERBS[skipped.verb]!.done} first`, work) : null;
}

function layerPrompt(work: Work): Prompt | null {
  const { slice, task, knife, setup, scene } = work;
  const { under } = stepsBeside(task, setup.tasks);
  const id = orderOf(task.wanted).with;
  const laid = upperCoats(slice).map(({ of }) => of);
  const level = laid.lastIndexOf(id);
  if (!under || level < 0 || laid.slice(0, level).includes(orderOf(under.wanted).with)) return null;
  const lower = { ...work, task: under };
  const look = knife.show.coats.find(({ seed, of }) => seed === slice.seed && of === id);
  const why = `No ${nameOf(lower)} under the ${nameOf(work)}`;
  const afresh = (look?.covered ?? 0) >= STRAY_SHARE && newSlicePrompt(why, work);
  const isInHand =
    scene.kitchen.focus === RULES.id && !knife.drawerOpen && sliceOf(knife, scene) === slice;
  return afresh || (isInHand && !isSpread(lower) ? spreadPrompt(lower) : null);
}

export function spoiltPrompt(knife: KnifeState, setup: KnifeSetup, scene: DayScene): Prompt | null {
  const [prompt = null] = setup.tasks
    .filter(({ verb, portion }) => verb === 'spread' && isInHand(portion, scene))
    .flatMap((task) =>
      itemsOf(task.portion.name, scene)
        .filter(({ coats }) => coats.some(({ of }) => of === orderOf(task.wanted).with))
        .map((slice) => ({ slice, task, knife, setup, scene })),
    )
    .flatMap((work) => breadPrompt(work) ?? layerPrompt(work) ?? []);
  return prompt;
}
