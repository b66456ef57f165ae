// Every sound and drone, with all the stations in the kitchen at once.
import { FOOD_DRONES } from '../../src/audio/drones/food.ts';
import { SOURCE_DRONES } from '../../src/audio/drones/sources.ts';
import { loadAudio, SOUNDS } from '../../src/audio/repertoire.ts';
import { STATIONS } from '../../src/stations/index.ts';

export async function loadEverything() {
  const stations = await Promise.all(STATIONS.map(({ id }) => loadAudio(id)));
  const drones = Object.assign(
    {},
    FOOD_DRONES,
    SOURCE_DRONES,
    ...stations.map((each) => each.drones),
  );
  return { SOUNDS: Object.fromEntries(SOUNDS), DRONES: drones };
}
