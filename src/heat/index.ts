// The published surface of `toastsim/heat`. Everything here is a promise to outside programs.
import '../engine/library/host-types.ts';

export type { HeatCommand } from './api/command-schema.ts';
export { type HeatInfo, type HeatReply, runHeatCommand } from './api/commands.ts';
export {
  boilingPoint,
  expansion,
  strengthFactor,
  thermalStress,
  wallConductance,
  type WallLayer,
  waterAt,
} from './api/helpers.ts';
export {
  type HeatEvent,
  HeatNetwork,
  type Link,
  type NetworkOptions,
  type Part,
  type Rod,
} from './api/network.ts';
export type { GridOptions, PartOptions } from './api/options.ts';
export type { PartReading } from './api/part.ts';
export type { LinkShape } from './api/shape.ts';
export type { Ledger } from './energy.ts';
export type { Material, Phase, PhaseChange, StrengthCurve } from './material.ts';
export { HEAT_MATERIALS, type MaterialName } from './materials.ts';
