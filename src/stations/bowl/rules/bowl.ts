import { GRID_MIDDLE } from '../../../engine/math/geometry.ts';
import { sum, toStep } from '../../../engine/math/scalar.ts';
import { refuse } from '../../../sim/events.ts';
import { pointOf } from '../../../sim/grid-steps.ts';
import { carry } from '../../../sim/items/handling.ts';
import { foodOf, type Item, itemCalled } from '../../../sim/items/item.ts';
import { filmOn, hasNote, isInCup, isLadled, noted } from '../../../sim/items/liquid.ts';
import { itemsIn, itemsLyingIn, restingSlot } from '../../../sim/items/slot.ts';
import { SIGN_STEP } from '../../../sim/percept.ts';
import { isInHand, waitingPlateOf } from '../../../sim/service/rail.ts';
import type { Scene, Slot, StationRules, TickContext } from '../../../sim/state.ts';
import {
  BOWL,
  type BowlCommand,
  type BowlPercept,
  type BowlSetup,
  type BowlState,
  RIM,
  SIDE,
} from '../state.ts';
import { canCrack, flecked, open, pickShell, tap, whyNotCrack } from './cracking.ts';
import { canWhisk, EMPTY_BOWL, itemsFor } from './mixing.ts';
import { forgetStreaks, moveWhisk, senseStreaks, stepWhisk } from './whisking.ts';

export const NOTHING_TO_ADD = 'There is nothing beside the bowl to add.';

function create({ tasks }: BowlSetup, context: TickContext): BowlState {
  const first = tasks.find(({ verb, isFirst }) => verb === 'crack' && isFirst);
  const egg = itemCalled(first?.portion.ids[0] ?? '', context);
  if (egg && canCrack(foodOf(egg, context))) egg.slot = RIM;
  return {
    whisk: { at: GRID_MIDDLE, down: false, was: GRID_MIDDLE, wasTick: 0 },
    streaks: null,
    show: { tapTick: null, openTick: null, shells: 0, strokeTick: null, pace: 0 },
  };
}

/** What is to be whisked and is not in the bowl, or else whatever beside it could be. */
export function nextToAdd({ tasks }: BowlSetup, scene: Scene): Item | undefined {
  const ordered = itemsFor(
    tasks.filter(({ verb, portion }) => verb === 'whisk' && isInHand(portion, scene)),
    scene,
  );
  return [...ordered.filter((item) => !hasNote(item, 'blended')), ...itemsIn(SIDE, scene)].find(
    (item) =>
      item.slot !== BOWL &&
      !waitingPlateOf(item, scene) &&
      canWhisk(foodOf(item, scene)) &&
      filmOn(item) === undefined,
  );
}

function obey(bowl: BowlState, setup: BowlSetup, command: BowlCommand, context: TickContext): void {
  switch (command.type) {
    case 'bowl.tap':
      return tap(bowl, setup, context);
    case 'bowl.open':
      return open(bowl, context);
    case 'bowl.pick':
      return pickShell(context);
    case 'bowl.add': {
      const item = nextToAdd(setup, context);
      return item ? void carry(item, BOWL, context) : refuse(context, NOTHING_TO_ADD);
    }
    case 'bowl.empty': {
      const items = itemsIn(BOWL, context);
      if (items.length === 0) return refuse(context, EMPTY_BOWL);
      return items.forEach((item) => carry(item, SIDE, context));
    }
    case 'bowl.whisk':
      return moveWhisk(bowl, setup, pointOf(command), command.down, context);
  }
}

function slots(bowl: BowlState, _: BowlSetup, scene: Scene): Slot[] {
  const rim: Slot = {
    ...restingSlot(RIM, 'on the rim of the bowl'),
    arrivingTicks: 20,
    refusal: (item, food) =>
      whyNotCrack(item, food) ?? (itemsIn(RIM, scene).length > 0 ? 'One egg at a time.' : null),
  };
  const inside: Slot = {
    ...restingSlot(BOWL, 'in the bowl'),
    arrivalEvent: 'tippedIn',
    whyNotStack: 'Nothing will stay on what is in the bowl.',
    refusal(item, food) {
      if (canCrack(food)) return 'It is still in its shell. Put it on the rim.';
      const mixes = food.film ? isInCup(item, food) : canWhisk(food);
      return mixes ? null : 'The bowl is for eggs, flour, milk and batter.';
    },
    notice: (_what, _item, context) => forgetStreaks(bowl, context),
  };
  return [restingSlot(SIDE, 'beside the bowl'), rim, inside];
}

function perceive(_bowl: BowlState, { tuning }: BowlSetup, _: unknown, scene: Scene): BowlPercept {
  const [egg] = itemsLyingIn(RIM, scene);
  const items = itemsIn(BOWL, scene);
  const [mixture] = items.every((item) => hasNote(item, 'blended')) ? items : [];
  const blended = mixture ? noted(mixture, 'blended') : 0;
  return {
    crack: egg ? toStep(noted(egg, 'crack'), SIGN_STEP) : null,
    shell: sum(flecked(scene).map((item) => noted(item, 'shell'))),
    blended: mixture ? toStep(blended, SIGN_STEP) : null,
    isSmooth: blended >= tuning.whisk.smoothFrom,
    isStretchy:
      mixture !== undefined &&
      isLadled(foodOf(mixture, scene)) &&
      noted(mixture, 'beaten') >= tuning.whisk.stretchyFrom,
  };
}

export const RULES: StationRules<BowlSetup, BowlState, BowlPercept> = {
  id: 'bowl',
  create,
  obey,
  step: stepWhisk,
  slots,
  watches: ({ streaks }) =>
    streaks === null ? [] : [{ surface: streaks, field: 'streak', onShow: false }],
  sense: senseStreaks,
  perceive,
};
