import { expect } from 'vitest';

import {
  GLANCE_CELLS_ACROSS,
  GLANCE_EMPTY,
  GRID_SIZE,
  layerOf,
} from '../../../../src/engine/fields/layout.ts';
import { READING_ONE } from '../../../../src/engine/math/fixed.ts';
import { mean } from '../../../../src/engine/math/scalar.ts';
import { lay, PLACES, probe, SOURCE, TARGET, valueAt } from './support/surfaces.ts';
import { AMOUNT_STEP } from './support/units.ts';

const SIDE = GRID_SIZE / GLANCE_CELLS_ACROSS;
const cellOf = ({ x, y }) => Math.floor(y / SIDE) * GLANCE_CELLS_ACROSS + Math.floor(x / SIDE);

/** The cells have every count of texels on the food, from none to all. */
function patchy(place) {
  const count = cellOf(place) % (SIDE * SIDE + 1);
  return (place.y % SIDE) * SIDE + (place.x % SIDE) < count ? AMOUNT_STEP : 0;
}

function cellsOf(words, name) {
  const cells = Array.from({ length: GLANCE_CELLS_ACROSS ** 2 }, () => []);
  for (const { x, y } of PLACES) {
    if (valueAt(words, 'mask', x, y) > 0)
      cells[cellOf({ x, y })].push(Math.floor(valueAt(words, name, x, y) * READING_ONE));
  }
  return cells.map((cell) =>
    cell.length >= (SIDE * SIDE) / 2 ? Math.floor(mean(cell)) : GLANCE_EMPTY,
  );
}

export default {
  'gives the mean reading of the food in each cell that is at least half food': async (backend) => {
    const surfaces = lay(backend, { [SOURCE]: { mask: patchy } });
    const jobs = [
      { surface: TARGET, field: layerOf('browning') },
      { surface: SOURCE, field: layerOf('spread') },
    ];
    const [littered, patched] = await probe(backend, 'glance', ...jobs);
    expect([...littered.cells]).toEqual(cellsOf(surfaces[TARGET], 'browning'));
    expect([...patched.cells]).toEqual(cellsOf(surfaces[SOURCE], 'spread'));
  },
};
