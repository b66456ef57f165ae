import { type Action, action, type Controls, dialOf, itemHotspot } from '../../recipe/controls.ts';
import type { Command } from '../../sim/commands.ts';
import { placeOf } from '../../sim/grid-steps.ts';
import { is } from '../../sim/items/food.ts';
import { whyNotFlip } from '../../sim/items/handling.ts';
import { foodOf, type Item } from '../../sim/items/item.ts';
import { itemsIn, itemsLyingIn } from '../../sim/items/slot.ts';
import type { Scene } from '../../sim/state.ts';
import { isSpitting } from './rules/fat.ts';
import { byTheHandful, inHand, isSalted, isWaiting, nextIn } from './rules/food-commands.ts';
import { type HobSetup, type HobState, PAN, panOf } from './rules/state.ts';

export const NOTICEABLE_TILT = 0.2;
const SLOW_FALL = 1;
const SIDESTEP_GRIDS = 0.13;

const hotspotsOf = (items: readonly Item[]): string[] => items.map(({ id }) => itemHotspot(id));
const plainIf = (isNeeded: unknown): Action['prominence'] => (isNeeded ? 'plain' : 'spare');

function* inTheVessel(hob: HobState, setup: HobSetup, scene: Scene): Generator<Action> {
  const items = itemsLyingIn(PAN, scene);
  const [out, food] = [{ type: 'hob.food', inside: false }, hotspotsOf(items)];
  if (items.length === 0) return;
  if (panOf(hob, setup).held > 0) {
    yield action('food', 'Take out', ' ', food, out, 'main');
    return;
  }
  const x = 0.5 + (items.some(({ at }) => at.x > 0.5) ? -SIDESTEP_GRIDS : SIDESTEP_GRIDS);
  const aside = { type: 'hob.move', ...placeOf({ x, y: 0.5 }) };
  const label = items.every((item) => is(foodOf(item, scene), 'loose')) ? 'Toss' : 'Flip';
  const flips = items.some((item) => !whyNotFlip(item, scene));
  yield action('flip', label, 'f', food, { type: 'hob.flip' }, flips ? 'main' : 'hidden');
  yield action('move', 'Move it', 'm', [], aside, isSpitting(hob, setup) ? 'main' : 'spare');
  if (hob.butter) yield action('baste', 'Baste', 's', ['spoon'], { type: 'hob.baste' });
  yield action('food', 'Take out', ' ', [], out);
}

function* withTheFood(hob: HobState, setup: HobSetup, scene: Scene): Generator<Action> {
  const [next, held] = [nextIn(hob, setup, scene), inHand(hob, setup, scene)];
  if (next.length > 0 && itemsIn(PAN, scene).length === 0) {
    const isBack = next.every(({ cooked }) => cooked[panOf(hob, setup).medium.verb]);
    const [label, command] = [
      isBack ? 'Put back' : 'Put it in',
      { type: 'hob.food', inside: true },
    ];
    yield action(
      'food',
      label,
      ' ',
      hotspotsOf(next),
      command,
      !isBack && hob.dial > 0 ? 'main' : 'plain',
    );
  }
  for (const pile of byTheHandful(scene).slice(0, 1)) {
    const count = (pile.helpings % foodOf(pile, scene).helpings) + 1;
    yield action('helpings', `Handfuls: ${pile.helpings}`, 'h', [], {
      type: 'hob.helpings',
      count,
    });
  }
  const wantsFeel = setup.tasks.some(({ wanted }) => wanted.core || wanted.through);
  if (held.some((item) => !item.fresh && !is(foodOf(item, scene), 'shell')))
    yield action('poke', 'Poke', 'p', [], { type: 'hob.poke' }, plainIf(wantsFeel));
  if (setup.hasSalt && ![...held, ...next].every(isSalted))
    yield action('salt', 'Salt', 'a', ['salt'], { type: 'hob.salt' });
}

function* withTheVessel(hob: HobState, setup: HobSetup, scene: Scene): Generator<Action> {
  const { lifted, lidOn, butter, source } = hob;
  const { tilt, medium } = panOf(hob, setup);
  const [knob, need] = [
    butter ? 'Fresh butter' : 'Butter',
    plainIf(!butter || butter.stage === 'burnt'),
  ];
  if (setup.hasButter && medium.depth === 0)
    yield action('butter', knob, 'b', ['butter'], { type: 'hob.butter' }, need);
  if (medium.touch === 'water')
    yield action('lid', lidOn ? 'Lid off' : 'Lid on', 'c', ['lid'], {
      type: 'hob.lid',
      on: !lidOn,
    });
  if (setup.hasGlass)
    yield action('glass', 'Turn the glass', 'g', ['glass'], { type: 'hob.glass' });
  // Over a source that is slow to cool, lifting is the only quick way off the heat.
  const urge = lifted ? 'main' : plainIf(source && source.profile.fall < SLOW_FALL);
  const lift = { type: 'hob.lift', up: !lifted };
  yield action('lift', lifted ? 'Pan down' : 'Lift the pan', 'l', ['handle'], lift, urge);
  const leans = tilt >= NOTICEABLE_TILT;
  yield action('turnPan', 'Turn the pan', 't', [], { type: 'hob.turn' }, plainIf(leans));

  const wanted = setup.tasks.find((task) => isWaiting(task, scene))?.pans ?? [];
  for (const [index, [vessel, pan]] of Object.entries(setup.pans).entries()) {
    const { name } = pan.medium.depth > 0 && pan.medium !== medium ? pan.medium : pan;
    const [id, label] = [`vessel:${vessel}`, `Use the ${name.toLowerCase()}`];
    const isDue = source?.refusing || (wanted.includes(vessel) && !wanted.includes(hob.vessel));
    if (vessel !== hob.vessel)
      yield action(
        id,
        label,
        String(index + 1),
        [id],
        { type: 'hob.swap', vessel },
        plainIf(isDue),
      );
  }
}

export function controls(
  hob: HobState,
  setup: HobSetup,
  scene: Scene,
  queued: readonly Command[],
): Controls {
  return {
    actions: [withTheVessel, inTheVessel, withTheFood].flatMap((each) => [
      ...each(hob, setup, scene),
    ]),
    spares: 'Other',
    dial: dialOf(hob, 'hob.dial', 'hobDial', queued),
  };
}
