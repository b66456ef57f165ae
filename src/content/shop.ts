import type { Grade } from '../scoring/scorecard.ts';

/** In pounds. An order pays once, for its best plate, so there is nothing to grind. */
export const TIPS: Readonly<Record<Grade, number>> = { S: 6, A: 4, B: 3, C: 2, D: 0, F: 0 };

export interface Ware {
  /** A piece of gear. */
  readonly id: string;
  /** In pounds. */
  readonly price: number;
  readonly blurb: string;
}

/** Straight As through the calendar buy nearly all of it. */
export const WARES: readonly Ware[] = [
  { id: 'table_knife', price: 4, blurb: 'Narrow and firm. It gets cold butter moving.' },
  { id: 'fish_knife', price: 5, blurb: 'A lighter touch. It has never met a fish.' },
  { id: 'palette_knife', price: 10, blurb: 'Wide and gentle. Fewer strokes, fewer dips.' },
  { id: 'quartz_toaster', price: 12, blurb: 'Hot at once, and fewer stripes.' },
  { id: 'cast_iron', price: 16, blurb: 'Heavy. Slow to change, and it smooths a hot spot.' },
  { id: 'clad_pan', price: 22, blurb: 'Even from rim to rim, and quicker than iron.' },
  { id: 'oven_deck', price: 24, blurb: 'The same heat at the back as at the front.' },
  { id: 'induction', price: 28, blurb: 'No lag, no flare-ups. It wants an iron pan.' },
];
