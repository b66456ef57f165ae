// hand → strokes → shreds. What heat then does to them is the kitchen's, in sim/items/melting.ts.
import type { Picture } from '../../../engine/fields/summary.ts';
import { GRID_MIDDLE } from '../../../engine/math/geometry.ts';
import { toStep } from '../../../engine/math/scalar.ts';
import { firstOf } from '../../../recipe/controls.ts';
import { secondsToTicks } from '../../../sim/clock.ts';
import { refuse } from '../../../sim/events.ts';
import { pointOf } from '../../../sim/grid-steps.ts';
import { isUntouched } from '../../../sim/items/handling.ts';
import { foodOf, type Item, itemCalled, outlinesOf } from '../../../sim/items/item.ts';
import { asItLies, FILM } from '../../../sim/items/shreds.ts';
import { baseOf, itemsIn, PLATE, restingSlot, topOf } from '../../../sim/items/slot.ts';
import type { Scene, Slot, StationRules, TickContext } from '../../../sim/state.ts';
import { coverOf } from '../cover.ts';
import {
  BOARD,
  type GraterCommand,
  type GraterPercept,
  type GraterSetup,
  type GraterState,
  HAND,
} from '../state.ts';
import {
  EMPTY_HANDED,
  type Held,
  heldBy,
  isChilling,
  isClogged,
  isSoft,
  itemBelow,
  newBlock,
  shredsLeft,
  warm,
  whyNotGrate,
} from './block.ts';
import { isZested, skinOf } from './peel.ts';
import { stroke } from './strokes.ts';

const COVER_STEP = 0.1;

type Upkeep = Exclude<GraterCommand['type'], 'grater.rub'>;

export function whyNot(upkeep: Upkeep, held: Held | null, scene: Scene): string | undefined {
  if (!held) return EMPTY_HANDED;
  const isFruit = skinOf(held) !== null;
  return {
    'grater.knock': firstOf(held.block.clog === 0 && 'The grater is clean.'),
    'grater.chill': firstOf(
      isFruit && 'Only cheese needs chilling.',
      isChilling(held, scene) && 'It is in the fridge.',
    ),
    'grater.turn': firstOf(!isFruit && 'Only a fruit needs turning.'),
  }[upkeep];
}

function obey(
  grater: GraterState,
  { tuning }: GraterSetup,
  command: GraterCommand,
  context: TickContext,
): void {
  const held = heldBy(grater, context);
  if (command.type === 'grater.rub') {
    const [from, to] = [grater.at, pointOf(command)];
    const reason = command.down ? whyNotGrate(held, tuning, context) : null;
    if (reason && !grater.down) refuse(context, reason);
    if (held && !reason && command.down && grater.down) stroke(held, [from, to], tuning, context);
    grater.at = to;
    grater.down = command.down;
    return;
  }
  const reason = whyNot(command.type, held, context);
  if (reason || !held) return refuse(context, reason ?? EMPTY_HANDED);
  const { block } = held;
  if (command.type === 'grater.knock') {
    block.clog = 0;
    grater.show.knockTick = context.tick;
    context.events.push({ kind: 'graterKnocked' });
  } else if (command.type === 'grater.chill') {
    block.kelvin = Math.min(block.kelvin, tuning.fridge.kelvin);
    block.chilledTick = context.tick + secondsToTicks(tuning.fridge.seconds);
    context.events.push({ kind: 'chilled' });
  } else {
    block.turns++;
    context.events.push({ kind: 'turned' });
  }
}

function handSlot(grater: GraterState, scene: Scene): Slot {
  return {
    ...restingSlot(HAND, 'by the grater'),
    whyNotStack: 'That is about to be grated.',
    refusal: (item, food) =>
      firstOf(
        !food.becomes?.['grate'] && `The ${food.noun} cannot be grated.`,
        item.extras?.[FILM] !== undefined && `The ${food.noun} has melted.`,
        !isUntouched(item) && `The ${food.noun} has been cooked, and would not grate.`,
        itemsIn(topOf(item), scene).length > 0 && `There is something on the ${food.noun}.`,
        itemsIn(HAND, scene).length > 0 && 'There is something by the grater already.',
      ) ?? null,
    notice(what, item) {
      if (what === 'entered') grater.block = newBlock(item);
      if (what === 'left') grater.block = null;
    },
  };
}

function boardSlot(scene: Scene): Slot {
  return {
    ...restingSlot(BOARD, 'under the grater'),
    refusal: () =>
      itemsIn(BOARD, scene).length > 0 ? 'There is something under the grater already.' : null,
  };
}

/** Of what is under the grater, as it lies. Null if the shreds fall on the bare board. */
export function coverSeen(held: Held, scene: Scene): Picture | null {
  const below = itemBelow(scene);
  if (!below || (below === held.item && below.slot === BOARD)) return null;
  const ground = outlinesOf(below, foodOf(below, scene)).map((outline) =>
    outline.map((point) => asItLies(below, point)),
  );
  const shreds = below === held.item ? below.bits.map((bit) => asItLies(below, bit)) : [];
  return coverOf(shreds, ground, held.shreds.enough);
}

export function heapShare(item: Item, enough: number, { tuning }: GraterSetup): number {
  return item.bits.length / (enough * tuning.heapArea);
}

function perceive(
  grater: GraterState,
  setup: GraterSetup,
  _: unknown,
  scene: Scene,
): GraterPercept {
  const { tuning } = setup;
  const held = scene.kitchen.focus === RULES.id ? heldBy(grater, scene) : null;
  const cover = held && coverSeen(held, scene);
  return {
    cover: cover?.map((cell) => (cell === null ? null : toStep(cell, COVER_STEP))) ?? null,
    heap: held ? toStep(heapShare(held.item, held.shreds.enough, setup), COVER_STEP) : 0,
    isSoft: held !== null && isSoft(held, tuning),
    isClogged: held !== null && isClogged(held, tuning),
    isChilling: held !== null && isChilling(held, scene),
    isUsedUp: held !== null && (shredsLeft(held, tuning) <= 0 || isZested(held)),
    skin: held && skinOf(held),
  };
}

export const RULES: StationRules<GraterSetup, GraterState, GraterPercept> = {
  id: 'grater',
  create({ laidOut = '' }, context) {
    const first = itemCalled(laidOut, context);
    const isInHand = first?.slot === PLATE;
    if (isInHand) first.slot = HAND;
    const block = isInHand ? newBlock(first) : null;
    return { at: GRID_MIDDLE, down: false, block, show: { knockTick: null } };
  },
  obey,
  step(grater, { tuning }, context) {
    const held = heldBy(grater, context);
    // A block waits as it came from the fridge, and is put back there once its shreds have gone.
    if (held && !held.item.fresh && [HAND, BOARD].includes(baseOf(held.item, context).slot))
      warm(held.block, grater.down, tuning, context);
  },
  slots: (grater, _, scene) => [handSlot(grater, scene), boardSlot(scene)],
  perceive,
};
