import { isBegun } from '../../game/controls.ts';
import { itemHotspot } from '../../recipe/controls.ts';
import type { Task } from '../../recipe/recipe.ts';
import { is } from '../../sim/items/food.ts';
import { whyNotFlip } from '../../sim/items/handling.ts';
import { countOf, type Item, itemsOf } from '../../sim/items/item.ts';
import { hasArrived, itemsIn } from '../../sim/items/slot.ts';
import { NOTICEABLE_TILT } from './controls.ts';
import { isSpitting } from './rules/fat.ts';
import { isRaw, isSalted, isWaiting, nextIn } from './rules/food-commands.ts';
import { RULES } from './rules/hob.ts';
import { isFlickering } from './rules/pan.ts';
import { type HobSetup, type HobState, PAN, panOf, type Wanted } from './rules/state.ts';
import type { DayScene } from '../../game/plan.ts';
import {
  AS_STEPS,
  type Prompt,
  type StationPrompts,
  type StepPrompts,
} from '../../prompts/prompt.ts';

const FOAM = { boiling: 0.1, climbing: 0.4 };
/** This cooks a middle, and browns no further. */
const GENTLE_DIAL = 4;
const BEADED = 0.15;
/** By verb: how to light it, and the sign that it is ready. */
const STARTS: Readonly<Record<string, readonly [light: string, ready: string]>> = {
  fry: ['Light it. About 7', 'the pan shimmers'],
  bread: ['Light it. About 6', 'the pan starts to shimmer'],
  wokHei: ['Full flame', 'the wok shimmers'],
  boil: ['Turn it right up', 'the water boils'],
  deep_fry: ['Heat the oil. About 9', 'the oil shimmers'],
};

function startOf({ verb, wanted, portion }: Task<Wanted>): (typeof STARTS)[string] {
  if (verb === 'fry' && is(portion.food, 'slice')) return STARTS['bread']!;
  return STARTS[wanted.wokHei ? 'wokHei' : verb]!;
}

/** The prompt for one stage of a task, of which `item` is the first piece. */
type Stage = (
  item: Item,
  task: Task<Wanted>,
  hob: HobState,
  setup: HobSetup,
  scene: DayScene,
) => Prompt | null;

const takeOut = (when: string): Prompt => ({
  text: `Out when ${when}`,
  hotspot: 'hobDial',
  does: 'food',
  when: () => true,
});
const FOAM_CLIMBS: Prompt = { text: 'It is climbing. Turn it down', hotspot: 'hobDial' };
const MATCHES = takeOut('it matches the ticket');

const beforehand: Stage = (item, task, hob, setup, scene) => {
  const { step, wanted, portion } = task;
  const hotspot = itemHotspot(item.id);
  const { pans = [] } =
    setup.tasks.find((each) => each.step === step && each.portion === portion) ?? {};
  const other = `vessel:${pans.find((id) => id !== hob.vessel)}`;
  const { helpings = 1, basted } = wanted;
  const [light, ready] = startOf(task);
  if (itemsIn(PAN, scene).length > 0)
    return { text: 'Empty the pan first', hotspot: 'hobDial', does: 'food' };
  if (!pans.includes(hob.vessel)) return { text: 'Change to this one', hotspot: other };
  if (hob.source?.refusing && pans.length > 1)
    return { text: 'It will not heat that pan. Try this one', hotspot: other };
  if (item.helpings < helpings && isRaw(item))
    return { text: `The ticket says ${helpings} handfuls`, hotspot, does: 'helpings' };
  if (hob.dial === 0) return { text: light, hotspot: 'hobDial' };
  if (hob.foam > FOAM.climbing)
    return hob.lidOn ? { text: 'It boils. Lid off', hotspot: 'lid' } : FOAM_CLIMBS;
  if (hob.lidOn) return { text: `Lid off, once ${ready}`, hotspot: 'lid', when: () => true };
  if (basted && !hob.butter) return { text: 'Butter first', hotspot: 'butter' };
  if (hob.butter?.stage === 'burnt')
    return { text: 'That has burnt. Use fresh', hotspot: 'butter' };
  const byHand = nextIn(hob, setup, scene).includes(item) ? {} : { does: 'carry', to: PAN };
  return {
    text: `In it goes, once ${basted ? 'the butter foams' : ready}`,
    hotspot,
    when: () => true,
    ...byHand,
  };
};

