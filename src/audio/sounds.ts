import type { Channel } from '../content/channels.ts';
import type { Grade } from '../scoring/scorecard.ts';
import type { KitchenEvent } from '../sim/events.ts';
import type { Sound } from './sound.ts';
import { GRILL_SOUNDS } from '../stations/grill/present/sounds.ts';
import { HOB_SOUNDS } from '../stations/hob/present/sounds.ts';
import { KNIFE_SOUNDS } from '../stations/knife/present/sounds.ts';
import { OUTDOOR_SOUNDS } from '../stations/outdoors/present/sounds.ts';
import { OVEN_SOUNDS } from '../stations/oven/present/sounds.ts';
import { SIGNAL_SOUNDS } from './sounds/signals.ts';
import { TOASTER_SOUNDS } from '../stations/toaster/present/sounds.ts';
import { TORCH_SOUNDS } from '../stations/torch/present/sounds.ts';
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
