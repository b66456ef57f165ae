import { GRID_MIDDLE } from '../../engine/math/geometry.ts';
import {
  type Action,
  action,
  type Controls,
  dialOf,
  firstOf,
  type HeldTool,
  itemHotspot,
  mainIf,
  slotHotspot,
} from '../../recipe/controls.ts';
import type { Command } from '../../sim/commands.ts';
import { placeOf } from '../../sim/grid-steps.ts';
import { isLadled } from '../../sim/items/liquid.ts';
import { mayHave } from '../../sim/items/portions.ts';
import { type Food, is } from '../../sim/items/food.ts';
import { whyNotCarry, whyNotFlip } from '../../sim/items/handling.ts';
import { foodOf, type Item } from '../../sim/items/item.ts';
import { itemsIn, itemsLyingIn } from '../../sim/items/slot.ts';
import { isOwn } from '../../sim/service/rail.ts';
import type { Scene } from '../../sim/state.ts';
import { burnersOf, inUse, notInUse, slotOf, turnToBurner } from './rules/burners.ts';
import { whyNotWipe } from './rules/butter.ts';
import { isSpitting } from './rules/fat.ts';
import { type PanTool, workIn } from './rules/film/hand.ts';
import { isSalted } from './rules/flavours.ts';
import {
  burnerToFill,
  byTheHandful,
  inHand,
  isRaw,
  isTaken,
  isWaiting,
  nextIn,
} from './rules/food-commands.ts';
import { LID_ON } from './rules/pan.ts';
import { sandOf } from './rules/percept.ts';
import {
  BOARD,
  type Cooktop,
  handAt,
  hasWater,
  type HobSetup,
  type HobState,
  NOTICEABLE_TILT,
  panOf,
  SIDESTEP_GRIDS,
  SLOW_FALL,
} from './rules/state.ts';

/** The dial and the handle of the burner that is not in use. */
export const OTHER_BURNER = 'otherBurner';

const GRIDS_PER_SECOND: Readonly<Record<PanTool, number>> = { ladle: 0.5, pan: 1.1, spatula: 1 };

const takesAHand = ({ film }: Food): boolean => film !== undefined && film.makes !== 'egg';

/** An egg is not flipped, and a batter only once. */
function staysThisWayUp(item: Item, scene: Scene): boolean {
  const food = foodOf(item, scene);
  return food.film !== undefined && (!isLadled(food) || item.flipped);
}

const hotspotsOf = (items: readonly Item[]): string[] => items.map(({ id }) => itemHotspot(id));

/** A morning's plate is far from the hob. The camera would draw back to show food on it that could be clicked. */
function withinReach(items: readonly Item[], { kitchen }: Scene): Item[] {
  return items.filter(({ slot }) => !kitchen.rail || slot === BOARD);
}

/** Why what is in the vessel cannot be got at. */
function whyNotReach(hob: HobState, scene: Scene): string | undefined {
  return firstOf(
    itemsLyingIn(slotOf(hob), scene).length === 0 && 'There is nothing in the pan.',
    hob.lidOn && LID_ON,
  );
}

/** It is for the food of the ticket in hand, if that has any. */
function inOrOut(cooktop: Cooktop, setup: HobSetup, scene: Scene): Action {
  const [hob, filled] = [inUse(cooktop), burnerToFill(cooktop, scene)];
  const { held, medium } = panOf(hob, setup);
  const inside = itemsIn(slotOf(hob), scene);
  const next = nextIn(filled, setup, scene);
  // A click on food that can be flipped flips it. Over a liquid, the space bar is the hand's.
  if (inside.length > 0 && !(isTaken(hob, scene) && next.length > 0))
    return action(
      'food',
      'Take out',
      inside.some((item) => takesAHand(foodOf(item, scene))) ? 'o' : ' ',
      held > 0 ? hotspotsOf(inside) : [],
      { type: 'hob.food', inside: false },
      {
        prominence: mainIf(held > 0 || inside.some((item) => staysThisWayUp(item, scene))),
        whyNot: whyNotReach(hob, scene),
      },
    );
  const isBack = next.length > 0 && next.every(({ cooked }) => cooked[medium.verb]);
  return action(
    'food',
    isBack ? 'Put back' : 'Put it in',
    ' ',
    hotspotsOf(withinReach(next, scene)),
    { type: 'hob.food', inside: true },
    {
      prominence: mainIf(!isBack && filled.dial > 0 && inside.length === 0),
      whyNot: firstOf(
        next[0] ? whyNotCarry(next[0], slotOf(filled), scene) : 'There is nothing to put in.',
      ),
    },
  );
}