const frying: Stage = (item, { wanted, portion }, hob, setup, scene) => {
  const flip = { hotspot: 'handle', does: 'flip' };
  const fat = hob.fat.flare > 0 ? 'out of the flames' : 'off the spitting fat';
  if (isSpitting(hob, setup))
    return { text: `Move it ${fat}`, hotspot: itemHotspot(item.id), does: 'slide' };
  if (hob.butter?.stage === 'noisette' && countOf(item, 'nuttyBastes') === 0)
    return { text: 'Baste it now', hotspot: 'spoon' };
  if (wanted.wokHei && countOf(item, 'breaths') < setup.tuning.standards.breaths.full)
    return {
      ...flip,
      text: isFlickering(hob, setup) ? 'It flickers. Toss' : 'Toss when it flickers',
    };
  const leans = panOf(hob, setup).tilt >= NOTICEABLE_TILT;
  if (leans && !hob.show.hasBeenTurned)
    return { text: 'One end is hotter. Turn the pan', hotspot: 'handle', does: 'turnPan' };
  if (countOf(item, 'flips') === 0 && !whyNotFlip(item, scene))
    return {
      ...flip,
      text: `${is(portion.food, 'loose') ? 'Toss' : 'Flip'} it every few seconds, to see`,
    };
  if (wanted.core !== undefined)
    return item.pokeTick === null
      ? { text: 'Poke it, to feel the middle', hotspot: 'handle', does: 'poke' }
      : takeOut('a poke feels right. Once it is brown, turn it down');
  if (wanted.through)
    return hob.dial > GENTLE_DIAL
      ? {
          text: `Once it is brown, turn it down to ${GENTLE_DIAL}`,
          hotspot: 'hobDial',
          when: () => true,
        }
      : takeOut('the juice turns golden');
  return leans ? { ...MATCHES, text: `Turn the pan between flips. ${MATCHES.text}` } : MATCHES;
};

const boiling: Stage = (item, _, hob) => {
  if (hob.foam > FOAM.climbing) return FOAM_CLIMBS;
  const isTimed = hob.glass !== null && hob.glass.tick >= (item.show.from?.tick ?? 0);
  return isTimed ? takeOut('the sand has run') : { text: 'Turn the glass', hotspot: 'glass' };
};

/** What is still to be done once it is out. */
function afterwards({ wanted, portion, isLast }: Task<Wanted>, scene: DayScene): Prompt | null {
  const items = itemsOf(portion.name, scene);
  if (wanted.salted && !items.every(isSalted)) return { text: 'Salt it', hotspot: 'salt' };
  const beaded = wanted.rested && isLast && items.find(({ beads }) => beads > BEADED);
  return beaded
    ? { text: 'Let the beads of juice sink back in', hotspot: itemHotspot(beaded.id), does: 'wait' }
    : null;
}

function stepOf(cooking: Stage): StepPrompts<HobSetup, HobState, Wanted> {
  const pendingOf = ({ portion, verb }: Task, scene: DayScene): Item | undefined =>
    itemsOf(portion.name, scene).find(({ slot, cooked }) => slot === PAN || !cooked[verb]);
  return {
    // It gives no slot, as food is to wait where it is until the pan is ready.
    prompt(task, hob, setup, scene) {
      const item = pendingOf(task, scene);
      if (!item) return afterwards(task, scene);
      if (item.slot !== PAN) return beforehand(item, task, hob, setup, scene);
      if (panOf(hob, setup).medium.verb !== task.verb)
        return { text: 'Wrong pan. Take it out', hotspot: 'hobDial', does: 'food' };
      if (hob.dial === 0 && !item.cooked[task.verb])
        return { text: startOf(task)[0], hotspot: 'hobDial' };
      return hasArrived(item, scene) ? cooking(item, task, hob, setup, scene) : null;
    },
    isFinished: (task, _hob, _setup, scene) => !pendingOf(task, scene) && !afterwards(task, scene),
  };
}

/** Only where there is more to do, as the bell turns everything off. */
function turnOff({ dial }: HobState, { tasks }: HobSetup, scene: DayScene): Prompt | null {
  const isDone =
    tasks.length > 0 &&
    itemsIn(PAN, scene).length === 0 &&
    !tasks.some((task) => isWaiting(task, scene));
  const hasMore = scene.setup.recipe.tasks.some((task) => !isBegun(task, scene));
  return dial > 0 && scene.kitchen.focus === RULES.id && isDone && hasMore
    ? { text: 'The pan is empty. Turn it off', hotspot: 'hobDial' }
    : null;
}

const asSteps = (): typeof AS_STEPS => AS_STEPS;

export const PROMPTS: StationPrompts<HobSetup, HobState, Wanted> = {
  steps: { fry: stepOf(frying), boil: stepOf(boiling), deep_fry: stepOf(() => MATCHES) },
  lessons: {
    searing: asSteps,
    lifting: ({ show }, _, scene) =>
      !show.hasBeenLifted && itemsIn(PAN, scene).some((item) => countOf(item, 'flips') > 0)
        ? { text: 'Too hot? The dial is slow. Lift the pan', hotspot: 'handle' }
        : null,
    swapping: ({ source }) => (source?.refusing ? AS_STEPS : null),
    poking: asSteps,
    tossing: asSteps,
    boiling: asSteps,
    frying: asSteps,
  },
  warning: turnOff,
};
