import type { DayScene } from '../../game/plan.ts';
import { isPlainlyDark, isPlainlyPale, looksLike } from '../../prompts/colour.ts';
import { AS_STEPS, type Prompt, type StationPrompts } from '../../prompts/prompt.ts';
import { carryPrompt } from '../../prompts/prompts.ts';
import {
  feelFor,
  feelWordsFor,
  goesByJuice,
  hasReached,
  isReadyInside,
  juiceOf,
  JUICES,
  POKES,
  signAt,
  SKINS,
  skinsOf,
} from '../../prompts/signs.ts';
import { slotHotspot } from '../../recipe/controls.ts';
import { type Task, tasksAt } from '../../recipe/recipe.ts';
import { type Doneness, hasMiddle } from '../../scoring/cooking.ts';
import { isUnderWay, secondsToTicks } from '../../sim/clock.ts';
import { itemsSeen } from '../../sim/glances.ts';
import { browningOf, type Item, itemsOf } from '../../sim/items/item.ts';
import { baseOf, hasArrived, itemUnder } from '../../sim/items/slot.ts';
import { turningFault, wantsTurning } from '../../sim/items/turning.ts';
import type { Percept } from '../../sim/percept.ts';
import { isSliding } from './commands.ts';
import { liesTurned } from './history.ts';
import { isMelting, topShadeOf } from './melt.ts';
import { RULES } from './rules.ts';
import { type OvenSetup, type OvenState, TRAY } from './state.ts';

type Roast = Task<Doneness>;

/** For colour on something thick, and on something thin; to cook a middle with no colour; and how far off will do. */
const DIAL = { roasting: 8, thin: 5, gentle: 3, leeway: 2 };
const THIN_METRES = 0.012;
/** Of the source: from this much, a tray has to be turned. */
const UNEVEN_FROM = 0.1;
const FIRST_COLOUR = 0.18;
const WARMING_SECONDS = 15;
/** A middle that is to be firm comes to it slowly, and not at all if the door is always open. */
const SECONDS_BETWEEN_POKES = { soft: 3, firm: 15 };
/** How long a player is given to make something of a poke, or of the juice. */
const JUDGING_TICKS = secondsToTicks(1.5);
/** Food this much softer than it should be is plainly raw inside. */
const PLAINLY_SOFT = 0.2;

/** Cheese this far from its colour is plainly not the order. */
const PLAINLY_OFF = 0.12;

const AT_DOOR = { hotspot: 'door', does: 'door' };
const AT_TRAY = { hotspot: slotHotspot(TRAY), does: 'tray' };
const OPEN_DOOR: Prompt = { ...AT_DOOR, text: 'Open the door' };
const SHUT_DOOR: Prompt = { ...AT_DOOR, text: 'Shut the door, to keep the heat in' };
const TRAY_OUT: Prompt = { ...AT_TRAY, text: 'Happy with it? Slide the tray out' };

const dialTo = (level: number, text: string): Prompt => ({ text, hotspot: 'ovenDial', level });
const openWhen = (sign: string, when: (percept: Percept) => boolean): Prompt => ({
  ...AT_DOOR,
  text: `Open the door ${sign}`,
  when,
});

/** Food that has come out like this is led back in. */
function isPlainlyRaw(item: Item, { portion, wanted }: Roast): boolean {
  if (!('roast' in item.cooked)) return true;
  return goesByJuice(wanted, portion.food)
    ? item.juice < JUICES.turning[0]
    : item.firmness < POKES[feelFor(wanted)][0] - PLAINLY_SOFT;
}

/** Cheese says when the stack under it is done. */
function leadOf(task: Roast, { setup }: DayScene): Roast {
  const isTopping = (other: Roast): boolean => other.step === task.step && isMelting(other);
  const topping = tasksAt<Doneness>(RULES.id, setup.recipe).find(isTopping);
  return task.inStack === 'base' && topping ? topping : task;
}

/** What there is still to see to. Whether a middle is ready is left to the player. */
function needOf(item: Item, task: Roast, scene: DayScene): 'colour' | 'warmth' | 'middle' | null {
  const { wanted, inStack } = task;
  const seconds = item.cooked['roast']?.seconds ?? 0;
  if (isMelting(task))
    return topShadeOf(item) < (wanted.browning ?? 0) - PLAINLY_OFF ? 'colour' : null;
  if (inStack === 'base' && seconds < WARMING_SECONDS) return 'warmth';
  if (isPlainlyPale(item, wanted.browning, scene)) return 'colour';
  if (hasMiddle(wanted)) return 'middle';
  return seconds > 0 ? null : 'warmth';
}