function* inADryPan(hob: HobState, setup: HobSetup, scene: Scene): Generator<Action> {
  if (Object.values(setup.pans).every(({ held }) => held > 0)) return;
  const items = itemsLyingIn(slotOf(hob), scene);
  const isAfloat = panOf(hob, setup).held > 0;
  const whyNot = firstOf(isAfloat && 'That needs a dry pan.', whyNotReach(hob, scene));
  const meant = items.length > 0 ? items : nextIn(hob, setup, scene);
  const tosses = meant.length > 0 && meant.every((item) => is(foodOf(item, scene), 'loose'));
  const stuck = items.map((item) => whyNotFlip(item, scene));
  yield action(
    'flip',
    tosses ? 'Toss' : 'Flip',
    'f',
    // Or a click that was meant for the ladle would flip it.
    hotspotsOf(items.filter((item) => !foodOf(item, scene).film)),
    { type: 'hob.flip' },
    {
      prominence: mainIf(!items.some((item) => staysThisWayUp(item, scene))),
      whyNot: firstOf(whyNot, stuck.every(Boolean) && stuck[0]),
    },
  );
  if (setup.hasButter) {
    const { butter } = hob;
    yield action(
      'butter',
      butter ? 'Fresh butter' : 'Butter',
      'b',
      ['butter'],
      { type: 'hob.butter' },
      {
        whyNot: firstOf(panOf(hob, setup).medium.depth > 0 && 'Butter needs a dry pan.'),
        warning: firstOf(
          butter && butter.stage !== 'burnt' && 'That throws out the butter in the pan.',
        ),
      },
    );
    yield action(
      'baste',
      'Baste',
      's',
      ['spoon'],
      { type: 'hob.baste' },
      {
        whyNot: firstOf(
          whyNot,
          !butter && 'There is no butter in the pan.',
          butter?.stage === 'cold' && 'The butter has not melted.',
        ),
      },
    );
  }
  // Its key is the lid's too, but no morning has water.
  if (setup.hasCloth)
    yield action(
      'wipe',
      'Wipe the pan',
      'c',
      ['cloth'],
      { type: 'hob.wipe' },
      {
        prominence: mainIf(hob.butter?.stage === 'burnt'),
        whyNot: firstOf(whyNotWipe(hob, setup, scene)),
      },
    );
  const x = 0.5 + (items.some(({ at }) => at.x > 0.5) ? -SIDESTEP_GRIDS : SIDESTEP_GRIDS);
  yield action(
    'move',
    'Move it',
    'm',
    [],
    { type: 'hob.move', ...placeOf({ x, y: 0.5 }) },
    {
      prominence: mainIf(isSpitting(hob, setup)),
      spare: !setup.source?.flame || setup.tasks.every(({ portion }) => portion.food.fat === 0),
      whyNot,
    },
  );
}

function* withTheFood(hob: HobState, setup: HobSetup, scene: Scene): Generator<Action> {
  const [next, held] = [nextIn(hob, setup, scene), inHand(hob, setup, scene)];
  const pile =
    byTheHandful(scene)[0] ?? scene.kitchen.items.find((item) => foodOf(item, scene).helpings > 1);
  if (mayHave(scene.setup, ({ helpings }) => helpings > 1)) {
    const count = pile ? (pile.helpings % foodOf(pile, scene).helpings) + 1 : 1;
    yield action(
      'helpings',
      `Handfuls: ${pile?.helpings ?? 1}`,
      'h',
      [],
      { type: 'hob.helpings', count },
      {
        cycles: true,
        whyNot: firstOf(
          !pile && 'Nothing that is out goes by the handful.',
          pile && !isRaw(pile) && 'It is too late to change how much there is.',
        ),
      },
    );
  }
  if (mayHave(scene.setup, (food) => !is(food, 'shell')))
    yield action(
      'poke',
      'Poke',
      'p',
      [],
      { type: 'hob.poke' },
      {
        spare: !setup.tasks.some(({ wanted }) => wanted.core || wanted.through),
        whyNot: firstOf(
          held.every(({ fresh }) => fresh) && 'It has not been in the pan yet.',
          held.every((item) => is(foodOf(item, scene), 'shell')) && 'A shell tells you nothing.',
          hob.lidOn && held.some(({ slot }) => slot === slotOf(hob)) && LID_ON,
        ),
      },
    );
  if (setup.hasSalt)
    yield action(
      'salt',
      'Salt',
      'a',
      ['salt'],
      { type: 'hob.salt' },
      {
        whyNot: firstOf(
          [...held, ...next].every((item) => !isOwn(item, scene) || isSalted(item)) &&
            'It is salted already.',
        ),
      },
    );
}

