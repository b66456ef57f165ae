import { idsOf } from '../ids.ts';
import { AMOUNT_MAX, AMOUNT_ONE } from '../math/fixed.ts';
import type { Point } from '../math/geometry.ts';

export const GRID_SIZE = 128;
export const TEXELS = GRID_SIZE * GRID_SIZE;

/** Surfaces lie side by side as tiles. 32 × 32 of them fill the 4,096 texels that every GPU allows. */
export const TILES_ACROSS = 32;
export const MAX_SURFACES = TILES_ACROSS * TILES_ACROSS;

/** Every surface has these layers, in this order, named as food uses them. Each holds amounts up to `max`. */
export const FIELDS = {
  mask: { max: AMOUNT_ONE, about: 'Depth inside the outline, in grid widths; 0 is outside' },
  heat: { max: AMOUNT_MAX, about: "Share of the source's output that arrives here" },
  dryness: { max: AMOUNT_ONE, about: '0 wet, 1 dry' },
  browning: { max: AMOUNT_MAX, about: '0 raw, 0.5 golden, char from 0.9' },
  spread: { max: AMOUNT_MAX, about: 'Thickness of what is spread on top' },
  damage: { max: AMOUNT_ONE, about: '0 whole, 1 torn through' },
  soaked: { max: AMOUNT_MAX, about: 'Thickness of the spread that has melted into the crumb' },
} as const;

type LayerName = keyof typeof FIELDS;
export const FIELD_NAMES = Object.keys(FIELDS) as LayerName[];
export const FIELD_COUNT = FIELD_NAMES.length;
export const SURFACE_WORDS = FIELD_COUNT * TEXELS;

/** The fields of surfaces that are not food, each with the layer that holds it. */
const OTHER_FIELDS = {
  melt: { layer: 'dryness', about: '0 grains, 1 molten' },
  blister: { layer: 'damage', about: '0 flat, 1 lifted by steam' },
  wear: { layer: 'damage', about: '0 whole, 0.5 through the skin, 1 deep in the pith' },
  zone: { layer: 'heat', about: 'How much of the depth of the coals is glowing' },
  depth: { layer: 'spread', about: 'How deep the coals lie, or a film' },
  bitterness: { layer: 'damage', about: '0 none, 1 acrid' },
  ash: { layer: 'soaked', about: '0 none, 1 a whole flake' },
  juice: { layer: 'spread', about: 'How deep the juice stands in a cut fruit' },
  pith: { layer: 'damage', about: '0 whole, 1 scraped down to the skin' },
  piece: { layer: 'damage', about: 'The number of the piece that it is in' },
  flesh: { layer: 'dryness', about: 'The mass that is still in the food' },
  spill: { layer: 'spread', about: 'The mass of juice or crumbs' },
  cling: { layer: 'heat', about: 'How much juice the wood holds on to' },
  running: { layer: 'browning', about: 'The spill, between two steps' },
  wiped: { layer: 'soaked', about: 'The mass that a cloth has taken' },
  ledger: { layer: 'spread', about: 'Three words: the load on a blade, and its waste' },
  firm: { layer: 'damage', about: 'How much of the depth of a film has set' },
  midflow: { layer: 'soaked', about: 'The depth of a film between the halves of a step' },
  curd: { layer: 'browning', about: 'How much of what has set has been stirred off the pan' },
  streak: { layer: 'spread', about: '0 blended, 1 as it went in' },
  spilt: { layer: 'heat', about: 'One word: what was poured and found no room' },
} as const;

export type FieldName = LayerName | keyof typeof OTHER_FIELDS;

interface Kind {
  readonly fields: readonly FieldName[];
  /** What the display holds first and second. */
  readonly shows: readonly [FieldName, FieldName];
}

const kind = (fields: Kind['fields'], ...shows: Kind['shows']): Kind => ({ fields, shows });

