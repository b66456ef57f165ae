// The stations that are in a kitchen, each with its setup and its state.
import type { KitchenSetup, Scene, StationRules } from './state.ts';

export interface LiveStation<Setup = unknown, State = unknown> {
  readonly rules: StationRules<Setup, State>;
  readonly setup: Setup;
  readonly state: State;
}

export function stationsIn({ kitchen, setup }: Scene): LiveStation[] {
  return setup.stations.map(({ rules, setup: own }) => ({
    rules,
    setup: own,
    state: kitchen.stations[rules.id],
  }));
}

/** It throws for one that is not there. Whoever is not sure asks `hasStation` first. */
export function stationIn(id: string, scene: Scene): LiveStation {
  const found = stationsIn(scene).find(({ rules }) => rules.id === id);
  if (!found) throw new Error(`the ${id} is not in the kitchen`);
  return found;
}

export function hasStation({ stations }: KitchenSetup, id: string): boolean {
  return stations.some(({ rules }) => rules.id === id);
}

/** One station, with its types. It is for that station's own folder, which knows that it is there. */
export function liveStation<Setup, State>(
  rules: StationRules<Setup, State>,
  scene: Scene,
): LiveStation<Setup, State> {
  return stationIn(rules.id, scene) as LiveStation<Setup, State>;
}
