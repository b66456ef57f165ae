// What can be chosen between two mornings. Each changes the kitchen or the orders, and none touches a mark.
import type { Day } from '../../recipe/day.ts';
import type { DishId } from './menu.ts';

export const CHOICE_KINDS = ['dish', 'gear', 'trouble'] as const;

export interface Choice {
  readonly id: string;
  readonly kind: (typeof CHOICE_KINDS)[number];
  readonly name: string;
  readonly blurb: string;
  /** In pounds: what it costs once, and what it brings in every morning from then on. */
  readonly price?: number;
  readonly pays?: number;
  /** It is offered only after one of these, and never after one of those. */
  readonly needs?: readonly string[];
  readonly excludes?: readonly string[];
  /** What it changes in the day file. */
  readonly kitchen?: Partial<Pick<Day, 'gear' | 'fittings' | 'place'>>;
  /** A dish goes on the menu, and brings one more customer each morning, who orders it. */
  readonly dish?: DishId;
  /** By the id of a food or a spread: what every ticket has in its place. */
  readonly swaps?: Readonly<Record<string, string>>;
  /** The orders of more customers, who all come in at once. */
  readonly party?: readonly DishId[];
  /** The share of their patience that customers keep. */
  readonly patience?: number;
}

const dish = (id: DishId, name: string, blurb: string): Choice => ({
  id,
  kind: 'dish',
  name,
  blurb,
  dish: id,
});

export const CHOICES: readonly Choice[] = [
  dish(
    'fried_egg',
    'Fried eggs',
    'An egg can be left for a moment, and not for two. Ilse the violinist will hear of it.',
  ),
  dish('scrambled_egg', 'Scrambled egg', 'It has to be stirred, so it wants the pan and a hand.'),
  dish('sausages', 'Sausages', 'They keep the pan for a long time, and their heat for longer.'),
  dish(
    'bacon_butty',
    'Bacon on buttered toast',
    'The toaster, the pan and the knife, all for one plate.',
  ),
  dish(
    'fried_tomato',
    'Fried tomato on toast',
    'It is sliced to order, with a saw, so the board comes out.',
  ),
  dish('honey_brioche', 'Honey on brioche', 'Brioche is quick to toast, and quicker to burn.'),
  dish(
    'steak',
    'A breakfast steak',
    'Basted in butter, which is still in the pan for whatever comes next.',
  ),
  dish('pancake', 'Pancakes', 'Pour, wait for the bubbles, and flip. The waiting is yours to use.'),

  {
    id: 'four_slots',
    kind: 'gear',
    name: 'A four-slot toaster',
    blurb: 'A slice for every ticket at once, and each pops by itself.',
    price: 10,
    kitchen: { fittings: ['four_slots'] },
  },
  {
    id: 'second_burner',
    kind: 'gear',
    name: 'A second burner',
    blurb: 'With a pan and a dial of its own.',
    price: 5,
    kitchen: { fittings: ['second_burner'] },
  },
  {
    id: 'warming_drawer',
    kind: 'gear',
    name: 'A warming drawer',
    blurb: 'Plates that are waiting stay hot, and so does toast that is waiting for its butter.',
    price: 6,
    kitchen: { fittings: ['warming_drawer'] },
  },
  {
    id: 'butter_dish',
    kind: 'gear',
    name: 'A butter dish',
    blurb: 'The butter is always soft, wherever it was kept, and goes on toast that has cooled.',
    price: 2,
    swaps: { bench_butter: 'soft_butter', fridge_butter: 'soft_butter' },
  },
  {
    id: 'sharp_knife',
    kind: 'gear',
    name: 'A sharp knife',
    blurb: 'It goes through at the board with no sawing.',
    price: 2,
    kitchen: { fittings: ['sharp_knife'] },
    needs: ['fried_tomato'],
  },
  {
    id: 'palette_knife',
    kind: 'gear',
    name: 'A palette knife',
    blurb: 'Wide and gentle. Fewer strokes, fewer dips.',
    price: 8,
    kitchen: { gear: { knife: 'palette_knife' } },
    excludes: ['cold_larder'],
  },
  {
    id: 'quartz_toaster',
    kind: 'gear',
    name: 'Quartz tubes',
    blurb: 'The toaster is hot at once, and leaves fewer stripes.',
    price: 2,
    kitchen: { gear: { toaster: 'quartz_toaster' } },
    excludes: ['borrowed_toaster'],
  },

  {
    id: 'draught',
    kind: 'trouble',
    name: 'A draught',
    blurb: 'The door is propped open for passing trade. Plates cool sooner, and the flame leans.',
    pays: 22,
    kitchen: { place: 'draughty' },
    excludes: ['market_stall'],
  },
  {
    id: 'failing_coil',
    kind: 'trouble',
    name: 'A failing coil',
    blurb:
      'The landlord takes the gas hob, and some of the rent off. The coil is slow, and hot in one spot.',
    pays: 6,
    kitchen: { gear: { hob: 'cheap_electric' } },
  },
  {
    id: 'market_stall',
    kind: 'trouble',
    name: 'A market stall',
    blurb: 'The whole kitchen goes out into the square, in a cold wind.',
    pays: 11,
    kitchen: { place: 'market' },
    excludes: ['draught'],
  },
  {
    id: 'borrowed_toaster',
    kind: 'trouble',
    name: 'A borrowed toaster',
    blurb: 'Yours is hired out. This one has no glass, and is hot at one end.',
    pays: 20,
    kitchen: { gear: { toaster: 'cheap_toaster' } },
    excludes: ['quartz_toaster'],
  },
  {
    id: 'cold_larder',
    kind: 'trouble',
    name: 'Butter from the fridge',
    blurb: 'The dairy pays you to keep it properly. It spreads only on toast that is hot.',
    pays: 3,
    swaps: { bench_butter: 'fridge_butter' },
    excludes: ['butter_dish', 'palette_knife'],
  },
  {
    id: 'freezer_bread',
    kind: 'trouble',
    name: 'Bread from the freezer',
    blurb: 'It is cheaper by the hundred. Every white slice has to thaw first.',
    pays: 10,
    swaps: { white: 'frozen' },
  },
  {
    id: 'coach_party',
    kind: 'trouble',
    name: 'The coach stop',
    blurb: 'Three more customers each morning, at the worst moment, and all for sausages.',
    pays: 4,
    party: ['sausages_and_toast', 'sausages_and_toast', 'sausages_and_toast'],
  },
  {
    id: 'early_train',
    kind: 'trouble',
    name: 'The early train',
    blurb: 'The railway lists you as its buffet. Nobody can wait as long.',
    pays: 7,
    patience: 0.85,
  },
];
