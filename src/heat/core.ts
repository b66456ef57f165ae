// The network as plain data and functions, for rules that keep it inside their own state.
// Arguments are trusted here. index.ts is the published surface, and checks them.
export { boilingPointAt, waterAtAltitude } from './altitude.ts';
export { addFriction, addHeat, type Ledger, ledgerOf, setTemperature } from './energy.ts';
export type { StateEvent } from './events.ts';
export { COOKING_MATERIALS, type CookingMaterials } from './game-materials.ts';
export { celsius, type Material, type Phase, ZERO_CELSIUS } from './material.ts';
export type { MaterialName } from './materials.ts';
export { addRod, type RodSpec, type RodState, rodTemperatureAt } from './rod.ts';
export {
  addContact,
  addPart,
  boiledShare,
  contactAt,
  createState,
  type HeatState,
  join,
  linkAt,
  meltedShare,
  partAt,
  type PartSpec,
  type PartState,
  ROOM_TEMPERATURE,
  temperatureOf,
} from './state.ts';
export { surfaceConductance } from './solver/weighting.ts';
export { step } from './step.ts';
export { expansionOf, stressOf } from './stress.ts';
