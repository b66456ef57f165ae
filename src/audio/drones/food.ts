// What any food sounds like as it dries, browns and burns.
import { progress } from '../../engine/math/scalar.ts';
import { celsius } from '../../heat/core.ts';
import type { Contact } from '../../sim/items/contact.ts';
import type { Food } from '../../sim/items/food.ts';
import type { FaceReading } from '../../sim/cues.ts';
import { foodOf, sidesOf } from '../../sim/items/item.ts';
import { hasArrived, slotsIn, stationOf } from '../../sim/items/slot.ts';
import { roomCues } from '../../sim/kitchen.ts';
import type { Scene } from '../../sim/state.ts';
import { FROM_ANOTHER_STATION, type Heard } from '../sound.ts';
import { SIZZLE } from '../voices.ts';

interface FoodDrone extends Heard {
  level(scene: Scene): number;
}

/** Behind a door, or under a lid. */
const SHUT_IN = 0.5;
const SIZZLE_KELVIN = [celsius(100), celsius(200)] as const;
const SIZZLE_POWER = [1, 10] as const;

/** Of the items that are being cooked, by what their lower faces touch. */
function loudest(
  scene: Scene,
  levelOf: (food: Food, lower: FaceReading, contact: Contact) => number,
): number {
  const slots = slotsIn(scene);
  const levels = scene.kitchen.items.map((item) => {
    const [slot, food] = [slots.get(item.slot), foodOf(item, scene)];
    const contact = hasArrived(item, scene) ? slot?.contacts?.(item, food)?.[1] : undefined;
    if (!contact?.verb) return 0;
    const distance = stationOf(item.slot, scene) === scene.kitchen.focus ? 1 : FROM_ANOTHER_STATION;
    return (
      levelOf(food, item.doneness[sidesOf(item)[1]], contact) *
      distance *
      (slot?.closed ? SHUT_IN : 1)
    );
  });
  return Math.max(0, ...levels);
}

/** Anything sizzles on hot metal or in oil, and fatty food does wherever it is dry and hot. */
function sizzle(
  { drip }: Food,
  { dryness }: FaceReading,
  { medium, kelvin, power = 0 }: Contact,
): number {
  if (medium === 'metal' || medium === 'oil')
    return progress(kelvin, ...SIZZLE_KELVIN) * (1 - dryness / 2);
  return drip > 0 && medium !== 'water' ? Math.sqrt(progress(power, ...SIZZLE_POWER)) : 0;
}

/** Juices bubble harder until the skins blister, and die down as the flesh gives way. */
function bubbling({ skin }: Food, { browning }: FaceReading): number {
  return skin
    ? progress(browning, 0, skin.blisterFrom) - progress(browning, skin.collapseFrom, 1)
    : 0;
}

export const FOOD_DRONES: Readonly<Record<string, FoodDrone>> = {
  sizzle: { channel: 'cooking', voices: SIZZLE, level: (scene) => loudest(scene, sizzle) },
  steamHiss: {
    channel: 'cooking',
    voices: [
      {
        wave: 'noise',
        hertz: 6500,
        resonance: 0.8,
        gain: 0.04,
        flutter: { hertz: 1.2, depth: 0.4 },
      },
    ],
    level: (scene) => roomCues(scene).steam,
  },
  crustTicking: {
    channel: 'cooking',
    voices: [{ wave: 'crackle', hertz: 4800, resonance: 2, gain: 0.25 }],
    level: (scene) => roomCues(scene).aroma,
  },
  burning: {
    channel: 'cooking',
    voices: [
      { wave: 'crackle', hertz: 1700, gain: 0.8 },
      { wave: 'noise', hertz: 420, gain: 0.07 },
    ],
    level: (scene) => roomCues(scene).smoke,
  },
  roasting: {
    channel: 'cooking',
    voices: [
      { wave: 'crackle', snaps: 7, hertz: 820, resonance: 8, gain: 3.5 },
      { wave: 'crackle', snaps: 420, hertz: 2100, resonance: 2, gain: 0.25 },
    ],
    level: (scene) => loudest(scene, bubbling),
  },
};
