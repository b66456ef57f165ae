import { isBegun } from '../../../game/controls.ts';
import type { DayScene } from '../../../game/plan.ts';
import { isPlainlyPale } from '../../../prompts/colour.ts';
import type { Prompt, StationPrompts, StepPrompts } from '../../../prompts/prompt.ts';
import { itemHotspot } from '../../../recipe/controls.ts';
import type { Task } from '../../../recipe/recipe.ts';
import { foodOf, type Item, itemsOf } from '../../../sim/items/item.ts';
import { filmOn, isLadled, noted } from '../../../sim/items/liquid.ts';
import { hasArrived, itemsIn, PLATE } from '../../../sim/items/slot.ts';
import { burnersOf, inUse, isPan, slotOf } from '../rules/burners.ts';
import { isSalted } from '../rules/flavours.ts';
import { isRaw, nextIn } from '../rules/food-commands.ts';
import { RULES } from '../rules/hob.ts';
import {
  type Cooktop,
  type HobSetup,
  type HobState,
  type HobTask,
  hobTaskOf,
  panOf,
  type Wanted,
} from '../rules/state.ts';
import { boiling, heatingWater } from './boiling.ts';
import { browning, heatingFat } from './browning.ts';
import { oldButter, toItsBurner } from './burners.ts';
import { type Cue, dialPrompt, LID_OFF, type Moment, takeOut } from './heat.ts';
import { heatingForFilm, setting } from './setting.ts';

const BEADED = 0.15;
/** With less than this share of its glass, a boil has hardly begun. */
const HARDLY_BOILED = 0.3;
/** Nobody would take a liquid for cooked with less than this share of it set. */
const PLAINLY_RUNNY = 0.4;

/** A cook who turns the hob off, or turns away from it, has finished with it. */
function cameOutEarly(item: Item, task: HobTask, { dial }: HobState, scene: DayScene): boolean {
  const isAtWork = dial > 0 && scene.kitchen.focus === RULES.id && item.slot === PLATE;
  const isShort = (item.cooked[task.verb]?.seconds ?? 0) < HARDLY_BOILED * task.glassSeconds;
  const isPale = task.isLast && isPlainlyPale(item, task.wanted.browning, scene);
  const isRunny = filmOn(item) !== undefined && noted(item, 'set') < PLAINLY_RUNNY;
  return isAtWork && (task.verb === 'boil' ? isShort : isPale || isRunny);
}

function pendingOf(task: Task, hob: HobState, setup: HobSetup, scene: DayScene): Item | undefined {
  const items = itemsOf(task.portion.name, scene);
  const alone = isLadled(task.portion.food) ? items.find(({ slot }) => isPan(slot)) : undefined;
  return (
    alone ??
    items.find(
      (item) =>
        isPan(item.slot) ||
        !item.cooked[task.verb] ||
        cameOutEarly(item, hobTaskOf(task, setup), hob, scene),
    )
  );
}

/** Null if the vessel on the hob will do, and otherwise why it will not. */
function toAnotherPan({ task, hob, setup, scene }: Moment): Prompt | null {
  const { pans } = hobTaskOf(task, setup);
  const heats = (id: string): boolean =>
    setup.pans[id]!.ferrous || !hob.source?.profile.needsFerrous;
  const other = pans.find((id) => id !== hob.vessel && heats(id));
  if (!other || (pans.includes(hob.vessel) && !hob.source?.refusing)) return null;
  const why = pans.includes(hob.vessel) ? 'This pan has no iron, so it stays cold' : 'Wrong pan';
  if (itemsIn(slotOf(hob), scene).length > 0)
    return hob.lidOn ? LID_OFF : takeOut(`${why}. Take it out`);
  const { name, medium } = setup.pans[other]!;
  const use = `Use the ${(medium.depth > 0 ? medium.name : name.replace(/ pan$/, '')).toLowerCase()}`;
  const id = `vessel:${other}`;
  return { text: pans.includes(hob.vessel) ? `${why}. ${use}` : use, hotspot: id, does: id };
}