function* withTheVessel(hob: HobState, setup: HobSetup, scene: Scene): Generator<Action> {
  const { lifted, lidOn } = hob;
  if (hasWater(setup))
    yield action(
      'lid',
      lidOn ? 'Lid off' : 'Lid on',
      'c',
      ['lid'],
      { type: 'hob.lid', on: !lidOn },
      {
        whyNot: firstOf(panOf(hob, setup).medium.touch !== 'water' && 'The lid is for the water.'),
      },
    );
  if (setup.hasGlass) {
    const isTiming = sandOf(hob, scene) === 'running' && itemsIn(slotOf(hob), scene).length > 0;
    yield action(
      'glass',
      'Turn the glass',
      'g',
      ['glass'],
      { type: 'hob.glass' },
      {
        warning: firstOf(isTiming && 'That starts the glass afresh.'),
      },
    );
  }
  // Over a source that is slow to cool, lifting is the only quick way off the heat.
  yield action(
    'lift',
    lifted ? 'Pan down' : 'Lift the pan',
    'l',
    ['handle'],
    { type: 'hob.lift', up: !lifted },
    {
      prominence: mainIf(lifted),
      spare: !setup.source || setup.source.fall >= SLOW_FALL,
    },
  );
  yield action(
    'turnPan',
    'Turn the pan',
    't',
    [],
    { type: 'hob.turn' },
    {
      spare: Object.values(setup.pans).every(({ tilt }) => tilt < NOTICEABLE_TILT),
    },
  );
}

function* otherVessels(hob: HobState, setup: HobSetup, scene: Scene): Generator<Action> {
  const pans = Object.entries(setup.pans);
  if (pans.length < 2) return;
  const wanted = setup.tasks.find((task) => isWaiting(task, scene))?.pans ?? [];
  for (const [index, [vessel, pan]] of pans.entries()) {
    const { name } =
      pan.medium.depth > 0 && pans.some(([, { medium }]) => medium !== pan.medium)
        ? pan.medium
        : pan;
    const [id, swap] = [`vessel:${vessel}`, { type: 'hob.swap', vessel }];
    const isDue = hob.source?.refusing || (wanted.includes(vessel) && !wanted.includes(hob.vessel));
    const isInUse = vessel === hob.vessel;
    yield action(
      id,
      `Use the ${name.toLowerCase()}`,
      String(index + 1),
      isInUse ? [] : [id],
      swap,
      {
        brief: name,
        whyNot: firstOf(
          isInUse && 'That is on the hob already.',
          itemsIn(slotOf(hob), scene).length > 0 && 'Take the food out first.',
        ),
        warning: firstOf(
          !isDue && (hob.level > 0 || hob.butter !== null) && 'That starts again from a cold pan.',
        ),
      },
    );
  }
}

/** With two burners, the way to the other. */
function* otherBurner(cooktop: Cooktop, setup: HobSetup, scene: Scene): Generator<Action> {
  const other = notInUse(cooktop);
  if (!other) return;
  const goesThere = burnerToFill(cooktop, scene) === other;

  const hotspots = [
    OTHER_BURNER,
    slotHotspot(slotOf(other)),
    ...hotspotsOf(itemsIn(slotOf(other), scene)),
  ];
  yield action(
    'burner',
    'Other pan',
    'x',
    hotspots,
    turnToBurner(burnersOf(cooktop).indexOf(other)),
    {
      prominence: mainIf(goesThere && setup.tasks.some((task) => isWaiting(task, scene))),
    },
  );
}

function toolOf(name: PanTool, { hand }: HobState): HeldTool {
  return {
    name,
    at: hand?.at ?? GRID_MIDDLE,
    gridsPerSecond: GRIDS_PER_SECOND[name],
    liftedStride: 0.04,
    move: handAt,
    press: handAt,
  };
}

export function controls(
  cooktop: Cooktop,
  setup: HobSetup,
  scene: Scene,
  queued: readonly Command[],
): Controls {
  const hob = inUse(cooktop);
  const work = workIn(hob, scene);
  return {
    actions: [
      inOrOut(cooktop, setup, scene),
      ...otherBurner(cooktop, setup, scene),
      ...[inADryPan, withTheFood, withTheVessel, otherVessels].flatMap((each) => [
        ...each(hob, setup, scene),
      ]),
    ],
    dial: dialOf(hob, 'hob.dial', 'hobDial', queued),
    ...(work && { tool: toolOf(work.tool, hob) }),
  };
}
