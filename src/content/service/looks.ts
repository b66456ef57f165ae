// What each customer looks like, by the names of parts. src/ui/service/face/ draws them.
import { randomStream } from '../../engine/math/random.ts';
import { regularCalled, type RegularId } from './regulars.ts';

const JAWS = ['round', 'long', 'square', 'pointed'] as const;
const NOSES = ['button', 'long', 'broad'] as const;
const HAIRCUTS = ['parted', 'crop', 'quiff', 'bald', 'curls', 'bob', 'bun', 'plait'] as const;
const BEARDED_CUTS: readonly string[] = ['parted', 'crop', 'quiff', 'bald'];
const OUTDOOR_HATS = ['trilby', 'bobble', 'beret', 'flatCap'] as const;
const EVERYDAY_CLOTHES = ['jumper', 'stripes', 'shirt', 'dungarees', 'rollNeck'] as const;

export type Jaw = (typeof JAWS)[number];
export type Nose = (typeof NOSES)[number];
export type Haircut = (typeof HAIRCUTS)[number] | 'perm' | 'headscarf';
export type Whiskers = 'moustache' | 'shortBeard' | 'fullBeard';
export type Glasses = 'round' | 'winged' | 'halfMoon';
export type Mark = 'freckles' | 'lines' | 'tired' | 'lashes' | 'earrings' | 'tuningFork';
export type Carried = 'violin' | 'baguette';
export type Reading = 'newspaper' | 'book' | 'music';
export type Hat =
  | (typeof OUTDOOR_HATS)[number]
  | 'cloche'
  | 'skipper'
  | 'postal'
  | 'toque'
  | 'souwester'
  | 'helmet'
  | 'hardHat'
  | 'straw';
export type Clothes =
  | (typeof EVERYDAY_CLOTHES)[number]
  | 'pearls'
  | 'bowTie'
  | 'stethoscope'
  | 'satchel'
  | 'neckerchief'
  | 'oilskin'
  | 'dogCollar';

export interface Look {
  readonly skin: string;
  readonly jaw: Jaw;
  readonly nose: Nose;
  readonly haircut: Haircut;
  /** Of the hair, or of the scarf that covers it. */
  readonly hair: string;
  readonly whiskers?: Whiskers;
  readonly glasses?: Glasses;
  readonly marks: readonly Mark[];
  readonly clothes: Clothes;
  /** The colour of their clothes, and of whatever they have chosen to go with them. */
  readonly cloth: string;
  readonly trim: string;
  /** Worn indoors and out. */
  readonly hat?: Hat;
  /** Put on to leave. */
  readonly outdoorHat?: Hat;
  readonly reads: Reading;
  readonly carries?: Carried;
}

const SKIN = {
  pale: '#fbdcc4',
  pink: '#f6c6ac',
  ruddy: '#eeaa88',
  olive: '#e6bb8a',
  tan: '#d09a68',
  brown: '#b47a4e',
  deep: '#96603e',
};
const HAIR = {
  black: '#3b3038',
  brown: '#74482c',
  ginger: '#d9702e',
  fair: '#e8c26a',
  grey: '#b9b6b4',
  white: '#f4f1ea',
};
const CLOTH = {
  red: '#cf4632',
  rose: '#e48a96',
  mustard: '#e3aa38',
  moss: '#7b9650',
  mint: '#7fb5a3',
  teal: '#2f8f8c',
  sky: '#86b4de',
  navy: '#35507f',
  plum: '#8a4674',
};