function beforehand(moment: Moment, heating: (moment: Moment) => Prompt | Cue): Prompt {
  const { item, task, hob, setup, scene } = moment;
  const hotspot = itemHotspot(item.id);
  const { helpings = item.helpings } = task.wanted;
  if (itemsIn(slotOf(hob), scene).length > 0)
    return hob.lidOn ? LID_OFF : takeOut('Empty the pan first');
  if (item.helpings !== helpings && isRaw(item))
    return { text: `The ticket says ${helpings} handfuls`, hotspot, does: 'helpings' };
  const next = heating(moment);
  if ('hotspot' in next) return next;
  const how = nextIn(hob, setup, scene).includes(item)
    ? { does: 'food' }
    : { does: 'carry', to: slotOf(hob) };
  const text = item.cooked[task.verb]
    ? next.text.replace('In it goes', 'Back in, for longer')
    : next.text;
  return { ...next, ...how, text, hotspot };
}

/** What is still to be done once it is out. */
function afterwards({ wanted, portion, isLast }: Task<Wanted>, scene: DayScene): Prompt | null {
  const items = itemsOf(portion.name, scene);
  if (wanted.salted && !items.every(isSalted))
    return { text: 'Salt it', hotspot: 'salt', does: 'salt' };
  const beaded = wanted.rested && isLast && items.find(({ beads }) => beads > BEADED);
  return beaded
    ? { text: 'Let the beads of juice sink back in', hotspot: itemHotspot(beaded.id), does: 'wait' }
    : null;
}

function stepOf(
  heating: (moment: Moment) => Prompt | Cue,
  cooking: (moment: Moment) => Prompt,
): StepPrompts<HobSetup, Cooktop, Wanted> {
  return {
    // It gives no slot, as food is to wait where it is until the pan is ready.
    prompt(task, cooktop, setup, scene) {
      const hob = inUse(cooktop);
      const item = pendingOf(task, hob, setup, scene);
      if (!item) return afterwards(task, scene);
      const elsewhere = toItsBurner(item, cooktop, scene);
      if (elsewhere) return elsewhere;
      const moment = { item, task, hob, setup, scene };
      // Another step's pan is as good, if it holds the same.
      const willDo = isPan(item.slot) && panOf(hob, setup).medium.verb === task.verb;
      const change = willDo && !hob.source?.refusing ? null : toAnotherPan(moment);
      if (change) return change;
      if (!isPan(item.slot)) return beforehand(moment, heating);
      return hasArrived(item, scene) ? cooking(moment) : null;
    },
    isFinished: (task, cooktop, setup, scene) =>
      !pendingOf(task, inUse(cooktop), setup, scene) && !afterwards(task, scene),
  };
}

/** Only where there is more to do, as the bell turns everything off. */
function turnOff(hob: HobState, setup: HobSetup, scene: DayScene): Prompt | null {
  const { tasks } = setup;
  if (hob.dial === 0 || scene.kitchen.focus !== RULES.id || tasks.length === 0) return null;
  const isDone =
    itemsIn(slotOf(hob), scene).length === 0 &&
    !tasks.some((task) => pendingOf(task, hob, setup, scene));
  const hasMore = scene.setup.recipe.tasks.some((task) => !isBegun(task, scene));
  return isDone && hasMore ? dialPrompt('The pan is empty. Turn it off', 0) : null;
}

const FRYING = stepOf(
  (moment) => (moment.task.portion.food.film ? heatingForFilm : heatingFat)(moment),
  (moment) => (foodOf(moment.item, moment.scene).film ? setting : browning)(moment),
);

/** It is prompted as the start of frying, and by that step if there is one. */
const POURING: typeof FRYING = {
  prompt: (task, hob, setup, scene) => FRYING.prompt(hobTaskOf(task, setup), hob, setup, scene),
  isFinished(task, hob, setup, scene) {
    const frying = setup.tasks.find(({ step }) => step === task.step);
    return !frying || FRYING.isFinished!(hobTaskOf(task, setup), hob, setup, scene);
  },
};

export const PROMPTS: StationPrompts<HobSetup, Cooktop, Wanted> = {
  steps: {
    fry: FRYING,
    pour: POURING,
    boil: stepOf(heatingWater, boiling),
    deep_fry: stepOf(heatingFat, browning),
  },
  hasRoom: (cooktop, _, scene) =>
    burnersOf(cooktop).some((hob) => itemsIn(slotOf(hob), scene).length === 0),
  warning: (cooktop, setup, scene) =>
    oldButter(cooktop, setup, scene) ?? turnOff(inUse(cooktop), setup, scene),
};
