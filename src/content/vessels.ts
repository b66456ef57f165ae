import type { Medium, Vessel } from '../kitchen/hob/setup.ts';

const FLAT = { rimLoss: 0.05, tilt: 0, breathes: false };

export const VESSELS = {
  cast_iron: {
    ...FLAT,
    name: 'Cast iron pan',
    material: 'castIron',
    ferrous: true,
    kilograms: 2.4,
    wall: 4.5,
  },
  carbon_steel: {
    ...FLAT,
    name: 'Carbon steel pan',
    material: 'steel',
    ferrous: true,
    kilograms: 1.5,
    wall: 4,
  },
  thin_aluminium: {
    ...FLAT,
    name: 'Aluminium pan',
    material: 'aluminium',
    ferrous: false,
    kilograms: 0.35,
    wall: 4,
    tilt: 0.04,
  },
  wok: {
    ...FLAT,
    name: 'Wok',
    material: 'steel',
    ferrous: true,
    kilograms: 1.1,
    wall: 9,
    rimLoss: 0.45,
    breathes: true,
  },
  saucepan: {
    ...FLAT,
    name: 'Saucepan',
    material: 'stainless',
    ferrous: true,
    kilograms: 1,
    wall: 10,
  },
  camp_pot: {
    ...FLAT,
    name: 'Camp pot',
    material: 'aluminium',
    ferrous: false,
    kilograms: 0.2,
    wall: 8,
    tilt: 0.08,
    rimLoss: 0.2,
  },
  trivet: {
    ...FLAT,
    name: 'Trivet',
    material: 'castIron',
    ferrous: true,
    kilograms: 0.6,
    wall: 0,
    rimLoss: 0.25,
  },
} satisfies Record<string, Vessel>;

export const MEDIA = {
  contact: {
    name: 'A dry pan',
    liquid: null,
    kilograms: 0,
    depth: 0,
    upperShare: 0.18,
    h: 85,
    greasiness: 0,
  },
  water: {
    name: 'Water',
    liquid: 'water',
    kilograms: 1.2,
    depth: 6,
    upperShare: 1,
    h: 900,
    greasiness: 0,
  },
  oil: {
    name: 'Oil',
    liquid: 'canolaOil',
    kilograms: 1,
    depth: 5,
    upperShare: 1,
    h: 60,
    greasiness: 0.0011,
  },
} satisfies Record<string, Medium>;