function isUneven({ source }: OvenState): boolean {
  return (
    source !== null && Math.max(source.profile.hotTop, source.profile.unevenness) >= UNEVEN_FROM
  );
}

/** With the tray in and the door shut. */
function watchForColour(
  item: Item,
  { portion, wanted }: Roast,
  oven: OvenState,
  isPale: boolean,
): Prompt {
  const { browning = 0 } = wanted;
  const skins =
    (sign: keyof typeof SKINS) =>
    (percept: Percept): boolean =>
      hasReached(SKINS, sign, skinsOf(itemsSeen(portion, percept)));
  if (isPale && isUneven(oven) && turningFault(item, 'roast') === 'unturned')
    return portion.food.skin
      ? openWhen('when the juices bubble', skins('bubbling'))
      : openWhen('at the first colour', looksLike(portion, FIRST_COLOUR));
  return portion.food.skin && signAt(SKINS, browning) === 'caramel'
    ? openWhen('at a smell of caramel', skins('caramel'))
    : openWhen('when it matches the ticket', looksLike(portion, browning));
}

function watchForMiddle(task: Roast, { show }: OvenState): Prompt {
  if (goesByJuice(task.wanted, task.portion.food))
    return openWhen(
      'when the juice turns golden',
      (percept) => juiceOf(itemsSeen(task.portion, percept)) === 'golden',
    );
  const isFirm = hasReached(POKES, 'firm', feelFor(task.wanted));
  const seconds = SECONDS_BETWEEN_POKES[isFirm ? 'firm' : 'soft'];
  const dueTick = (show.doorTick ?? 0) + secondsToTicks(seconds);
  return openWhen(
    `${isFirm ? 'now and then' : 'every few seconds'}, to poke it`,
    ({ tick }) => tick >= dueTick,
  );
}

/** With the tray in and the door shut. The words do not change when the food is ready. */
function shutPrompt(item: Item, task: Roast, oven: OvenState, scene: DayScene): Prompt {
  const { wanted } = task;
  const need = needOf(item, task, scene);
  if (isMelting(task))
    return topShadeOf(item) > (wanted.browning ?? 0) + PLAINLY_OFF
      ? { ...AT_DOOR, text: 'It is too dark. Open the door now' }
      : openWhen(
          'when it is gold, with brown spots',
          looksLike(task.portion, wanted.browning ?? 0),
        );
  if (isPlainlyDark(item, wanted.browning, scene) && (need === null || oven.dial > DIAL.gentle))
    return { ...AT_DOOR, text: 'It is too dark. Open the door now' };
  if (
    wanted.browning !== undefined &&
    (need === 'colour' || !hasMiddle(wanted) || oven.dial > DIAL.gentle)
  )
    return watchForColour(item, task, oven, need === 'colour');
  if (hasMiddle(wanted)) return watchForMiddle(task, oven);
  const dueTick = oven.tray.sinceTick + secondsToTicks(WARMING_SECONDS);
  return openWhen('when it has steamed a while', ({ tick }) => tick >= dueTick);
}

/** For a moment after the door is opened, in the same words whatever the middle has come to. */
function testMiddle(item: Item, task: Roast, { show }: OvenState, scene: DayScene): Prompt | null {
  const { portion, wanted } = task;
  const byJuice = goesByJuice(wanted, portion.food);
  if (!byJuice && (item.pokeTick ?? -1) < (show.doorTick ?? 0))
    return { ...AT_TRAY, text: 'Poke it, to feel the middle', does: 'poke' };
  if (!isUnderWay(byJuice ? show.doorTick : item.pokeTick, JUDGING_TICKS, scene.kitchen.tick))
    return null;
  const tested = byJuice ? portion : { ids: [item.id] };
  return {
    ...AT_TRAY,
    text: `Tray out, if ${byJuice ? 'the juice is golden' : feelWordsFor(wanted)}`,
    when: (percept) => itemsSeen(tested, percept).every((seen) => isReadyInside(wanted, seen)),
  };
}

function openPrompt(item: Item, task: Roast, oven: OvenState, scene: DayScene): Prompt {
  const need = needOf(item, task, scene);
  if (need === 'colour') {
    const isDue = !isMelting(task) && isUneven(oven) && browningOf(item) >= FIRST_COLOUR / 2;
    return isDue && wantsTurning(item, 'roast', liesTurned(item, oven))
      ? { ...AT_TRAY, text: 'One end is ahead. Turn the tray', does: 'turnTray' }
      : SHUT_DOOR;
  }
  if (need === null) return TRAY_OUT;
  const test = need === 'middle' && testMiddle(item, task, oven, scene);
  if (test) return test;
  if (oven.dial > DIAL.gentle)
    return dialTo(DIAL.gentle, `Dial down to ${DIAL.gentle}, for the middle`);
  const isFierce = oven.output > DIAL.gentle + 1 && !oven.source?.profile.bedSeconds;
  return isFierce
    ? { ...AT_DOOR, text: 'Leave the door open while it cools', does: 'wait' }
    : SHUT_DOOR;
}

