import {
  type Action,
  action,
  type Controls,
  firstOf,
  itemHotspot,
  mainIf,
} from '../../recipe/controls.ts';
import { foodOf } from '../../sim/items/item.ts';
import { noted } from '../../sim/items/liquid.ts';
import { itemsIn, itemsLyingIn } from '../../sim/items/slot.ts';
import type { Scene } from '../../sim/state.ts';
import { nextToAdd, NOTHING_TO_ADD } from './rules/bowl.ts';
import { flecked, nextEgg, NO_EGG, NO_SHELL, UNTAPPED } from './rules/cracking.ts';
import { EMPTY_BOWL } from './rules/mixing.ts';
import { BOWL, type BowlSetup, type BowlState, RIM, whiskAt } from './state.ts';

const WHISK_GRIDS_PER_SECOND = 1.6;

function* withTheEgg(setup: BowlSetup, scene: Scene): Generator<Action> {
  const [next, [held]] = [nextEgg(setup, scene), itemsLyingIn(RIM, scene)];
  const isComing = next !== undefined && next !== held && next.slot === RIM;
  yield action(
    'tap',
    next && next.slot !== RIM ? 'Take an egg' : 'Tap',
    't',
    next ? [itemHotspot(next.id)] : [],
    { type: 'bowl.tap' },
    {
      prominence: mainIf(next),
      whyNot: firstOf(!next && NO_EGG, isComing && 'It is on its way.'),
    },
  );
  yield action(
    'open',
    'Open it',
    'c',
    [],
    { type: 'bowl.open' },
    {
      whyNot: firstOf(!held && NO_EGG, held && noted(held, 'crack') === 0 && UNTAPPED),
    },
  );
  const isFlecked = flecked(scene).length > 0;
  yield action(
    'pick',
    'Pick out shell',
    'p',
    [],
    { type: 'bowl.pick' },
    {
      prominence: mainIf(isFlecked),
      whyNot: firstOf(!isFlecked && NO_SHELL),
    },
  );
}

function* withTheWhisk(setup: BowlSetup, scene: Scene): Generator<Action> {
  if (!setup.hasWhisk) return;
  const next = nextToAdd(setup, scene);
  const label = next ? `Add the ${foodOf(next, scene).noun}` : 'Add';
  yield action(
    'add',
    label,
    'a',
    next ? [itemHotspot(next.id)] : [],
    { type: 'bowl.add' },
    {
      whyNot: firstOf(!next && NOTHING_TO_ADD),
    },
  );
  yield action(
    'empty',
    'Take out',
    'o',
    [],
    { type: 'bowl.empty' },
    {
      spare: !scene.setup.isOpen,
      whyNot: firstOf(itemsIn(BOWL, scene).length === 0 && EMPTY_BOWL),
    },
  );
}

export function controls({ whisk }: BowlState, setup: BowlSetup, scene: Scene): Controls {
  const actions = [...withTheEgg(setup, scene), ...withTheWhisk(setup, scene)];
  if (!setup.hasWhisk || itemsIn(BOWL, scene).length === 0) return { actions };
  const tool = {
    name: 'whisk',
    at: whisk.at,
    gridsPerSecond: WHISK_GRIDS_PER_SECOND,
    liftedStride: 0.04,
    move: whiskAt,
    press: whiskAt,
  };
  return { actions, tool };
}
