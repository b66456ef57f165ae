import { type BufferGeometry, Vector3 } from 'three/webgpu';

import type { Rgb } from '../../../../../engine/math/ramp.ts';
import { type Random, randomStream } from '../../../../../engine/math/random.ts';
import { placed } from '../../../../../render/modelling/parts.ts';
import { enamelPlate } from '../enamel.ts';
import type { Facets } from '../modelling/facets.ts';
import type { SiteLook } from '../site-look.ts';
import { bakeCobbles } from './cobbles.ts';
import { CANVAS_WHITE, coinTin, flask, houseFront, lampPost, stall } from './market-props.ts';

const RED: Rgb = [204, 52, 50];
const DYES: readonly Rgb[] = [[44, 126, 92], [52, 104, 176], [236, 176, 48], RED];
const PRODUCE: readonly Rgb[] = [
  [214, 52, 40],
  [120, 176, 66],
  [246, 150, 36],
  [126, 60, 120],
  [244, 214, 80],
];
const RENDERS: readonly Rgb[] = [
  [238, 220, 184],
  [192, 114, 90],
  [178, 202, 212],
  [232, 186, 176],
  [238, 234, 224],
  [222, 186, 112],
  [170, 190, 160],
];
const SHOP_PAINTS: readonly Rgb[] = [
  [40, 84, 72],
  [118, 40, 46],
  [44, 62, 104],
];
/** Both run well past the ends of the longest table. */
const STALLS = { from: -31, count: 9, pitch: 6.6, z: -18.5 } as const;
const TERRACE = { from: -64, to: 52, z: -52 } as const;

const inTurn = <Each>(all: readonly Each[], index: number): Each => all[index % all.length]!;

function neighbours(facets: Facets, random: Random): BufferGeometry[] {
  return Array.from({ length: STALLS.count }, (_, index) => {
    const x = STALLS.from + index * STALLS.pitch;
    const foot = new Vector3(x, 0, STALLS.z + random.between(-1, 1));
    const wares = [0, 1, 2, 3].map((crate) => inTurn(PRODUCE, 2 * index + crate));
    const lamp =
      index % 2 === 0 ? [placed(lampPost(), [x + STALLS.pitch / 2, 0, STALLS.z - 6])] : [];
    return [stall(facets, foot, inTurn(DYES, index), wares), ...lamp];
  }).flat();
}

function terrace(random: Random): BufferGeometry[] {
  const houses: BufferGeometry[] = [];
  for (let left: number = TERRACE.from; left < TERRACE.to;) {
    const index = houses.length;
    const width = random.between(4.2, 5.6);
    const storeys = index % 3 === 1 ? 3 : 2;
    const front = houseFront(
      width,
      storeys,
      inTurn(RENDERS, index),
      inTurn(SHOP_PAINTS, index),
      index % 2 === 0,
      random,
    );
    houses.push(placed(front, [left + width / 2, 0, TERRACE.z + random.between(-0.3, 0.3)]));
    left += width;
  }
  return houses;
}

/** A cobbled square early on a cold morning, with a low pale sun and the shops' lamps still lit. */
export const MARKET: SiteLook = {
  daylight: {
    toSun: new Vector3(-0.68, 0.48, 0.55).normalize(),
    sun: [0.98, 0.9, 0.74],
    sky: [0.5, 0.56, 0.66],
    bounce: [0.4, 0.41, 0.45],
  },
  sky: {
    horizon: [230, 230, 236],
    overhead: [140, 178, 220],
    cloudShade: [206, 206, 222],
    clouds: 12,
    hazeDistance: 190,
  },
  water: null,
  earth: [150, 148, 150],
  planks: [
    [206, 178, 142],
    [194, 166, 132],
    [212, 186, 150],
    [198, 172, 140],
  ],
  napkin: RED,
  plate: enamelPlate([244, 242, 234], [44, 76, 150]),
  canvas: [RED, CANVAS_WHITE],
  awning: [RED, CANVAS_WHITE],
  litter: [214, 146, 58],
  bakeGround: bakeCobbles,

  scenery(facets) {
    const random = randomStream(1, 'market');
    return [...neighbours(facets, random), ...terrace(random)];
  },

  tableThings: () => [placed(flask(), [4.3, 0, 0.2]), placed(coinTin(), [3.9, 0, 1.1])],
};
