// What the tick asks of a station. recipe/station.ts adds what a recipe and a player ask.
import type { Command } from './commands.ts';
import type { Cues } from './cues.ts';
import type { Slot } from './items/slot.ts';
import type { Readings, Watch } from './readings.ts';
import type { KitchenSetup, Scene, TickContext } from './state.ts';

/** What the weather can do to a station's fire. */
export interface Flame {
  /** How far its gas is turned on, 0..10. */
  readonly gasDial: number;
  /** Whether a lid keeps the wind off it. */
  readonly covered: boolean;
}

export interface StationRules<Setup = unknown, State = unknown, Percept = unknown> {
  /** Its folder's name, and what the types of its commands and the ids of its slots start with. */
  readonly id: string;
  /** Comes after the day's items have been laid out. */
  create(setup: Setup, context: TickContext): State;
  obey(state: State, setup: Setup, command: Command, context: TickContext): void;
  /** Moves its own parts on by a tick. The items are cooked afterwards, from its slots' contacts. */
  step(state: State, setup: Setup, context: TickContext): void;
  /** As they are now. */
  slots?(state: State, setup: Setup, scene: Scene): Slot[];
  /** Fields of its own to probe. Every item's browning and dryness are probed anyway. */
  watches?(state: State, setup: Setup, scene: Scene): Watch[];
  sense?(state: State, setup: Setup, readings: Readings, scene: Scene): void;
  /** What rises from it, apart from the food. */
  cues?(state: State, setup: Setup, scene: Scene): Cues;
  /** Null unless it burns gas. */
  flame?(state: State, setup: Setup): Flame | null;
  /** What a player could see and hear of it. */
  perceive(state: State, setup: Setup, readings: Readings, scene: Scene): Percept;
  /** Whether a command turns the cook toward it. Without this, every one does. */
  drawsTheEye?(command: Command): boolean;
}

export interface LiveStation<Setup = unknown, State = unknown> {
  readonly rules: StationRules<Setup, State>;
  readonly setup: Setup;
  readonly state: State;
}

export function stationsIn({ kitchen, setup }: Scene): LiveStation[] {
  return setup.stations.map((each) => ({ ...each, state: kitchen.stations[each.rules.id] }));
}

export function hasStation({ stations }: KitchenSetup, id: string): boolean {
  return stations.some(({ rules }) => rules.id === id);
}

/** One station, with its types. It is for that station's own folder, which knows that it is there. */
export function liveStation<Setup, State>(
  rules: StationRules<Setup, State>,
  scene: Scene,
): LiveStation<Setup, State> {
  const found = stationsIn(scene).find((station) => station.rules.id === rules.id);
  if (!found) throw new Error(`the ${rules.id} is not in the kitchen`);
  return found as LiveStation<Setup, State>;
}
