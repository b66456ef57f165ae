import { type BufferGeometry, Vector3 } from 'three/webgpu';

import type { Rgb } from '../../../../../engine/math/ramp.ts';
import { type Random, randomStream } from '../../../../../engine/math/random.ts';
import { placed, type Triple } from '../../../../../render/modelling/parts.ts';
import { enamelPlate } from '../enamel.ts';
import { bunting } from '../modelling/bunting.ts';
import type { Facets } from '../modelling/facets.ts';
import { fence, FENCE } from '../modelling/fence.ts';
import { flower, type Flower, type Grass, scatter, tuft } from '../modelling/grasses.ts';
import { broadleaf, clump, type Leaves } from '../modelling/trees.ts';
import type { SiteLook } from '../site-look.ts';
import { house, sauceBottle, wateringCan } from './backyard-props.ts';
import { bakeTurf } from './turf.ts';

const LAWN: Grass = {
  root: [86, 134, 56],
  tip: [158, 192, 88],
  height: 0.5,
  breadth: 0.06,
  blades: 6,
};
const VERGE: Grass = {
  root: [56, 104, 48],
  tip: [170, 196, 92],
  height: 1,
  breadth: 0.08,
  blades: 8,
};
const DAISY: Flower = {
  petals: [255, 255, 250],
  eye: [255, 206, 60],
  height: 0.3,
  radius: 0.09,
  blooms: 1,
};
const SHRUB: Leaves = { dark: [38, 84, 48], light: [128, 176, 76], length: 0.26 };
const APPLE: Leaves = { dark: [44, 92, 54], light: [156, 190, 80], length: 0.5 };
const FAR_TREE: Leaves = { dark: [48, 94, 62], light: [132, 172, 84], length: 1 };
const BORDER: readonly Rgb[] = [
  [244, 120, 156],
  [170, 130, 226],
  [255, 244, 232],
  [250, 190, 60],
];
const FLAGS: readonly Rgb[] = [
  [222, 62, 54],
  [252, 246, 232],
  [62, 126, 196],
  [250, 204, 70],
];
const SHRUB_XS = [-19, -15.5, -11.5, -8.2, -4.6, 4.6, 8.4, 10, 14, 18];

function border(facets: Facets, random: Random): BufferGeometry[] {
  const bed = { x: [-20, 20], z: [FENCE.z + 0.5, FENCE.z + 2] } as const;
  for (const at of scatter(bed, 150, random)) tuft(facets, at, VERGE, random);
  for (const at of scatter(bed, 80, random)) {
    const petals = BORDER[Math.floor(Math.abs(at.x) / 1.7) % BORDER.length]!;
    flower(
      facets,
      at,
      { petals, eye: [255, 226, 150], height: 1.6, radius: 0.13, blooms: 5 },
      random,
    );
  }
  return SHRUB_XS.map((x) => {
    const radius = random.between(0.7, 1.05);
    return clump(facets, new Vector3(x, 0.65 * radius, FENCE.z + 1.2), radius, SHRUB, random);
  });
}

function nextDoor(facets: Facets, random: Random): BufferGeometry[] {
  const tree = (x: number, z: number, height: number, leaves: Leaves): BufferGeometry =>
    broadleaf(facets, new Vector3(x, 0, z), height, leaves, random);
  return [
    tree(12.5, -22, 7.4, APPLE),
    tree(-12.5, -24, 7, APPLE),
    ...[-52, -38, -12, -3, 9, 36, 50].map((x) => tree(x, -78, random.between(5.6, 7.4), FAR_TREE)),
    placed(house([238, 222, 190], [182, 88, 66]), [14.5, 0, -58]),
    placed(house([204, 122, 96], [98, 104, 122]), [-13.5, 0, -64]),
    placed(house([226, 230, 222], [168, 96, 72]), [-42, 0, -60]),
  ];
}

/** A mown lawn late on a summer afternoon, with a cedar fence and the roofs of next door. */
export const BACKYARD: SiteLook = {
  daylight: {
    toSun: new Vector3(-0.62, 0.56, 0.55).normalize(),
    sun: [1.08, 0.9, 0.62],
    sky: [0.47, 0.52, 0.58],
    bounce: [0.42, 0.46, 0.28],
  },
  sky: {
    horizon: [250, 234, 204],
    overhead: [96, 164, 228],
    cloudShade: [232, 208, 204],
    clouds: 20,
    hazeDistance: 420,
  },
  water: null,
  earth: [104, 150, 64],
  planks: [
    [206, 150, 100],
    [194, 136, 90],
    [212, 160, 110],
    [198, 144, 94],
  ],
  napkin: [200, 62, 56],
  plate: enamelPlate([244, 232, 196], [44, 116, 78]),
  canvas: [
    [52, 124, 96],
    [250, 244, 226],
  ],
  litter: [176, 204, 84],
  bakeGround: () =>
    bakeTurf({ dark: [70, 122, 52], light: [146, 184, 78], mown: 0.6, patchy: 0.25 }),

  scenery(facets) {
    const random = randomStream(1, 'backyard');
    const lawn = { x: [-13, 11], z: [-12, 9] } as const;
    for (const at of scatter(lawn, 260, random)) tuft(facets, at, LAWN, random);
    for (const at of scatter(lawn, 90, random)) flower(facets, at, DAISY, random);
    const tops = [-21, -14, -7, 0, 7.5, 14, 21].map((x): Triple => [
      x,
      FENCE.height - 0.2,
      FENCE.z + 0.35,
    ]);
    return [
      fence(-26, 26),
      bunting(facets, tops, { colours: FLAGS, hem: 0 }),
      placed(wateringCan(), [5.9, 0, -10.5], [0, 0.2, 0]),
      ...border(facets, random),
      ...nextDoor(facets, random),
    ];
  },

  tableThings: () => [
    placed(sauceBottle([206, 40, 34]), [3.75, 0, 0.3]),
    placed(sauceBottle([244, 190, 40]), [4.3, 0, 0.75]),
  ],
};
