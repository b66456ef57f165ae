import type { Cooking } from './cooking.ts';
import type { GrillSetup } from '../stations/grill/rules/setup.ts';
import type { GrillState } from '../stations/grill/rules/state.ts';
import type { HobSetup } from '../stations/hob/rules/setup.ts';
import type { HobState } from '../stations/hob/rules/state.ts';
import type { KnifeSetup, KnifeState } from '../stations/knife/rules/state.ts';
import type { OutdoorsState } from '../stations/outdoors/rules/state.ts';
import type { OvenSetup, OvenState } from '../stations/oven/rules/state.ts';
import type { Environment, Place } from './sources/environment.ts';
import type { ToasterSetup, ToasterState } from '../stations/toaster/rules/state.ts';
import type { TorchSetup, TorchState } from '../stations/torch/rules/state.ts';

/** In the order in which they are stepped: the knife comes after the toast that it works on. */
export const STATION_NAMES = ['oven', 'toaster', 'knife', 'hob', 'grill', 'torch'] as const;
export type StationName = (typeof STATION_NAMES)[number];

export interface StationSetups {
  readonly oven: OvenSetup;
  readonly toaster: ToasterSetup;
  readonly knife: KnifeSetup;
  readonly hob: HobSetup;
  readonly grill: GrillSetup;
  readonly torch: TorchSetup;
}

export interface StationStates {
  readonly oven: OvenState;
  readonly toaster: ToasterState;
  readonly knife: KnifeState;
  readonly hob: HobState;
  readonly grill: GrillState;
  readonly torch: TorchState;
}

/** What does not change during a cook. A station is absent on a day that does not use it. */
export interface KitchenSetup extends Partial<StationSetups> {
  readonly seed: number;
  readonly cooking: Cooking;
  readonly place: Place;
}

/** Plain JSON, so that it can be hashed and copied. With the fields, it is the whole of a cook. */
export interface KitchenState extends Partial<StationStates> {
  /** Ticks done. */
  tick: number;
  /** Surfaces are numbered from 0 to just under this. */
  readonly surfaceCount: number;
  readonly env: Environment;
  /** Absent in a place with no site. */
  readonly outdoors?: OutdoorsState;
  /** The station being looked at. The others go on cooking. */
  focus: StationName;
  served: boolean;
}
