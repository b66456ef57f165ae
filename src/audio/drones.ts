import type { DroneTable, KitchenDrone, Scene } from './drones/drone.ts';
import { FOOD_DRONES } from './drones/food.ts';
import { GRILL_DRONES } from '../stations/grill/present/drones.ts';
import { HOB_DRONES } from '../stations/hob/present/drones.ts';
import { KNIFE_DRONES } from '../stations/knife/present/drones.ts';
import { SOURCE_DRONES } from './drones/sources.ts';
import { WEATHER_DRONES } from '../stations/outdoors/present/drones.ts';

/** A station that is not being looked at can still be cooked by ear. */
const FROM_ANOTHER_STATION = 0.6;

export const DRONES: DroneTable = {
  ...SOURCE_DRONES,
  ...FOOD_DRONES,
  ...KNIFE_DRONES,
  ...HOB_DRONES,
  ...GRILL_DRONES,
  ...WEATHER_DRONES,
};

export function levelOf(drone: KitchenDrone, scene: Scene): number {
  const isElsewhere = drone.station !== undefined && drone.station !== scene.kitchen.focus;
  return drone.level(scene) * (isElsewhere ? FROM_ANOTHER_STATION : 1);
}
