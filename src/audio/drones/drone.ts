import type { Channel } from '../../content/channels.ts';
import type { KitchenSetup, KitchenState, StationName } from '../../sim/state.ts';
import type { Drone } from '../sound.ts';

/** All that sound goes by. */
export interface Scene {
  readonly kitchen: KitchenState;
  readonly setup: KitchenSetup;
  /** 0..1. It comes from the picture, where the drawer's physics runs. */
  readonly clatter: number;
}

export interface KitchenDrone {
  readonly channel: Channel;
  /** Where it comes from, if from one station. It is quieter while the cook is at another. */
  readonly station?: StationName;
  readonly voices: Drone;
  /** 0..1. */
  level(scene: Scene): number;
}

export type DroneTable = Readonly<Record<string, KitchenDrone>>;
