// One prompt at a time, through a recipe's steps or a station's lesson. Nothing says when food is done.
import { stationCalled } from '../content/catalogue.ts';
import { canTurnTo, isBegun } from '../game/controls.ts';
import { type DayScene, setupOfTicket } from '../game/plan.ts';
import { StationModules } from '../game/station-modules.ts';
import { itemHotspot } from '../recipe/controls.ts';
import { shareItem, type Task } from '../recipe/recipe.ts';
import { whyNotCarry } from '../sim/items/handling.ts';
import { foodOf, type Item, itemsOf } from '../sim/items/item.ts';
import { hasArrived, isAtWork, itemsIn, PLATE, slotsIn, stationOf } from '../sim/items/slot.ts';
import { whyNotServe } from '../sim/kitchen.ts';
import type { Percept } from '../sim/percept.ts';
import { mostPressing } from './pressing.ts';
import { AS_STEPS, type Prompt, RING_THE_BELL, type StationPrompts } from './prompt.ts';
import { ticketPrompt } from './tickets.ts';

export const STATION_PROMPTS = new StationModules(
  import.meta.glob<StationPrompts>(['../stations/*/prompts.ts', '../stations/*/prompts/index.ts'], {
    import: 'PROMPTS',
  }),
);

function turnPrompt(station: string, scene: DayScene): Prompt | null {
  if (!canTurnTo(station, scene)) return null;
  const { label, hotspots } = stationCalled(station).look!;
  return {
    text: `Now ${label.toLowerCase()}`,
    hotspot: hotspots[0] ?? '',
    does: `look:${station}`,
  };
}

/** To the item first, and then with it to a slot. */
export function carryPrompt(item: Item, to: string, scene: DayScene): Prompt | null {
  const slots = slotsIn(scene);
  if (!hasArrived(item, scene)) return null;
  const text = `Put the ${foodOf(item, scene).noun} ${slots.get(to)?.where}`;
  const carry = { text, hotspot: itemHotspot(item.id), does: 'carry', to };
  return turnPrompt(stationOf(item.slot, scene), scene) ?? carry;
}

function isOut({ slot }: Item, { station }: Task, scene: DayScene): boolean {
  return stationOf(slot, scene) !== station || !isAtWork(slotsIn(scene).get(slot));
}

function isCookedAndOut(task: Task, scene: DayScene): boolean {
  const items = itemsOf(task.portion.name, scene);
  return (
    items.length === task.portion.ids.length &&
    items.every((item) => task.verb in item.cooked && isOut(item, task, scene))
  );
}

/** A second go by the same heat cannot be told from the first, so it overtakes nothing. */
function isOvertaken({ step, portion }: Task, scene: DayScene): boolean {
  const { tasks } = scene.setup.recipe;
  const own = tasks.filter((task) => shareItem(task, { portion }) || task.on === portion.name);
  const isRepeat = (task: Task): boolean =>
    task.heats && own.find(({ verb }) => verb === task.verb) !== task;
  return own.some((task) => task.step > step && !isRepeat(task) && isBegun(task, scene));
}

function stepsPrompt(scene: DayScene, percept?: Percept): Prompt | null {
  const stations = STATION_PROMPTS.in(scene);
  const open = scene.setup.recipe.tasks.flatMap((task) => {
    const { module, state, setup } = stations.find(({ id }) => id === task.station)!;
    const step = module.steps?.[task.verb];
    if (!step || isOvertaken(task, scene)) return [];
    const isFinished =
      step.isFinished?.(task, state, setup, scene, percept) ?? isCookedAndOut(task, scene);
    return isFinished ? [] : [{ task, step, state, setup }];
  });
  const pressing = mostPressing(
    open.map(({ task }) => task),
    scene,
  );
  const next = open.find(({ task }) => task === pressing);
  if (!next) return whyNotServe(scene) ? null : RING_THE_BELL;
  const { task, step, state, setup } = next;
  const slot = step.slot?.(task, state, setup);
  // A station takes its own food to the plate, and knows the way back.
  const stray = itemsOf(task.portion.name, scene).find((item) => {
    const at = stationOf(item.slot, scene);
    const hasBeen = task.verb in item.cooked || item.show.from?.slot === slot;
    return slot && at !== stationOf(slot, scene) && !(at === PLATE && hasBeen);
  });
  if (stray && slot && !whyNotCarry(stray, slot, scene)) return carryPrompt(stray, slot, scene);
  const inTheWay = stray && itemsIn(slot!, scene).find(({ cooked }) => task.verb in cooked);
  if (inTheWay && isOut(inTheWay, task, scene)) return carryPrompt(inTheWay, PLATE, scene);
  const turn = task.station === PLATE ? null : turnPrompt(task.station, scene);
  return turn ?? step.prompt(task, state, setup, scene);
}

function recipePrompt(scene: DayScene, percept?: Percept): Prompt | null {
  const { teaches } = scene.setup.recipe.day;
  const stations = STATION_PROMPTS.in(scene);
  const [warning] = stations.flatMap(
    ({ module, state, setup }) => module.warning?.(state, setup, scene) ?? [],
  );
  if (warning) return warning;
  // A day file can name a lesson whose station it lacks.
  const teacher = stations.find(({ module }) => module.lessons?.[teaches]);
  const taught = teacher
    ? teacher.module.lessons![teaches]!(teacher.state, teacher.setup, scene)
    : AS_STEPS;
  return taught === AS_STEPS ? stepsPrompt(scene, percept) : taught;
}

/** In a morning it leads to the ticket that most needs the cook, and then through that one's steps. */
export function promptFor(scene: DayScene, percept?: Percept): Prompt | null {
  const { kitchen, setup } = scene;
  if (kitchen.served || kitchen.rail?.inHand === null) return null;
  if (!kitchen.rail) return recipePrompt(scene, percept);
  const own = { kitchen, setup: setupOfTicket(kitchen.rail.inHand, setup) };
  const withRoom = STATION_PROMPTS.in(scene).flatMap((each) =>
    each.module.hasRoom?.(each.state, each.setup, scene) ? each.id : [],
  );
  return ticketPrompt(scene, withRoom) ?? recipePrompt(own, percept);
}
