// trigger → flame → a spot that moves over the food.
import { GRID_MIDDLE } from '../../engine/math/geometry.ts';
import { seedFor } from '../../engine/math/random.ts';
import { pointOf } from '../../sim/grid-steps.ts';
import type { Contact } from '../../sim/items/contact.ts';
import { is } from '../../sim/items/food.ts';
import { foodOf, itemCalled, mirroringOf } from '../../sim/items/item.ts';
import { inAir, itemsIn, itemsLyingIn, PLATE } from '../../sim/items/slot.ts';
import { newBurner, stepBurner } from '../../sim/sources/burner.ts';
import { exposure, scaledPlacement } from '../../sim/sources/pattern.ts';
import { FULL_OUTPUT } from '../../sim/sources/source.ts';
import { splashJob } from '../../sim/splash.ts';
import type { Scene, Slot, StationRules, TickContext } from '../../sim/state.ts';
import { takeSurface } from '../../sim/surfaces.ts';
import { newDish, stepDish } from './dish.ts';
import {
  STAND,
  type TorchCommand,
  type TorchPercept,
  type TorchSetup,
  type TorchState,
} from './state.ts';
import { noteFlame } from './track.ts';

/** A flame that is aimed loses nothing at the food's edge. */
const NO_RIM = { rimHeat: 1, rimWidth: 1 };

function create({ tuning, source, laidOut }: TorchSetup, context: TickContext): TorchState {
  const seed = seedFor(context.seed, 'torch');
  const element = takeSurface('pattern', context);
  // The flame is drawn once, in the middle of its surface, and the food is laid under it.
  const flame = {
    field: 'heat',
    at: GRID_MIDDLE,
    radius: tuning.flameRadius,
    amount: 1,
    seed,
  } as const;
  context.ops.push({ kernel: 'splash', jobs: [splashJob(element, flame)] });
  const first = itemCalled(laidOut ?? '', context);
  if (first?.slot === PLATE) first.slot = STAND;
  const dish = newDish(tuning.dish, context);
  return {
    element,
    edition: 0,
    ...newBurner(source, seed),
    at: GRID_MIDDLE,
    firing: false,
    lingering: { at: GRID_MIDDLE, seconds: 0 },
    dish,
    strain: 0,
    strainedPart: 0,
  };
}

function standSlot(torch: TorchState, { tuning }: TorchSetup, scene: Scene): Slot {
  return {
    id: STAND,
    where: 'under the torch',
    arrivingTicks: 30,
    whyNotServe: torch.firing ? 'Let go of the torch first.' : null,
    refusal: () =>
      itemsIn(STAND, scene).length > 0 ? 'There is something under the torch already.' : null,
    notice(what, _, context) {
      if (what === 'entered') torch.dish = newDish(tuning.dish, context);
    },
    contacts(item) {
      if (torch.output === 0) return null;
      const under = { x: 1 - torch.at.x, y: 1 - torch.at.y };
      const flame: Contact = {
        medium: 'flame',
        kelvin: tuning.flameKelvin,
        h: tuning.h,
        verb: 'torch',
        power: torch.output,
        map: exposure(torch.edition, torch.element, NO_RIM, () =>
          scaledPlacement(mirroringOf(item), 1, under),
        ),
      };
      return [flame, inAir(scene)];
    },
  };
}

export const RULES: StationRules<TorchSetup, TorchState, TorchPercept> = {
  id: 'torch',
  create,
  obey(torch, _, command: TorchCommand) {
    torch.firing = command.down;
    torch.at = pointOf(command);
    torch.edition++;
  },
  step(torch, setup, context) {
    stepBurner(torch, torch.firing ? FULL_OUTPUT : 0, context);
    const [item] = itemsLyingIn(STAND, context);
    if (item && torch.firing) noteFlame(torch, item);
    if (item && is(foodOf(item, context), 'dish')) stepDish(torch, setup, item, context);
    else torch.strain = 0;
  },
  slots: (torch, setup, scene) => [standSlot(torch, setup, scene)],
  perceive: ({ strain }, { tuning }) => ({ glassTicking: strain >= tuning.ticksFrom }),
};
