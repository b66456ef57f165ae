// The grate as a slot: what the bed, the flames and the air in the bowl do to whatever lies on it.
import type { Job } from '../../../engine/fields/ops.ts';
import { factorOf, shareOf } from '../../../engine/math/fixed.ts';
import { seedFor } from '../../../engine/math/random.ts';
import { mean } from '../../../engine/math/scalar.ts';
import type { Contact, Contacts } from '../../../sim/items/contact.ts';
import { placementOn } from '../../../sim/items/floor.ts';
import { type Food, is } from '../../../sim/items/food.ts';
import type { Item } from '../../../sim/items/item.ts';
import { inAir } from '../../../sim/items/slot.ts';
import { flameStrength, underLid } from '../../../sim/sources/environment.ts';
import { FULL_OUTPUT } from '../../../sim/sources/source.ts';
import type { Scene, Slot } from '../../../sim/state.ts';
import {
  GRATE,
  GRATE_BARS,
  GRATE_FLOOR,
  GRILL_TICKS,
  type GrillSetup,
  type GrillState,
  ROUND_TICKS,
} from '../state.ts';
import { bareSpot, spotUnder } from './drip.ts';
import { LID_ON } from './fire-commands.ts';

/** A flame licks one place for this long. */
const LICK_TICKS = 48;
/** Less heat than this, on the dial's scale, is not cooking. */
const COOKING_LEVEL = 1;

/** The output that the bed's field is a share of. Coals keep their own strength in the field. */
export function driveOf(grill: GrillState, { fuel }: GrillSetup, { kitchen }: Scene): number {
  if (!grill.chimney) return grill.output;
  return FULL_OUTPUT * fuel.strength * flameStrength(underLid(kitchen, grill.lidOn).env);
}

function contactsOf(
  grill: GrillState,
  setup: GrillSetup,
  item: Item,
  food: Food,
  scene: Scene,
): Contacts {
  const { tuning, source } = setup;
  const { tick, env } = scene.kitchen;
  const [spot, drive] = [spotUnder(item, grill), driveOf(grill, setup, scene)];
  const air = mean(grill.zones) * (grill.lidOn ? tuning.trappedAir : tuning.openAir);
  const searJob = (surface: number, ofBed: number): Job<'sear'> => ({
    surface,
    bed: grill.bed,
    placement: placementOn(GRATE_FLOOR, item, food),
    bars: GRATE_BARS,
    onBar: factorOf(tuning.onBar * ofBed),
    inGap: factorOf(tuning.inGap * ofBed),
    surround: shareOf(air * tuning.airBrowns),
    flare: factorOf((spot.flare + grill.grease.flame) * source.flareGain * tuning.flares.heat),
    seed: seedFor(scene.setup.seed, `licks ${surface} ${Math.floor(tick / LICK_TICKS)}`),
  });
  const facing = (heat: number, ofBed: number): Contact => ({
    medium: 'radiance',
    kelvin: env.ambientKelvin + heat * drive * tuning.kelvinPerLevel,
    h: tuning.h,
    verb: heat * drive >= COOKING_LEVEL ? 'grill' : undefined,
    power: drive,
    // The bed is never the same for two rounds.
    map: { edition: tick, lay: (face) => ({ kernel: 'sear', jobs: [searJob(face, ofBed)] }) },
  });
  return [grill.lidOn ? facing(air, 0) : inAir(scene), facing(Math.max(spot.heat, air), 1)];
}

function refusal(_: Item, food: Food): string | null {
  if (is(food, 'loose')) return 'They would fall through the grate.';
  if (is(food, 'shell')) return 'It would burst in its shell.';
  return is(food, 'dish') ? 'The dish would crack over a fire.' : null;
}

export function grateSlot(grill: GrillState, setup: GrillSetup, scene: Scene): Slot {
  return {
    id: GRATE,
    where: 'on the grate',
    arrivingTicks: GRILL_TICKS.carry,
    leavingTicks: GRILL_TICKS.carry,
    floor: GRATE_FLOOR,
    closed: grill.lidOn ? LID_ON : null,
    hidden: grill.lidOn,
    whyNotServe: 'Take them off the grate first.',
    everyTicks: ROUND_TICKS,
    refusal,
    contacts: (item, food) => contactsOf(grill, setup, item, food, scene),
    notice(what, item) {
      if (what === 'flipped') return;
      const { heat } = spotUnder(item, grill);
      grill.spots = grill.spots.filter((spot) => spot.item !== item.id);
      if (what !== 'left') grill.spots.push({ ...bareSpot(item), heat });
    },
  };
}
