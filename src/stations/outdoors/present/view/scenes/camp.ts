import { type BufferGeometry, Vector3 } from 'three/webgpu';

import type { Rgb } from '../../../../../engine/math/ramp.ts';
import { type Random, randomStream } from '../../../../../engine/math/random.ts';
import { smooth } from '../../../../../render/easing.ts';
import { blend } from '../../../../../render/modelling/blend.ts';
import { placed, type Triple } from '../../../../../render/modelling/parts.ts';
import { enamelPlate } from '../enamel.ts';
import { bunting } from '../modelling/bunting.ts';
import type { Facets } from '../modelling/facets.ts';
import { flower, type Flower, type Grass, scatter, tuft } from '../modelling/grasses.ts';
import { boulder, type Peak, range } from '../modelling/rocks.ts';
import { pine } from '../modelling/trees.ts';
import type { SiteLook } from '../site-look.ts';
import { enamelMug, lantern, tent } from './camp-props.ts';
import { bakeTurf } from './turf.ts';

const SHORE_Z = -36;
const TUSSOCK: Grass = {
  root: [92, 118, 62],
  tip: [212, 204, 122],
  height: 0.85,
  breadth: 0.065,
  blades: 8,
};
const ALPINES: readonly Flower[] = [
  { petals: [110, 120, 232], eye: [240, 240, 255], height: 0.6, radius: 0.11, blooms: 1 },
  { petals: [255, 214, 64], eye: [226, 140, 30], height: 0.7, radius: 0.1, blooms: 1 },
];
const FLAGS: readonly Rgb[] = [
  [52, 106, 200],
  [250, 248, 240],
  [214, 54, 48],
  [54, 150, 92],
  [250, 206, 60],
];
const FLAG_POLES: readonly Triple[] = [
  [-17, 2.9, -17],
  [-9, 2.7, -15],
  [-1.5, 2.8, -14],
  [4.4, 2.6, -15.5],
];
const GRANITE: Rgb = [164, 160, 156];
const FOREST: Rgb = [44, 88, 72];
const PEAKS: readonly Peak[] = [
  [-112, 15, 34],
  [-76, 13, 30],
  [-44, 15.5, 28],
  [-17, 12.5, 22],
  [16, 16.5, 27],
  [40, 12, 22],
  [66, 15, 30],
  [108, 14, 36],
];
const FOOTHILLS: readonly Peak[] = [
  [-74, 5, 40],
  [-28, 3.4, 30],
  [8, 1.6, 24],
  [50, 4.4, 34],
  [88, 5, 30],
];
/** Where each stands, and its height. */
const PINES: readonly Triple[] = [
  [-21, 7.5, -24],
  [-15.5, 6.4, -28],
  [-11.5, 5, -30],
  [13, 6.8, -25],
  [16.5, 5.4, -31],
  [19.5, 7.8, -26],
  [24, 6, -30],
];

function mountains(facets: Facets, random: Random): void {
  const alp = (height: number, chance: number): Rgb => {
    if (height + 1.4 * chance > 7.4) return [250, 252, 255];
    return blend([86, 120, 92], [128, 126, 142], smooth(height + chance, 1.5, 4));
  };
  const wooded = (_height: number, chance: number): Rgb =>
    blend(FOREST, [84, 126, 80], 0.4 + 0.3 * chance);
  range(
    facets,
    { z: -165, depth: 42, peaks: PEAKS, cell: 1.7, ruggedness: 0.2, colourAt: alp },
    random,
  );
  range(
    facets,
    { z: -116, depth: 18, peaks: FOOTHILLS, cell: 2.2, ruggedness: 0.15, colourAt: wooded },
    random,
  );
}

function woods(facets: Facets, random: Random): BufferGeometry[] {
  const farShore = scatter({ x: [-62, 62], z: [-101, -97] }, 110, random);
  for (const at of farShore) pine(facets, at, random.between(1.2, 2.3), 2, random);
  return PINES.map(([x, height, z]) => pine(facets, new Vector3(x, 0, z), height, 8, random));
}

/** A meadow above a lake on a cold, clear morning, under snow. */
export const CAMP: SiteLook = {
  daylight: {
    toSun: new Vector3(-0.74, 0.54, 0.42).normalize(),
    sun: [1.04, 0.94, 0.78],
    sky: [0.43, 0.5, 0.65],
    bounce: [0.4, 0.4, 0.36],
  },
  sky: {
    horizon: [196, 220, 244],
    overhead: [44, 108, 208],
    cloudShade: [196, 208, 234],
    clouds: 9,
    hazeDistance: 620,
  },
  water: { shoreZ: SHORE_Z, shallows: [110, 200, 196], deeps: [34, 124, 164], surf: 0 },
  earth: [128, 142, 82],
  planks: [
    [162, 128, 98],
    [146, 114, 88],
    [170, 138, 108],
    [152, 122, 96],
  ],
  napkin: [54, 112, 84],
  plate: enamelPlate([74, 122, 176], [26, 30, 44]),
  canvas: [
    [232, 112, 44],
    [250, 196, 96],
  ],
  litter: [232, 204, 110],
  bakeGround: () => bakeTurf({ dark: [84, 120, 62], light: [178, 178, 100], mown: 0, patchy: 0.8 }),

  scenery(facets) {
    const random = randomStream(1, 'camp');
    const meadow = { x: [-16, 16], z: [-27, 10] } as const;
    for (const at of scatter(meadow, 380, random)) tuft(facets, at, TUSSOCK, random);
    for (const at of scatter(meadow, 170, random)) flower(facets, at, random.pick(ALPINES), random);
    mountains(facets, random);
    const shore = scatter({ x: [-26, 26], z: [SHORE_Z, SHORE_Z + 4] }, 12, random);
    const rocks = [...scatter(meadow, 14, random), ...shore].map((at) => {
      const size = random.between(0.35, 0.9);
      return boulder(at.toArray(), [1.4 * size, size, size], GRANITE, random);
    });
    return [
      placed(tent(), [7.6, 0, -21], [0, -0.75, 0]),
      bunting(facets, FLAG_POLES, { colours: FLAGS, hem: 1 }),
      ...woods(facets, random),
      ...rocks,
    ];
  },

  tableThings: () => [
    placed(lantern(), [4.35, 0, 0.1]),
    placed(enamelMug(), [4, 0, 3.4], [0, -0.5, 0]),
  ],
};
