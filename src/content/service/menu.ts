// What a morning's customers can order.
import type { Ticket } from '../../recipe/day.ts';

export interface MenuDish extends Pick<Ticket, 'title' | 'items' | 'steps' | 'hot'> {
  /** How long its customer will wait on an ordinary morning, in seconds. */
  readonly patience: number;
  /** In pounds, on top of the grade's tip. */
  readonly bonus?: number;
  /** The shades that its toast is asked for in. */
  readonly brownings?: readonly number[];
}

export const TOAST = { do: 'toast', item: 'toast', browning: 0.5 };
export const BUTTER = { do: 'spread', item: 'toast', with: 'bench_butter' };
/** In °C. Nobody expects toast to be as hot after it has been spread. */
export const SPREAD_HOT = 40;
const WHITE = { toast: 'white' };
const SHADES = [0.42, 0.5, 0.58];
const onToast = (item: string): Ticket['steps'][number] => ({
  do: 'place',
  item,
  on: 'toast',
});

export const MENU = {
  buttered_toast: {
    title: 'Buttered toast',
    items: WHITE,
    steps: [TOAST, BUTTER],
    patience: 62,
    hot: SPREAD_HOT,
    brownings: SHADES,
  },
  toast_and_jam: {
    title: 'Toast and jam',
    items: { toast: 'wholemeal' },
    steps: [TOAST, { ...BUTTER, with: 'jam' }],
    patience: 62,
    hot: SPREAD_HOT,
  },
  bacon: {
    title: 'Bacon',
    items: { rasher: 'bacon' },
    steps: [{ do: 'fry', item: 'rasher' }],
    patience: 52,
  },
  bacon_on_toast: {
    title: 'Bacon on toast',
    items: { ...WHITE, rasher: 'bacon' },
    steps: [{ do: 'fry', item: 'rasher' }, TOAST, onToast('rasher')],
    patience: 66,
    brownings: SHADES,
  },
  sausages_and_toast: {
    title: 'Sausages and toast',
    items: { ...WHITE, sausages: 'sausages' },
    steps: [{ do: 'fry', item: 'sausages' }, TOAST],
    patience: 110,
    hot: SPREAD_HOT,
  },
  fried_egg: {
    title: 'A fried egg on toast',
    items: { ...WHITE, egg: 'egg' },
    steps: [{ do: 'crack', item: 'egg' }, { do: 'fry', item: 'egg' }, TOAST, onToast('egg')],
    patience: 74,
    bonus: 2,
  },
  scrambled_egg: {
    title: 'Scrambled egg',
    items: { egg: 'egg' },
    steps: [
      { do: 'crack', item: 'egg' },
      { do: 'whisk', item: 'egg' },
      { do: 'fry', item: 'egg' },
    ],
    patience: 78,
    bonus: 4,
  },
  sausages: {
    title: 'Two sausages',
    items: { sausages: { food: 'sausages', count: 2 } },
    steps: [{ do: 'fry', item: 'sausages' }],
    patience: 78,
  },
  bacon_butty: {
    title: 'Bacon on buttered toast',
    items: { ...WHITE, rasher: 'bacon' },
    steps: [{ do: 'fry', item: 'rasher' }, TOAST, BUTTER, onToast('rasher')],
    patience: 82,
    hot: SPREAD_HOT,
    bonus: 5,
  },
  fried_tomato: {
    title: 'Tomato on toast',
    items: { ...WHITE, tomato: 'tomato' },
    steps: [
      { do: 'chop', item: 'tomato' },
      { do: 'fry', item: 'tomato' },
      TOAST,
      onToast('tomato'),
    ],
    patience: 84,
    bonus: 3,
  },
  honey_brioche: {
    title: 'Honey on brioche',
    items: { toast: 'brioche' },
    steps: [
      { ...TOAST, browning: 0.45 },
      { ...BUTTER, with: 'honey' },
    ],
    patience: 64,
    hot: SPREAD_HOT,
    bonus: 3,
  },
  steak: {
    title: 'A breakfast steak',
    items: { steak: 'sirloin' },
    steps: [{ do: 'fry', item: 'steak', basted: true }],
    patience: 80,
  },
  pancake: {
    title: 'A pancake',
    items: { pancake: { food: 'batter', count: 1 } },
    steps: [{ do: 'fry', item: 'pancake' }],
    patience: 72,
    bonus: 1,
  },
} satisfies Record<string, MenuDish>;

export type DishId = keyof typeof MENU;

/** It needs only the toaster, the knife and the pan. */
export const HOUSE_MENU: readonly DishId[] = [
  'buttered_toast',
  'toast_and_jam',
  'bacon',
  'bacon_on_toast',
];

/** Those who come once. */
export const PASSERS_BY: readonly string[] = [
  'A cyclist',
  'A plumber',
  'A student',
  'A tourist',
  'A roofer',
  'A florist',
  'A birdwatcher',
  'A bus driver',
  'A surveyor',
  'A dog walker',
  'A magistrate',
  'A swimmer',
  'A beekeeper',
  'A locksmith',
  'A trombonist',
  'A gardener',
  'A chemist',
  'A tiler',
  'A rambler',
  'A dentist',
  'A potter',
  'A welder',
  'A barber',
  'A librarian',
];
