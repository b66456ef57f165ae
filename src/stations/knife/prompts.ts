import { mean } from '../../engine/math/scalar.ts';
import { itemHotspot } from '../../recipe/controls.ts';
import type { Task } from '../../recipe/recipe.ts';
import { countOf, type Item, itemsOf, sidesOf } from '../../sim/items/item.ts';
import { itemsIn, PLATE, topOf } from '../../sim/items/slot.ts';
import { type Percept, seenOf } from '../../sim/percept.ts';
import { carryPrompt } from '../../prompts/prompts.ts';
import { jarHotspot } from './controls.ts';
import { workOf } from './rules/blade.ts';
import { RULES } from './rules/rules.ts';
import { coveredWith } from './rules/senses.ts';
import { sliceOf, whyNotWork } from './rules/slices.ts';
import { SCRAPED } from './rules/stroke.ts';
import { orderOf, type Spreading } from './spreads.ts';
import { type KnifeSetup, type KnifeState, SCRAPE_ANGLE } from './state.ts';
import type { DayScene } from '../../game/plan.ts';
import {
  AS_STEPS,
  type Prompt,
  type StationPrompts,
  type StepPrompts,
} from '../../prompts/prompt.ts';

const NEARLY_DRY = 0.1;
/** The share of char at which a slice no longer looks black. */
const LOOKS_SCRAPED = 0.08;
const MOSTLY_COVERED = 0.8;

type Order = Task<Spreading>;

const onSlice = ({ id }: Item, text: string, does = 'tool'): Prompt => ({
  text,
  hotspot: itemHotspot(id),
  does,
});

function drawerPrompt({ drawerOpen }: KnifeState): Prompt {
  return drawerOpen
    ? { text: 'Rummage, and take a piece', hotspot: 'drawer', does: 'rummage' }
    : { text: 'Open the drawer', hotspot: 'drawer' };
}

/** It leads to the first slice that is not done, with a blade in hand, and then gives `prompt`. */
function stepWords(
  isDone: (slice: Item, task: Order) => boolean,
  prompt: (slice: Item, knife: KnifeState, task: Order, setup: KnifeSetup) => Prompt | null,
): StepPrompts<KnifeSetup, KnifeState, Spreading> {
  const undone = (task: Order, scene: DayScene): Item | undefined =>
    itemsOf(task.portion.name, scene).find((slice) => !isDone(slice, task));
  return {
    slot: () => PLATE,
    isFinished: (task, _knife, _setup, scene) => !undone(task, scene),
    prompt(task, knife, setup, scene) {
      const slice = undone(task, scene);
      if (knife.tool === null || knife.drawerOpen) return drawerPrompt(knife);
      if (!slice) return null;
      const [rider] = itemsIn(topOf(slice), scene);
      if (whyNotWork(slice, scene)) return carryPrompt(rider ?? slice, PLATE, scene);
      const worked = sliceOf(knife, scene);
      if (worked === slice) return prompt(slice, knife, task, setup);
      return worked ? onSlice(slice, 'Now this slice', 'nextSlice') : null;
    },
  };
}

function spreadPrompt(
  slice: Item,
  knife: KnifeState,
  { wanted }: Order,
  { jars }: KnifeSetup,
): Prompt | null {
  const spread = orderOf(wanted).with;
  const jar = jars.findIndex(({ id }) => id === spread);
  const hotspot = jarHotspot(jar);
  if (jar !== knife.jar || !knife.smeared) {
    const where = jars.length > 1 ? ` in the ${jars[jar]?.name.toLowerCase()}` : '';
    return { text: `Dip the knife${where}`, hotspot };
  }
  const work = workOf(knife);
  if (work === 'scraping') return onSlice(slice, 'Bring the gauge short of the red mark', 'angle');
  if (work === 'tearing' && knife.yieldAngle < SCRAPE_ANGLE)
    return onSlice(slice, 'Take the gauge past the first mark', 'angle');
  if (!slice.coats.some(({ of }) => of === spread))
    return onSlice(slice, 'Draw the blade across it');
  if (knife.down) return null;
  return knife.load < NEARLY_DRY
    ? { text: 'Dip again for more', hotspot }
    : onSlice(slice, 'Cover it, right out to the crust');
}

const isCovered = (slice: Item, { wanted }: Order): boolean =>
  countOf(slice, coveredWith(orderOf(wanted).with)) > 0;

/** A spread that is mostly done, or that the cook has left, does not hold up a later step. */
function isSpreadEnough(
  task: Order,
  knife: KnifeState,
  { jars }: KnifeSetup,
  scene: DayScene,
  percept?: Percept,
): boolean {
  const spread = orderOf(task.wanted).with;
  const hasNext = scene.setup.recipe.tasks.at(-1)!.step > task.step;
  const hasLeft = scene.kitchen.focus !== RULES.id || jars[knife.jar]?.id !== spread;
  const seen = percept && seenOf(RULES, percept);
  const cells = seen?.spread === spread ? seen.picture?.filter((cell) => cell !== null) : null;
  const isMostly = mean(cells?.map(Math.sign) ?? []) >= MOSTLY_COVERED;
  const isEnough = ({ id, coats }: Item): boolean =>
    coats.some(({ of }) => of === spread) && (hasLeft || (isMostly && id === seen?.slice));
  return itemsOf(task.portion.name, scene).every(
    (slice) => isCovered(slice, task) || (hasNext && isEnough(slice)),
  );
}

function scrapePrompt(slice: Item, knife: KnifeState): Prompt | null {
  if (workOf(knife) !== 'scraping')
    return onSlice(slice, 'Take the gauge past the red mark', 'angle');
  if (countOf(slice, SCRAPED) === 0) return onSlice(slice, 'Draw the blade across it');
  return knife.down ? null : onSlice(slice, 'Again, wherever it is black');
}

export const PROMPTS: StationPrompts<KnifeSetup, KnifeState, Spreading> = {
  steps: {
    spread: { ...stepWords(isCovered, spreadPrompt), isFinished: isSpreadEnough },
    scrape: stepWords(
      (slice) =>
        countOf(slice, SCRAPED) > 0 && slice.doneness[sidesOf(slice)[0]].charred <= LOOKS_SCRAPED,
      scrapePrompt,
    ),
  },
  lessons: {
    spreading: () => AS_STEPS,
    scraping: () => AS_STEPS,
    rummaging: (knife) => (knife.tool === null && knife.drawerOpen ? drawerPrompt(knife) : null),
  },
};
