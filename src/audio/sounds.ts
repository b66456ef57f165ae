import type { Channel } from '../content/channels.ts';
import type { Grade } from '../judge/scorecard.ts';
import type { KitchenEvent } from '../kitchen/events.ts';
import type { Sound } from './sound.ts';
import { GRILL_SOUNDS } from './sounds/grill.ts';
import { HOB_SOUNDS } from './sounds/hob.ts';
import { KNIFE_SOUNDS } from './sounds/knife.ts';
import { OUTDOOR_SOUNDS } from './sounds/outdoors.ts';
import { OVEN_SOUNDS } from './sounds/oven.ts';
import { SIGNAL_SOUNDS } from './sounds/signals.ts';
import { TOASTER_SOUNDS } from './sounds/toaster.ts';
import { TORCH_SOUNDS } from './sounds/torch.ts';
import { VERDICT_SOUNDS } from './sounds/verdict.ts';

export type SoundName = KitchenEvent['kind'] | `stamped${Grade}` | 'blackbird' | 'cuckoo';

export const SOUNDS: Readonly<Record<SoundName, Sound>> = {
  ...TOASTER_SOUNDS,
  ...OVEN_SOUNDS,
  ...KNIFE_SOUNDS,
  ...HOB_SOUNDS,
  ...GRILL_SOUNDS,
  ...TORCH_SOUNDS,
  ...OUTDOOR_SOUNDS,
  ...SIGNAL_SOUNDS,
  ...VERDICT_SOUNDS,
};

const OF_COOKING: readonly SoundName[] = [
  'butterBrowned',
  'basted',
  'fatSpits',
  'flared',
  'wokBreathed',
  'boiledOver',
  'ignited',
  'coalsCaught',
  'greaseCaught',
  'fireThrown',
  'towelCaught',
  'fireOut',
  'glassTicked',
  'cracked',
  'blownOut',
  'bottleLow',
  'bottleEmpty',
  'emberCaught',
];
const OF_SURROUNDINGS: readonly SoundName[] = [
  'ashBlown',
  'gustSeen',
  'gullCried',
  'gullShooed',
  'gullStole',
  'neighbourSpoke',
  'blackbird',
  'cuckoo',
];

export function channelOf(name: SoundName): Channel {
  if (OF_COOKING.includes(name)) return 'cooking';
  return OF_SURROUNDINGS.includes(name) ? 'surroundings' : 'handling';
}
