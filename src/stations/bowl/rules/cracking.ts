// A shell is tapped until its crack runs right round, and is then opened over the bowl.
import { randomStream } from '../../../engine/math/random.ts';
import { celsius } from '../../../heat/core.ts';
import { refuse } from '../../../sim/events.ts';
import { become } from '../../../sim/items/becoming.ts';
import type { Food } from '../../../sim/items/food.ts';
import { carry } from '../../../sim/items/handling.ts';
import { addToHistory, countOf, foodOf, type Item, itemsOf } from '../../../sim/items/item.ts';
import { addToNote, hasNote, noted, setNote } from '../../../sim/items/liquid.ts';
import { renewFaces } from '../../../sim/items/making.ts';
import { itemsIn, itemsLyingIn } from '../../../sim/items/slot.ts';
import { isInHand } from '../../../sim/service/rail.ts';
import type { Scene, TickContext } from '../../../sim/state.ts';
import { BOWL, type BowlSetup, type BowlState, RIM, SIDE } from '../state.ts';

const TAPS = 'shell taps';
/** The events of a tap before the one that takes the crack right round, of that one, and of any after. */
const KNOCKS = ['shellTapped', 'shellGave', 'shellCrushed'];
/** White that has been this hot has begun to set. */
const SETS_KELVIN = celsius(62);

export const NO_EGG = 'There is no egg to crack.';
export const UNTAPPED = 'It has no crack yet. Tap it first.';

export const canCrack = ({ becomes }: Food): boolean => becomes?.['crack'] !== undefined;

export function whyNotCrack(item: Item, food: Food): string | null {
  if (!canCrack(food)) return 'Only an egg in its shell is cracked there.';
  return Math.max(...item.inside.peaks) >= SETS_KELVIN
    ? 'It is cooked, and would not run out.'
    : null;
}

/** The one that is on the rim, or else the next that is to be cracked. */
export function nextEgg({ tasks }: BowlSetup, scene: Scene): Item | undefined {
  const ordered = tasks.flatMap(({ portion }) =>
    isInHand(portion, scene) ? itemsOf(portion.name, scene) : [],
  );
  return [...itemsIn(RIM, scene), ...ordered, ...itemsIn(SIDE, scene)].find(
    (item) => whyNotCrack(item, foodOf(item, scene)) === null,
  );
}

/** How many taps take its crack right round. */
function tapsFor(item: Item, food: Food, { tuning: { shell } }: BowlSetup): number {
  const size = food.thicknessMetres / food.usual.thicknessMetres;
  const own = 1 + randomStream(item.seed, 'shell').between(-shell.spread, shell.spread);
  return Math.ceil(shell.taps * size * size * own);
}

function empty(egg: Item, bowl: BowlState, breaksYolk: boolean, context: TickContext): void {
  become(egg, 'crack', context);
  renewFaces(egg, context);
  Object.assign(egg, { flipped: false, turned: false });
  if (breaksYolk) setNote(egg, 'yolkTick', context.tick);
  carry(egg, BOWL, context);
  // It falls straight in.
  egg.arrivalTick = context.tick;
  bowl.show.openTick = context.tick;
  bowl.show.shells++;
  context.events.push({ kind: breaksYolk ? 'yolkBroke' : 'eggOpened' });
}

export function tap(bowl: BowlState, setup: BowlSetup, context: TickContext): void {
  const egg = nextEgg(setup, context);
  if (!egg) return refuse(context, NO_EGG);
  if (!itemsLyingIn(RIM, context).includes(egg)) return void carry(egg, RIM, context);
  const { flakesPerTap, cavesInAt } = setup.tuning.shell;
  const needed = tapsFor(egg, foodOf(egg, context), setup);
  addToHistory(egg, TAPS);
  const tooMany = countOf(egg, TAPS) - needed;
  setNote(egg, 'crack', countOf(egg, TAPS) / needed);
  bowl.show.tapTick = context.tick;
  context.events.push({ kind: KNOCKS[Math.sign(tooMany) + 1]! });
  if (tooMany > 0) addToNote(egg, 'shell', flakesPerTap);
  if (tooMany >= cavesInAt) empty(egg, bowl, true, context);
}

export function open(bowl: BowlState, context: TickContext): void {
  const [egg] = itemsLyingIn(RIM, context);
  if (!egg) return refuse(context, NO_EGG);
  if (noted(egg, 'crack') === 0) return refuse(context, UNTAPPED);
  // Thumbs go through a shell that has to be forced.
  const isForced = noted(egg, 'crack') < 1;
  if (isForced) addToNote(egg, 'shell', 1);
  empty(egg, bowl, isForced, context);
}

/** Those in the bowl with shell in them that has not been whisked out of sight. */
export function flecked(scene: Scene): Item[] {
  return itemsLyingIn(BOWL, scene).filter(
    (item) => noted(item, 'shell') > 0 && !hasNote(item, 'blended'),
  );
}

export const NO_SHELL = 'There is no shell to be seen in the bowl.';

export function pickShell(context: TickContext): void {
  const [item] = flecked(context);
  if (!item) return refuse(context, NO_SHELL);
  addToNote(item, 'shell', -1);
  context.events.push({ kind: 'shellPicked' });
}
