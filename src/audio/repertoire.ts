// Every sound and drone: the kitchen's own, and those of the stations that have been loaded.
import { type Channel, CHANNELS } from '../content/channels.ts';
import { stationsIn } from '../sim/station.ts';
import { FOOD_DRONES } from './drones/food.ts';
import { SOURCE_DRONES } from './drones/sources.ts';
import { FROM_ANOTHER_STATION, type Heard, type Sound } from './sound.ts';
import { KITCHEN_SOUNDS } from './sounds/kitchen.ts';
import { SIGNAL_SOUNDS } from './sounds/signals.ts';
import { VERDICT_SOUNDS } from './sounds/verdict.ts';
import type { HeardScene, SoundTable, Speech, StationAudio } from './station-audio.ts';

const MODULES = import.meta.glob<StationAudio>('../stations/*/present/audio.ts', {
  import: 'AUDIO',
});
const loaded = new Map<string, StationAudio>();

/** By the kind of the event. */
export const SOUNDS = new Map<string, { readonly channel: Channel; readonly sound: Sound }>();

function learn(table: SoundTable = {}): void {
  for (const channel of CHANNELS) {
    for (const [kind, sound] of Object.entries(table[channel] ?? {}))
      SOUNDS.set(kind, { channel, sound });
  }
}

learn(KITCHEN_SOUNDS);
learn({ handling: { ...SIGNAL_SOUNDS, ...VERDICT_SOUNDS } });

export async function loadAudio(station: string): Promise<StationAudio> {
  const audio = (await MODULES[`../stations/${station}/present/audio.ts`]?.()) ?? {};
  loaded.set(station, audio);
  learn(audio.sounds);
  return audio;
}

export function loadedSpeech(): Speech | undefined {
  return [...loaded.values()].find(({ speak }) => speak)?.speak;
}

/** How loud each drone that this kitchen has should be, 0..1. */
export function droneLevels(scene: HeardScene): Map<Heard, number> {
  const levels = new Map<Heard, number>();
  const stations = stationsIn(scene).map((each) => ({
    ...each,
    audio: loaded.get(each.rules.id) ?? {},
  }));
  const sources = stations.flatMap(({ audio, state }) => audio.source?.(state) ?? []);
  const failing = Math.max(...stations.map(({ audio, state }) => audio.gasFailing?.(state) ?? 0));
  for (const drone of Object.values(SOURCE_DRONES))
    levels.set(drone, drone.level(sources, failing));
  for (const drone of Object.values(FOOD_DRONES)) levels.set(drone, drone.level(scene));
  for (const { audio, rules, state, setup } of stations) {
    for (const drone of Object.values(audio.drones ?? {})) {
      const isElsewhere = drone.channel === 'cooking' && rules.id !== scene.kitchen.focus;
      levels.set(
        drone,
        drone.level(state, setup, scene) * (isElsewhere ? FROM_ANOTHER_STATION : 1),
      );
    }
  }
  return levels;
}

/** The sounds that come round by themselves. */
export function recurringIn(scene: HeardScene): { kind: string; everySeconds: number }[] {
  return stationsIn(scene).flatMap(
    ({ rules, setup }) => loaded.get(rules.id)?.recurring?.(setup, scene) ?? [],
  );
}
