import { type BufferGeometry, type DataTexture, Vector3 } from 'three/webgpu';

import type { Rgb } from '../../../../../engine/math/ramp.ts';
import { type Random, randomStream } from '../../../../../engine/math/random.ts';
import { clamp } from '../../../../../engine/math/scalar.ts';
import { bakePattern, blendInto } from '../../../../../render/baking/bake-texture.ts';
import { noise } from '../../../../../render/baking/noise.ts';
import { blend } from '../../../../../render/modelling/blend.ts';
import { placed, type Triple } from '../../../../../render/modelling/parts.ts';
import { enamelPlate } from '../enamel.ts';
import { bunting } from '../modelling/bunting.ts';
import type { Facets } from '../modelling/facets.ts';
import { type Grass, scatter, tuft } from '../modelling/grasses.ts';
import { boulder, type Peak, range } from '../modelling/rocks.ts';
import type { SiteLook } from '../site-look.ts';
import { bucket, lighthouse, parasol, sailingBoat, sandcastle, starfish } from './beach-props.ts';

const SAND_PIXELS = 512;
const SAND: Rgb = [240, 218, 172];
const MARRAM: Grass = {
  root: [112, 138, 84],
  tip: [206, 210, 140],
  height: 1.5,
  breadth: 0.05,
  blades: 20,
};
const FLAGS: readonly Rgb[] = [
  [226, 66, 58],
  [252, 250, 244],
  [250, 200, 60],
];
const FLAG_POLES: readonly Triple[] = [
  [-18, 2.4, -13],
  [-10, 2.3, -12],
  [-2.5, 2.3, -12],
];
const HEADLAND: readonly Peak[] = [
  [34, 3.4, 14],
  [52, 5.6, 26],
  [84, 8, 40],
  [130, 9, 50],
];

/** Ripples that the wind has combed across the beach, and its grains. */
function bakeSand(): DataTexture {
  const random = randomStream(1, 'sand');
  const drift = noise(SAND_PIXELS, [5, 4], 2, random);
  const grains = noise(SAND_PIXELS, [256, 256], 1, random);
  const hollows = noise(SAND_PIXELS, [7, 7], 3, random);
  return bakePattern(SAND_PIXELS, (texel, x, y) => {
    const ripple = ((13 * y + 5 * x) / SAND_PIXELS + 1.1 * drift.at(x, y) + 9) % 1;
    const slope = Math.sin(2 * Math.PI * ripple ** 1.6) * (0.6 + 0.4 * hollows.at(y, x));
    const share = 0.62 + 0.2 * slope + 0.1 * hollows.at(x, y) + 0.13 * grains.at(x, y);
    blendInto(texel, [206, 176, 130], [246, 228, 186], clamp(share, 0, 1));
  });
}

function coast(facets: Facets, random: Random): BufferGeometry[] {
  const colourAt = (height: number, chance: number): Rgb =>
    height + 0.4 * chance > 1.9 ? blend([104, 152, 84], [138, 172, 92], chance) : [206, 192, 168];
  range(
    facets,
    { z: -150, depth: 22, peaks: HEADLAND, cell: 1.6, ruggedness: 0.14, colourAt },
    random,
  );
  const reef = scatter({ x: [-19, -9], z: [-27, -22] }, 6, random).map((at) => {
    const size = random.between(0.5, 1.2);
    return boulder(at.toArray(), [1.5 * size, size, size], [132, 122, 116], random);
  });
  return [
    ...reef,
    placed(lighthouse(), [35, 2.4, -147]),
    placed(sailingBoat(), [10, 0, -105], [0, 0, -0.08]),
    placed(sailingBoat(), [-42, 0, -190], [0, 0, -0.08]),
  ];
}

/** Pale sand at noon, with surf, a headland and a lighthouse. */
export const BEACH: SiteLook = {
  daylight: {
    toSun: new Vector3(-0.48, 0.74, 0.47).normalize(),
    sun: [0.78, 0.72, 0.58],
    sky: [0.5, 0.55, 0.63],
    bounce: [0.66, 0.57, 0.44],
  },
  sky: {
    horizon: [216, 238, 246],
    overhead: [62, 150, 230],
    cloudShade: [204, 220, 238],
    clouds: 15,
    hazeDistance: 2400,
  },
  water: { shoreZ: -21, shallows: [92, 216, 204], deeps: [16, 104, 172], surf: 1 },
  earth: SAND,
  planks: [
    [112, 166, 178],
    [214, 210, 196],
    [124, 174, 184],
    [206, 202, 190],
  ],
  napkin: [232, 150, 50],
  plate: enamelPlate([242, 244, 242], [28, 54, 128]),
  canvas: [
    [226, 66, 58],
    [252, 246, 232],
    [52, 116, 190],
    [250, 204, 70],
  ],
  litter: [255, 246, 220],
  bakeGround: bakeSand,

  scenery(facets) {
    const random = randomStream(1, 'beach');
    const dunes = [
      ...scatter({ x: [-15, -5], z: [-13, 9] }, 34, random),
      ...scatter({ x: [-4, 12], z: [-9, -4] }, 14, random),
      ...scatter({ x: [-5, 12], z: [5, 11] }, 12, random),
    ];
    for (const at of dunes) tuft(facets, at, MARRAM, random);
    const pebbles = scatter({ x: [-14, 14], z: [-19, 10] }, 16, random).map((at) =>
      boulder(at.toArray(), [0.26, 0.14, 0.2], [214, 204, 196], random),
    );
    return [
      bunting(facets, FLAG_POLES, { colours: FLAGS, hem: 0 }),
      placed(parasol(), [8.6, 0, -15], [0.12, 0, 0.14]),
      placed(sandcastle(SAND), [4.6, 0, -15.5]),
      ...coast(facets, random),
      ...pebbles,
    ];
  },

  tableThings: () => [
    placed(bucket(), [4.3, 0, 0.1]),
    placed(starfish(), [3.95, 0, 3.3], [0, 0.4, 0]),
  ],
};
