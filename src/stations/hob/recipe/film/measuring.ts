// What the judge measures of a film, from its fields.
import { GRID_SIZE } from '../../../../engine/fields/layout.ts';
import { standardDeviation } from '../../../../engine/math/scalar.ts';
import { meanOf, valuesOf } from '../../../../scoring/face.ts';
import type { Piece, Served } from '../../../../scoring/served.ts';
import { sidesOf } from '../../../../sim/items/item.ts';
import { filmOn, noted } from '../../../../sim/items/liquid.ts';
import type { HobTuning } from '../../tuning.ts';

export interface FilmMeasures {
  /** By texel, with NaN outside the pan. `runny` is as it will be once it has stopped setting. */
  readonly depths: Float32Array;
  readonly runny: Float32Array;
  /** The share of it that has set, and the share of that which was stirred into curds. */
  readonly set: number;
  readonly curds: number;
}

const NOTHING = new Float32Array(0);
const shareOf = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

export function measureFilm(piece: Piece, served: Served, { film }: HobTuning): FilmMeasures {
  const { item, faces } = piece;
  const surface = filmOn(item);
  if (surface === undefined) return { depths: NOTHING, runny: NOTHING, set: 0, curds: 0 };
  const words = served.wordsOf(surface);
  const [depths, firm] = [valuesOf(words, 'depth'), valuesOf(words, 'firm')];
  // Serving early hides nothing.
  const owed = noted(item, 'pace') * film.settingLagSeconds;
  const heat = valuesOf(faces[sidesOf(item)[1]]!.words, 'heat');
  const runny = depths.map((depth, texel) =>
    Math.max(0, depth - firm[texel]! - owed * (heat[texel] || 0)),
  );
  const set = shareOf(meanOf([depths]) - meanOf([runny]), meanOf([depths]));
  return { depths, runny, set, curds: shareOf(meanOf([valuesOf(words, 'curd')]), meanOf([firm])) };
}

/** Standard deviation ÷ mean of the depth, over the whole pan. */
export function unevennessOf({ depths }: FilmMeasures): number {
  const inPan = [...depths].filter((depth) => !Number.isNaN(depth));
  return meanOf([depths]) > 0 ? standardDeviation(inPan) / meanOf([depths]) : Infinity;
}

/** 1 for a disc, which of all shapes of its area lies closest about its middle. */
export function roundnessOf({ faces: [front] }: Piece): number {
  const texels = [...front!.browning.keys()].filter(
    (texel) => !Number.isNaN(front!.browning[texel]),
  );
  if (texels.length < 2) return 0;
  const across = standardDeviation(texels.map((texel) => texel % GRID_SIZE));
  const up = standardDeviation(texels.map((texel) => Math.floor(texel / GRID_SIZE)));
  return Math.min(1, texels.length / (2 * Math.PI * (across * across + up * up)));
}
