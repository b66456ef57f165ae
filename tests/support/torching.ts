import { CIRCLE_RADII, lapOf } from '../../src/stations/torch/circles.ts';
import { aim } from '../../src/stations/torch/state.ts';

/** A script that takes the flame through each path in turn, letting go between them. */
export const along = (...paths) =>
  function* () {
    for (const path of paths)
      yield [aim(path[0], false), ...path.map((at) => aim(at, true)), aim(path.at(-1), false)];
  };

export const EDGE = lapOf(CIRCLE_RADII.edge);
export const MIDDLE = lapOf(CIRCLE_RADII.middle);
export const times = (count, ...paths) => Array.from({ length: count }, () => paths).flat();
