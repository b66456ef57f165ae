// Knife work that goes by the clock, as lists of commands and waits.
import { strokeCommands } from '../../src/stations/knife/bot/strokes.ts';
import { knifeAngle } from '../../src/stations/knife/state.ts';

export const COLUMNS = [0.15, 0.29, 0.43, 0.57, 0.71, 0.85];

export const dipIn = (spread) => [{ type: 'knife.jar', spread }, 0.7];
export const tapAt = (x, y) => strokeCommands({ x, y }, { x, y });

/** The wait lets the blade's load be seen. */
export const strokesAt = (columns) =>
  columns.flatMap((x) => [...strokeCommands({ x, y: 0.05 }, { x, y: 0.95 }), 0.4]);

/** With a dip for each stroke. */
export const coverWith = (spread, angle, columns = COLUMNS) => [
  knifeAngle(angle),
  ...columns.flatMap((x) => [...dipIn(spread), ...strokesAt([x])]),
];

/** Two dips, which cover a slice thinly. */
export const thinMarmalade = () => [
  knifeAngle(0.5),
  ...[COLUMNS.slice(0, 3), COLUMNS.slice(3)].flatMap((half) => [
    ...dipIn('marmalade'),
    ...strokesAt(half),
  ]),
];

/** A piece of rind in each bite. */
export const tapEverywhere = () =>
  [0.2, 0.4, 0.6, 0.8].flatMap((x) => [
    ...dipIn('marmalade'),
    ...[0.17, 0.38, 0.58, 0.8].flatMap((y) => tapAt(x, y)),
  ]);

/** No pass follows the furrows of the last. */
export const scrapes = (angle, passes) => [
  knifeAngle(angle),
  ...Array.from({ length: passes }, (_, pass) =>
    COLUMNS.map((column) => column + 0.011 * (pass % 7) - 0.033).flatMap((x) =>
      strokeCommands({ x, y: 0.05 }, { x, y: 0.95 }),
    ),
  ).flat(),
];

export const takeFromDrawer = (piece) => [
  { type: 'knife.drawer', open: true },
  { type: 'knife.take', piece },
  0.1,
];
