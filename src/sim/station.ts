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

export function stationIn(id: string, scene: Scene): LiveStation | undefined {
  return stationsIn(scene).find(({ rules }) => rules.id === id);
}

export function hasStation({ stations }: KitchenSetup, id: string): boolean {
  return stations.some(({ rules }) => rules.id === id);
}

/** One station, with its types. It is for that station's own folder, which knows that it is there. */
export function liveStation<Setup, State>(
  rules: StationRules<Setup, State>,
  scene: Scene,
): LiveStation<Setup, State> {
  const found = stationIn(rules.id, scene);
  if (!found) throw new Error(`the ${rules.id} is not in the kitchen`);
  return found as LiveStation<Setup, State>;
}