/** A surface's kind says which fields it has, so that a field means one thing. */
export const SURFACE_KINDS = {
  food: kind(FIELD_NAMES, 'browning', 'soaked'),
  sugar: kind(['mask', 'heat', 'melt', 'browning'], 'browning', 'melt'),
  cheese: kind(['mask', 'heat', 'dryness', 'browning', 'blister'], 'browning', 'blister'),
  /** The skin of a fruit that is being zested, unrolled. */
  peel: kind(['mask', 'wear'], 'wear', 'mask'),
  /** A spread over another, or one that has run off. */
  coat: kind(['mask', 'spread'], 'spread', 'mask'),
  stain: kind(['mask', 'bitterness', 'ash'], 'bitterness', 'ash'),
  /** The heat that a source gives. */
  pattern: kind(['heat'], 'heat', 'heat'),
  bed: kind(['mask', 'zone', 'depth'], 'zone', 'depth'),
  /** The cut face of a fruit that is being juiced. */
  pulp: kind(['mask', 'juice', 'pith'], 'juice', 'pith'),
  /** How a food has been cut up, and what that has left on the wood under it. */
  pieces: kind(['mask', 'piece', 'flesh'], 'flesh', 'mask'),
  spill: kind(['mask', 'spill', 'cling', 'running', 'wiped'], 'spill', 'wiped'),
  blade: kind(['mask', 'ledger'], 'mask', 'mask'),
  /** Something that flows. Its mask is the ground that it can run over. */
  film: kind(['mask', 'depth', 'firm', 'curd', 'midflow', 'spilt'], 'mask', 'browning'),
  /** What is being whisked. */
  mixture: kind(['mask', 'streak', 'midflow'], 'streak', 'mask'),
};

export type SurfaceKind = keyof typeof SURFACE_KINDS;

/** The field that heat must fill before a surface of this kind will brown. */
export function drynessOf(surface: SurfaceKind): FieldName {
  return surface === 'sugar' ? 'melt' : 'dryness';
}

function isLayer(field: FieldName): field is LayerName {
  return field in FIELDS;
}

export function describeField(field: FieldName): { readonly max: number; readonly about: string } {
  return isLayer(field)
    ? FIELDS[field]
    : { ...FIELDS[OTHER_FIELDS[field].layer], ...OTHER_FIELDS[field] };
}

export function layerOf(field: FieldName): number {
  return FIELD_NAMES.indexOf(isLayer(field) ? field : OTHER_FIELDS[field].layer);
}

export const BROWNING = layerOf('browning');
export const SPREAD = layerOf('spread');

/** The display texture holds two fields of a job's choosing, then spread and damage. */
export const DISPLAY_CHANNELS = 4;

/** An outline reaches the `shape` kernel as depths on a lattice with this many texels to a cell. */
const OUTLINE_CELL_TEXELS = 4;
export const OUTLINE_POINTS_ACROSS = GRID_SIZE / OUTLINE_CELL_TEXELS + 1;

/** A glance is this many cells each way. */
export const GLANCE_CELLS_ACROSS = 16;
/** A glance's value for a cell that is mostly off the food. No reading is this large. */
export const GLANCE_EMPTY = 0x10000;

/** One item is cut into no more than this. */
export const MOST_PIECES = 64;

/** A blade's ledger is these columns of the bottom row of its surface's spread. */
export const LEDGER = { LOAD: 0, WASTE_LOW: 1, WASTE_HIGH: 2 } as const;

/** All the fields of one surface: field by field, then row by row from the bottom. */
export type SurfaceWords = Uint32Array<ArrayBuffer>;

export function fieldOf(surface: SurfaceWords, field: FieldName): Uint32Array {
  return surface.subarray(layerOf(field) * TEXELS, (layerOf(field) + 1) * TEXELS);
}

export function tileOrigin(surface: number): Point {
  return {
    x: (surface % TILES_ACROSS) * GRID_SIZE,
    y: Math.floor(surface / TILES_ACROSS) * GRID_SIZE,
  };
}

export function atlasSize(capacity: number): { width: number; height: number } {
  return {
    width: Math.min(capacity, TILES_ACROSS) * GRID_SIZE,
    height: Math.ceil(capacity / TILES_ACROSS) * GRID_SIZE,
  };
}

/** What a shader gets from `#include "layout"`, so that no number above is written twice. */
export const SHADER_CONSTANTS: Readonly<Record<string, number>> = {
  GRID_SIZE,
  TILES_ACROSS,
  FIELD_COUNT,
  OUTLINE_CELL_TEXELS,
  OUTLINE_POINTS_ACROSS,
  GLANCE_CELLS_ACROSS,
  GLANCE_EMPTY,
  MOST_PIECES,
  ...LEDGER,
  ...Object.fromEntries(
    [...FIELD_NAMES, ...idsOf(OTHER_FIELDS)].map((field) => [field.toUpperCase(), layerOf(field)]),
  ),
};