export const LOOKS: Readonly<Record<RegularId, Look>> = {
  deidre: {
    skin: SKIN.pale,
    jaw: 'round',
    nose: 'button',
    haircut: 'perm',
    hair: '#cdbfe6',
    glasses: 'winged',
    marks: ['lines', 'earrings'],
    clothes: 'pearls',
    cloth: CLOTH.rose,
    trim: '#ee8a2a',
    outdoorHat: 'cloche',
    reads: 'newspaper',
  },
  okafor: {
    skin: SKIN.deep,
    jaw: 'square',
    nose: 'broad',
    haircut: 'crop',
    hair: HAIR.grey,
    whiskers: 'moustache',
    marks: ['tuningFork'],
    clothes: 'bowTie',
    cloth: CLOTH.moss,
    trim: CLOTH.red,
    outdoorHat: 'trilby',
    reads: 'music',
  },
  bram: {
    skin: SKIN.ruddy,
    jaw: 'square',
    nose: 'broad',
    haircut: 'bald',
    hair: '#b5592b',
    whiskers: 'fullBeard',
    marks: [],
    clothes: 'jumper',
    cloth: CLOTH.navy,
    trim: CLOTH.sky,
    hat: 'skipper',
    reads: 'newspaper',
  },
  noor: {
    skin: SKIN.tan,
    jaw: 'pointed',
    nose: 'long',
    haircut: 'headscarf',
    hair: CLOTH.teal,
    marks: ['tired', 'lashes'],
    clothes: 'stethoscope',
    cloth: CLOTH.sky,
    trim: CLOTH.plum,
    reads: 'book',
  },
  wilf: {
    skin: SKIN.pale,
    jaw: 'pointed',
    nose: 'button',
    haircut: 'quiff',
    hair: HAIR.fair,
    marks: ['freckles'],
    clothes: 'satchel',
    cloth: CLOTH.red,
    trim: CLOTH.navy,
    hat: 'postal',
    reads: 'newspaper',
  },
  odile: {
    skin: SKIN.brown,
    jaw: 'round',
    nose: 'button',
    haircut: 'curls',
    hair: HAIR.black,
    marks: ['earrings', 'lashes'],
    clothes: 'neckerchief',
    cloth: '#f3e6c4',
    trim: CLOTH.red,
    hat: 'toque',
    carries: 'baguette',
    reads: 'newspaper',
  },
  tam: {
    skin: SKIN.pink,
    jaw: 'long',
    nose: 'long',
    haircut: 'plait',
    hair: HAIR.grey,
    marks: ['lines'],
    clothes: 'oilskin',
    cloth: '#f5c531',
    trim: CLOTH.red,
    hat: 'souwester',
    reads: 'book',
  },
  pym: {
    skin: SKIN.pink,
    jaw: 'round',
    nose: 'long',
    haircut: 'bald',
    hair: HAIR.white,
    glasses: 'halfMoon',
    marks: [],
    clothes: 'dogCollar',
    cloth: '#55505e',
    trim: CLOTH.plum,
    outdoorHat: 'straw',
    reads: 'book',
  },
  ilse: {
    skin: SKIN.olive,
    jaw: 'pointed',
    nose: 'button',
    haircut: 'bob',
    hair: HAIR.black,
    marks: ['lashes'],
    clothes: 'rollNeck',
    cloth: CLOTH.plum,
    trim: CLOTH.red,
    outdoorHat: 'beret',
    reads: 'music',
    carries: 'violin',
  },
};

/** Chance would not give a cyclist a helmet. */
const HATS_OF_TRADES: ReadonlyMap<string, Hat> = new Map([
  ['A cyclist', 'helmet'],
  ['A roofer', 'hardHat'],
  ['A surveyor', 'hardHat'],
  ['A plumber', 'flatCap'],
  ['A tourist', 'straw'],
  ['A gardener', 'straw'],
  ['A beekeeper', 'straw'],
  ['A rambler', 'bobble'],
  ['A birdwatcher', 'bobble'],
  ['A potter', 'beret'],
]);

/** Anyone who is not a regular is made up from their name, and so is the same each time. */
export function lookOf(customer: string): Look {
  const regular = regularCalled(customer);
  if (regular) return LOOKS[regular.id];
  const random = randomStream(1, `look of ${customer}`);
  const haircut = random.pick(HAIRCUTS);
  const cloth = random.pick(Object.values(CLOTH));
  const mayHaveWhiskers = BEARDED_CUTS.includes(haircut);
  return {
    skin: random.pick(Object.values(SKIN)),
    jaw: random.pick(JAWS),
    nose: random.pick(NOSES),
    haircut,
    hair: random.pick([HAIR.black, HAIR.brown, ...Object.values(HAIR)]),
    whiskers: mayHaveWhiskers ? random.pick(['moustache', 'shortBeard', undefined]) : undefined,
    glasses: random.pick(['round', undefined, undefined]),
    marks: random.pick<Mark[]>([[], ['freckles'], mayHaveWhiskers ? [] : ['lashes', 'earrings']]),
    clothes: random.pick(EVERYDAY_CLOTHES),
    cloth,
    trim: random.pick(Object.values(CLOTH).filter((colour) => colour !== cloth)),
    hat: HATS_OF_TRADES.get(customer),
    outdoorHat: random.pick(OUTDOOR_HATS),
    reads: random.pick(['newspaper', 'book']),
  };
}
