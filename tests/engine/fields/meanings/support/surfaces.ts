// Sets a backend's surfaces and reads them, in natural units.
import {
  FIELD_NAMES,
  fieldOf,
  FIELDS,
  GRID_SIZE,
  layerOf,
  SURFACE_WORDS,
  TEXELS,
} from '../../../../../src/engine/fields/layout.ts';
import { AMOUNT_ONE, amountOf } from '../../../../../src/engine/math/fixed.ts';
import { randomStream } from '../../../../../src/engine/math/random.ts';

export const SURFACES = [0, 1, 2, 3];
// The target and the source have a tile on each side, where a stray read or write would land.
export const [SPARE, TARGET, SOURCE, OTHER] = SURFACES;

/** Each texel's column and row, and its middle in grid widths as `u` and `v`. */
export const PLACES = Array.from({ length: TEXELS }, (_, index) => {
  const [x, y] = [index % GRID_SIZE, Math.floor(index / GRID_SIZE)];
  return { index, x, y, u: (x + 0.5) / GRID_SIZE, v: (y + 0.5) / GRID_SIZE };
});

/** Random words, among them many of those on which a comparison or a clamp turns. */
function litter(surface) {
  const random = randomStream(surface, 'litter');
  const words = new Uint32Array(SURFACE_WORDS);
  for (const name of FIELD_NAMES) {
    const { max } = FIELDS[name];
    const field = fieldOf(words, name);
    for (let index = 0; index < TEXELS; index++) {
      const kind = random.between(0, 1);
      if (kind < 0.6) field[index] = random.word() % (max + 1);
      else if (kind < 0.8) field[index] = 2 ** random.whole(0, Math.floor(Math.log2(max)));
      else if (kind < 0.85) field[index] = max;
    }
  }
  return words;
}

const LITTER = SURFACES.map(litter);

/**
 * Writes every surface, and returns their words. `start` gives fields by surface and name, each as
 * a number or a function of the place. The rest hold the same litter every time.
 */
export function lay(backend, start = {}) {
  return SURFACES.map((surface) => {
    const words = LITTER[surface].slice();
    for (const [name, value] of Object.entries(start[surface] ?? {})) {
      const field = fieldOf(words, name);
      if (typeof value === 'number') field.fill(amountOf(value));
      else for (const place of PLACES) field[place.index] = amountOf(value(place));
    }
    backend.write(surface, words);
    return words;
  });
}

/** Runs one op, and returns the words of every surface. */
export function run(backend, kernel, ...jobs) {
  backend.run({ kernel, jobs });
  return backend.read(SURFACES);
}

export function probe(backend, kernel, ...jobs) {
  const { arrived } = backend.probe(kernel, jobs);
  backend.flush();
  return arrived;
}

export function valueAt(words, name, x, y) {
  return words[layerOf(name) * TEXELS + y * GRID_SIZE + x] / AMOUNT_ONE;
}

const STARTS = Object.fromEntries(FIELD_NAMES.map((field) => [field, layerOf(field) * TEXELS]));

/** A place, and the value of each field there. Spelled out, because it is made for every texel. */
export function texelOf(words, { index, x, y, u, v }) {
  const amount = (start) => words[start + index] / AMOUNT_ONE;
  return {
    x,
    y,
    u,
    v,
    mask: amount(STARTS.mask),
    heat: amount(STARTS.heat),
    dryness: amount(STARTS.dryness),
    browning: amount(STARTS.browning),
    spread: amount(STARTS.spread),
    damage: amount(STARTS.damage),
    soaked: amount(STARTS.soaked),
  };
}

/** A field summed over the grid, which a double holds exactly. */
export function totalOf(words, name) {
  return fieldOf(words, name).reduce((total, word) => total + word, 0) / AMOUNT_ONE;
}

export function countDiffering(first, second) {
  let count = 0;
  for (let index = 0; index < first.length; index++) if (first[index] !== second[index]) count++;
  return count;
}
