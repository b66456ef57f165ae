// Many variants of one piece of food, cooked side by side. docs/sweep.md describes it.
export { type Axis, evenAxis, MOST_AXIS_VALUES, parseAxis } from './axis.ts';
export { contactSheet, isContactSheet } from './contact-sheet.ts';
export type { Pixels } from './pixels.ts';
export {
  bearsOnSweep,
  DEFAULT_SWEEP,
  foodAt,
  foodsFor,
  isOfGear,
  SWEEP_GEAR,
  type SweepSpec,
} from './spec.ts';
export { runSweep, surfacesWanted, type Sweep, type SweepOptions, type SweepRow } from './sweep.ts';
export { isSweepCsv, sweepCsv, sweepRecords } from './table.ts';
