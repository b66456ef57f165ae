// Those who come back. Each has one order, and one thing about it that the judge measures on their behalf.
import type { Taste } from '../../recipe/day.ts';
import { BUTTER, type DishId, MENU, type MenuDish, SPREAD_HOT, TOAST } from './menu.ts';

export interface Regular {
  readonly id: string;
  readonly name: string;
  /** To follow the name: "the ferryman". */
  readonly calling: string;
  readonly usual: MenuDish;
  readonly taste: Taste;
  /** What the notebook says of how to please them. */
  readonly knack: string;
  /** They come only once this is on the menu. */
  readonly comesFor?: DishId;
}

const toastWith = (title: string, bread: string, ...steps: MenuDish['steps']): MenuDish => ({
  title,
  items: { toast: bread },
  steps,
  patience: 70,
  ...(steps.length > 1 && { hot: SPREAD_HOT }),
});

export const REGULARS = [
  {
    id: 'deidre',
    name: 'Deidre',
    calling: 'who has always come here',
    usual: {
      ...toastWith('Marmalade on toast', 'white', TOAST, {
        ...BUTTER,
        with: 'marmalade',
        thickness: 0.12,
      }),
      patience: 110,
      hot: 30,
    },
    taste: { on: 'rind.bites', words: 'Rind in every bite.' },
    knack: 'Spread it thin, and then tap a piece into each gap.',
  },
  {
    id: 'okafor',
    name: 'Mr Okafor',
    calling: 'the piano tuner',
    usual: toastWith('Buttered toast', 'white', TOAST, { ...BUTTER, edge: true }),
    taste: { on: 'spread.edge', words: 'Butter to the very edge.' },
    knack: 'Finish with a stroke round the crust, half on and half off.',
  },
  {
    id: 'bram',
    name: 'Bram',
    calling: 'the ferryman',
    usual: {
      ...MENU.bacon,
      title: 'Dark bacon',
      steps: [{ do: 'fry', item: 'rasher', browning: 0.7 }],
      patience: 58,
    },
    taste: { on: 'sear.colour', words: 'Just short of burnt.' },
    knack: 'Flip it often, and take it out at the first sharp smell.',
  },
  {
    id: 'noor',
    name: 'Noor',
    calling: 'the night nurse',
    usual: { ...toastWith('Pale dry toast', 'white', { ...TOAST, browning: 0.28 }), patience: 50 },
    taste: { on: 'toast.colour', words: 'Barely coloured.' },
    knack: 'Pop it as soon as it turns straw. It can always go back.',
  },
  {
    id: 'wilf',
    name: 'Wilf',
    calling: 'the postman',
    usual: { ...MENU.bacon_on_toast, brownings: [0.5], hot: 60 },
    taste: { on: 'plate.warmth', words: 'Too hot to hold.' },
    knack: 'Have the toast and the bacon finish together, and ring at once.',
  },
  {
    id: 'odile',
    name: 'Odile',
    calling: 'the baker',
    usual: {
      ...toastWith('Dry sourdough toast', 'sourdough', { ...TOAST, browning: 0.55 }),
      patience: 62,
    },
    taste: { on: 'toast.evenness', words: 'One colour, from crust to crust.' },
    knack: 'A lower dial, and turn it end for end at the first colour.',
  },
  {
    id: 'tam',
    name: 'Tam',
    calling: 'the lighthouse keeper',
    usual: toastWith('Yeast extract on toast', 'wholemeal', TOAST, {
      ...BUTTER,
      with: 'yeast_extract',
    }),
    taste: { on: 'spread.thickness', words: 'The merest scrape.' },
    knack: 'Hold the blade steep, just short of the red mark.',
  },
  {
    id: 'pym',
    name: 'Reverend Pym',
    calling: 'between christenings',
    usual: toastWith('Toast and jam', 'white', TOAST, { ...BUTTER, with: 'jam', thickness: 0.3 }),
    taste: { on: 'spread.thickness', words: 'Jam you could lose a tooth in.' },
    knack: 'Hold the blade nearly flat, and dip for every stroke.',
  },
  {
    id: 'ilse',
    name: 'Ilse',
    calling: 'the violinist',
    usual: MENU.fried_egg,
    taste: { on: 'film.yolk', words: 'A yolk that runs.' },
    knack: 'Take it out the moment that the white is white all over.',
    comesFor: 'fried_egg',
  },
] as const satisfies readonly Regular[];

export type RegularId = (typeof REGULARS)[number]['id'];

export function regularCalled(id: string): (Regular & { readonly id: RegularId }) | undefined {
  return REGULARS.find((regular) => regular.id === id);
}

/** From a ticket's `for`. */
export function customerName(id: string): string {
  return regularCalled(id)?.name ?? id;
}