function dialPrompt(item: Item, task: Roast, { dial }: OvenState, scene: DayScene): Prompt | null {
  const need = needOf(item, task, scene);
  const lead = scene.setup.recipe.day.teaches === 'juggling' ? 'Slowest first. ' : '';
  if (need === 'colour') {
    const isThin = task.portion.food.usual.thicknessMetres < THIN_METRES && !isMelting(task);
    const level = isThin ? DIAL.thin : DIAL.roasting;
    if (dial > DIAL.gentle && Math.abs(dial - level) <= DIAL.leeway) return null;
    return dialTo(level, `${lead}Turn the oven ${dial < level ? 'up' : 'down'} to ${level}`);
  }
  const isWrong = dial < DIAL.gentle || (dial > DIAL.gentle && task.wanted.browning === undefined);
  return need && isWrong ? dialTo(DIAL.gentle, `Turn the oven to ${DIAL.gentle}`) : null;
}

function isFinished(item: Item, task: Roast, oven: OvenState, scene: DayScene): boolean {
  if (baseOf(item, scene).slot === TRAY && oven.tray.place !== 'bench') return false;
  const need = needOf(item, task, scene);
  return need === null || (need === 'middle' && !isPlainlyRaw(item, task));
}

function unfinished(task: Roast, oven: OvenState, scene: DayScene): Item[] {
  return itemsOf(task.portion.name, scene).filter((item) => !isFinished(item, task, oven, scene));
}

/** To bring an item to the tray, from wherever it and the tray are. */
function fetchPrompt(item: Item, { tray, doorOpen }: OvenState, scene: DayScene): Prompt | null {
  if (tray.place === 'bench' || doorOpen) return carryPrompt(item, TRAY, scene);
  return scene.kitchen.focus === RULES.id
    ? OPEN_DOOR
    : { text: 'Now to the oven', hotspot: 'oven', does: `look:${RULES.id}` };
}

function roastPrompt(asked: Roast, oven: OvenState, _: OvenSetup, scene: DayScene): Prompt | null {
  const task = leadOf(asked, scene);
  const items = unfinished(task, oven, scene);
  const [item] = items;
  if (!item || isSliding(oven)) return null;
  const lowest = items.map((each) => (task.inStack ? baseOf(each, scene) : each));
  const stray = lowest.find(({ slot }) => slot !== TRAY);
  if (stray) return fetchPrompt(stray, oven, scene);
  if (!lowest.every((each) => hasArrived(each, scene))) return null;
  if (isMelting(task) !== (oven.topHeat ?? false) && needOf(item, task, scene) === 'colour') {
    const text = oven.topHeat
      ? 'Switch the top heat off'
      : 'Switch the top heat on, for the cheese';
    return { text, hotspot: 'oven', does: 'topHeat' };
  }
  const dial = dialPrompt(item, task, oven, scene);
  if (dial) return dial;
  if (oven.tray.place === 'bench')
    return oven.doorOpen ? { ...AT_TRAY, text: 'Slide the tray in' } : OPEN_DOOR;
  return (oven.doorOpen ? openPrompt : shutPrompt)(item, task, oven, scene);
}

/** The steps, unless a topping has been put on before it was roasted. */
function roastFirst(
  oven: OvenState,
  _: OvenSetup,
  scene: DayScene,
): Prompt | typeof AS_STEPS | null {
  const early = tasksAt<Doneness>(RULES.id, scene.setup.recipe)
    .flatMap((task) => (task.inStack ? [] : unfinished(task, oven, scene)))
    .find(({ slot }) => itemUnder(slot, scene));
  return early ? fetchPrompt(early, oven, scene) : AS_STEPS;
}

export const PROMPTS: StationPrompts<OvenSetup, OvenState, Doneness> = {
  steps: {
    roast: {
      slot: () => TRAY,
      prompt: roastPrompt,
      isFinished(asked, oven, _, scene) {
        const task = leadOf(asked, scene);
        const isThere = itemsOf(task.portion.name, scene).length > 0;
        return isThere && unfinished(task, oven, scene).length === 0;
      },
    },
  },
  lessons: { roasting: roastFirst, topping: roastFirst, juggling: roastFirst },
};
