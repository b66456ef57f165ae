// Each cheese is two foods: a slab, and its shreds.
import { circle, GRID_MIDDLE } from '../../engine/math/geometry.ts';
import type { Ramp, Rgb } from '../../engine/math/ramp.ts';
import { celsius } from '../../heat/core.ts';
import type { FoodRow, Melt, Shreds } from '../../sim/items/food.ts';
import { type FoodFamily, PLAIN } from '../family.ts';
import { rounded } from '../outlines.ts';

interface Cheese {
  readonly name: string;
  /** Raw, and once the fat has come to the top. */
  readonly colours: readonly [Rgb, Rgb];
  readonly melt: Melt;
  /** Fat that pools on it keeps it wet. */
  readonly drying?: number;
  readonly shreds?: Partial<Shreds>;
  /** What its slab has that the others' do not. */
  readonly slab?: Partial<FoodRow>;
}

/** Half of a slab's sides, in its grid's widths. */
export const SLAB = { x: 0.37, y: 0.36 } as const;

const CORNERS = [
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
] as const;
const SLAB_OUTLINE = rounded(
  CORNERS.map(([x, y]) => [GRID_MIDDLE.x + x * SLAB.x, GRID_MIDDLE.y + y * SLAB.y]),
  0,
);
const COARSE = { length: 22, breadth: 3, depth: 0.125, perStroke: 9, enough: 215, smearing: 1 };
const BROWNS: Ramp = [
  [0.36, [238, 166, 56]],
  [0.56, [198, 108, 32]],
  [0.78, [140, 62, 22]],
  [1.05, [74, 36, 20]],
  [1.6, [20, 17, 16]],
];
const BLISTERED = { browning: 0.35 };
const GOLDEN = { browning: 0.5 };

function rowsOf({ name, colours, melt, drying = 0.11, shreds, slab }: Cheese): [string, FoodRow][] {
  const id = name.toLowerCase();
  const grated = `grated_${id}`;
  const whole: FoodRow = {
    ...PLAIN,
    name,
    noun: id,
    kind: 'cheese',
    traits: ['melts'],
    surface: 'cheese',
    tool: 'spatula',
    outlines: [SLAB_OUTLINE],
    width: 1.2,
    room: SLAB,
    material: 'cheese',
    startKelvin: celsius(9),
    thicknessMetres: 0.008,
    timeScale: 9,
    startDryness: 0,
    drying,
    sugar: 4,
    draw: 0.04,
    wetness: 0.3,
    melt,
    ramp: [[0, colours[0]], [0.14, colours[1]], ...BROWNS],
    browned: 'melted and blistered',
    verbs: { grate: {}, roast: BLISTERED },
    becomes: { grate: grated },
    unsuited: { fry: 'it would run all over the pan', grill: 'it would drip through the bars' },
  };
  const warmth = {
    words: [`The ${id} is fridge-cold`, `The ${id} has been left out`],
    shifts: { startKelvin: 5 },
  } as const;
  return [
    [id, { ...whole, qualities: { warmth }, ...slab }],
    [
      grated,
      {
        ...whole,
        name: `Grated ${id}`,
        prepared: true,
        traits: ['melts', 'loose', 'scattered'],
        outlines: [circle(GRID_MIDDLE, 0.47)],
        room: { x: 0.43, y: 0.43 },
        thicknessMetres: 0.003,
        shreds: { ...COARSE, ...shreds },
        verbs: { roast: BLISTERED },
        becomes: {},
      },
    ],
  ];
}

const CHEESES: readonly Cheese[] = [
  {
    name: 'Cheddar',
    colours: [
      [254, 212, 104],
      [255, 206, 84],
    ],
    melt: { fluidity: 1, activation: 130, blistering: 1 },
  },
  {
    name: 'Mozzarella',
    colours: [
      [252, 246, 226],
      [252, 230, 168],
    ],
    melt: { fluidity: 1, activation: 105, blistering: 1.4 },
    shreds: { smearing: 1.2 },
  },
  {
    name: 'Halloumi',
    colours: [
      [250, 247, 236],
      [248, 226, 170],
    ],
    melt: { fluidity: 0.0002, activation: 45, blistering: 0 },
    drying: 0.9,
    shreds: { smearing: 0.3, enough: 330, perStroke: 12 },
    // It keeps its shape, so it is browned on both sides like anything else.
    slab: {
      kind: 'halloumi',
      traits: [],
      surface: 'food',
      width: 0.9,
      thicknessMetres: 0.01,
      startDryness: 0.4,
      drying: 1.1,
      sugar: 0.7,
      browned: 'golden',
      verbs: { grate: {}, fry: GOLDEN, grill: GOLDEN, roast: GOLDEN },
      unsuited: {},
    },
  },
  {
    name: 'Parmesan',
    colours: [
      [246, 226, 166],
      [246, 210, 122],
    ],
    melt: { fluidity: 0.3, activation: 110, blistering: 0.5 },
    drying: 0.16,
    shreds: { length: 15, depth: 0.11, perStroke: 12, enough: 310, smearing: 0.2 },
  },
];

export const FAMILY: FoodFamily = {
  id: 'cheese',
  foods: Object.fromEntries(CHEESES.flatMap(rowsOf)),
};
