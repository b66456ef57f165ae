import { type Action, action, type Controls, itemHotspot } from '../../recipe/controls.ts';
import { type Command, lastOf } from '../../sim/commands.ts';
import { placeOf } from '../../sim/grid-steps.ts';
import { is } from '../../sim/items/food.ts';
import { foodOf, type Item } from '../../sim/items/item.ts';
import { itemsIn, itemsLyingIn } from '../../sim/items/slot.ts';
import { FULL_OUTPUT } from '../../sim/sources/source.ts';
import type { Scene } from '../../sim/state.ts';
import { isSpitting } from './rules/fat.ts';
import { byTheHandful, inHand, isSalted, isWaiting, nextIn } from './rules/food-commands.ts';
import { type HobCommand, type HobSetup, type HobState, PAN, panOf } from './rules/state.ts';

export const NOTICEABLE_TILT = 0.2;
const SLOW_FALL = 1;
const SIDESTEP_GRIDS = 0.13;

type Offers = readonly (Action | false | null | undefined)[];

const hotspotsOf = (items: readonly Item[]): string[] => items.map(({ id }) => itemHotspot(id));
const plainIf = (isNeeded: unknown): Action['prominence'] => (isNeeded ? 'plain' : 'spare');

function cookingActions(
  items: readonly Item[],
  hob: HobState,
  setup: HobSetup,
  scene: Scene,
): Offers {
  const out = { type: 'hob.food', inside: false };
  if (panOf(hob, setup).held > 0)
    return [action('food', 'Take out', ' ', hotspotsOf(items), out, 'main')];
  const x = 0.5 + (items.some(({ at }) => at.x > 0.5) ? -SIDESTEP_GRIDS : SIDESTEP_GRIDS);
  const aside = { type: 'hob.move', ...placeOf({ x, y: 0.5 }) };
  const label = items.every((item) => is(foodOf(item, scene), 'loose')) ? 'Toss' : 'Flip';
  return [
    action('flip', label, 'f', hotspotsOf(items), { type: 'hob.flip' }, 'main'),
    action('move', 'Move it', 'm', [], aside, isSpitting(hob, setup) ? 'main' : 'spare'),
    hob.butter && action('baste', 'Baste', 's', ['spoon'], { type: 'hob.baste' }),
    action('food', 'Take out', ' ', [], out),
  ];
}

function foodActions(hob: HobState, setup: HobSetup, scene: Scene): Offers {
  const [inside, next, held] = [
    itemsLyingIn(PAN, scene),
    nextIn(hob, setup, scene),
    inHand(hob, setup, scene),
  ];
  const { verb } = panOf(hob, setup).medium;
  const isBack = next.every(({ cooked }) => cooked[verb]);
  const putIn = { type: 'hob.food', inside: true };
  const [pile] = byTheHandful(scene);
  const more = pile && {
    type: 'hob.helpings',
    count: (pile.helpings % foodOf(pile, scene).helpings) + 1,
  };
  const wantsFeel = setup.tasks.some(({ wanted }) => wanted.core !== undefined || wanted.through);
  return [
    ...(inside.length > 0 ? cookingActions(inside, hob, setup, scene) : []),
    next.length > 0 &&
      itemsIn(PAN, scene).length === 0 &&
      action(
        'food',
        isBack ? 'Put back' : 'Put it in',
        ' ',
        hotspotsOf(next),
        putIn,
        !isBack && hob.dial > 0 ? 'main' : 'plain',
      ),
    more && action('helpings', `Handfuls: ${pile.helpings}`, 'h', [], more),
    held.some((item) => !item.fresh && !is(foodOf(item, scene), 'shell')) &&
      action('poke', 'Poke', 'p', [], { type: 'hob.poke' }, plainIf(wantsFeel)),
    setup.hasSalt &&
      ![...held, ...next].every(isSalted) &&
      action('salt', 'Salt', 'a', ['salt'], { type: 'hob.salt' }),
  ];
}

function vesselActions(hob: HobState, setup: HobSetup, scene: Scene): Offers {
  const { lifted, lidOn, butter, source } = hob;
  const { tilt, medium } = panOf(hob, setup);
  const isWater = medium.touch === 'water';
  // Over a source that is slow to cool, lifting is the only quick way off the heat.
  const lift = lifted ? 'main' : plainIf(source && source.profile.fall < SLOW_FALL);
  const wanted = setup.tasks.find((task) => isWaiting(task, scene))?.pans ?? [];
  const swaps = Object.entries(setup.pans).map(([vessel, pan], index) => {
    const id = `vessel:${vessel}`;
    const label = `Use the ${(pan.medium.depth > 0 && pan.medium !== medium ? pan.medium : pan).name.toLowerCase()}`;
    const isNeeded = source?.refusing || (wanted.includes(vessel) && !wanted.includes(hob.vessel));
    return (
      vessel !== hob.vessel &&
      action(id, label, String(index + 1), [id], { type: 'hob.swap', vessel }, plainIf(isNeeded))
    );
  });
  return [
    setup.hasButter &&
      medium.depth === 0 &&
      action(
        'butter',
        butter ? 'Fresh butter' : 'Butter',
        'b',
        ['butter'],
        { type: 'hob.butter' },
        plainIf(!butter || butter.stage === 'burnt'),
      ),
    isWater &&
      action('lid', lidOn ? 'Lid off' : 'Lid on', 'c', ['lid'], { type: 'hob.lid', on: !lidOn }),
    setup.hasGlass && action('glass', 'Turn the glass', 'g', ['glass'], { type: 'hob.glass' }),
    action(
      'lift',
      lifted ? 'Pan down' : 'Lift the pan',
      'l',
      ['handle'],
      { type: 'hob.lift', up: !lifted },
      lift,
    ),
    action(
      'turnPan',
      'Turn the pan',
      't',
      [],
      { type: 'hob.turn' },
      plainIf(tilt >= NOTICEABLE_TILT),
    ),
    ...swaps,
  ];
}

export function controls(
  hob: HobState,
  setup: HobSetup,
  scene: Scene,
  queued: readonly Command[],
): Controls {
  const level = lastOf<HobCommand, 'hob.dial'>(queued, 'hob.dial')?.level ?? hob.dial;
  const offers = [...vesselActions(hob, setup, scene), ...foodActions(hob, setup, scene)];
  return {
    actions: offers.flatMap((offer) => offer || []),
    spares: 'Other',
    dial: { level, min: 0, max: FULL_OUTPUT, type: 'hob.dial', hotspot: 'hobDial' },
  };
}
