// Shoulders, and what is worn on them. Whatever tells a calling is high up, clear of the arms.
import type { JSX } from 'preact';

import type { Carried, Clothes, Look } from '../../../content/service/looks.ts';
import { STEEL, TOAST, WOOD } from '../../menu/ware-drawings.tsx';
import { BRASS, group, line, oval, pair, placed, RED, shape, tube, WHITE } from '../pen.tsx';

const SHOULDERS = 'M-37 104C-38 76-24 69-9 66H9C24 69 38 76 37 104z';
const COLLAR = 'M0 75l10-10 4 4-6 11z';
const COAT = '#8b6a4a';

const neckline = (skin: string): JSX.Element => shape('M-9 60v7q9 12 18 0v-7z', skin);

const CLOTHES: Readonly<Record<Clothes, (look: Look) => JSX.Element>> = {
  jumper: ({ trim }) =>
    group(
      tube('M-11 68q11 9 22 0', 4, trim),
      line('M-30 86l6-4 6 4 6-4 6 4 6-4 6 4 6-4 6 4 6-4 6 4', 2, trim),
    ),
  stripes: ({ skin }) => group(line('M-24 76h48M-31 85h62M-34 94h68', 3.5, WHITE), neckline(skin)),
  shirt: ({ trim }) => group(shape('M0 73l5 22-5 6-5-6z', trim), pair(shape(COLLAR, WHITE))),
  dungarees: ({ skin, trim }) =>
    group(
      neckline(skin),
      shape('M-18 84h36v20h-36z', trim),
      pair(tube('M18 71l-3 13', 4, trim), shape(oval(15, 86, 2), BRASS)),
    ),
  rollNeck: ({ cloth }) =>
    group(shape('M-11 62v11q11 6 22 0V62z', cloth), line('M-6 70v4M0 71v4M6 70v4')),
  pearls: ({ skin }) =>
    group(
      shape('M-14 67L-7 104H7L14 67z', WHITE),
      neckline(skin),
      pair(
        ...[
          oval(13, 69.5, 2.4),
          oval(10.5, 73.5, 2.4),
          oval(6.5, 76.5, 2.4),
          oval(2.2, 78, 2.4),
        ].map((pearl) => shape(pearl, WHITE)),
      ),
      shape(oval(23, 79, 3.5), '#ee8a2a'),
    ),
  bowTie: ({ trim }) =>
    group(
      shape('M-12 66L0 100 12 66z', WHITE),
      pair(line('M17 69l3 10-5 2 3 3L4 102', 1.3), shape('M0 74l10-5v10z', trim)),
      shape(oval(0, 74, 2.4), trim),
    ),
  stethoscope: () =>
    group(
      line('M-23 72q-3 6-1 11M23 72q3 6 1 11', 3),
      tube('M-30 94C-32 80-16 80-18 94', 1.4, STEEL),
      shape(oval(24, 86, 5.5), STEEL),
      line(oval(24, 86, 2.2)),
      shape('M-7 85H7v12H-7z', WHITE),
      line('M0 88v6M-3 91h6', 2.4, '#2c6b3c'),
    ),
  satchel: ({ trim }) =>
    group(
      shape('M0 73l4 20-4 5-4-5z', trim),
      tube('M22 72L-18 104', 6, WOOD),
      shape('M11 75l6 7 5-4-6-7z', BRASS),
      pair(shape(COLLAR, '#cfe3f4')),
    ),
  neckerchief: ({ trim }) =>
    group(
      pair(line('M11 87h0M11 96h0', 3), shape('M0 75q11 1 10 9q-9 0-10-9z', trim)),
      tube('M-11 67q11 11 22 0', 4, trim),
      shape(oval(0, 74, 3), trim),
    ),
  oilskin: ({ cloth }) =>
    group(
      // The jumper is banded like the lighthouse.
      shape('M-12 64L-9 104H9L12 64z', WHITE),
      line('M-9 74H9M-8 84H8M-8 94H8', 5, RED),
      pair(shape('M9 84l4-21 12 9z', cloth)),
    ),
  dogCollar: ({ skin, cloth }) =>
    group(
      neckline(skin),
      shape('M-13 65q13 7 26 0v9q-13 7-26 0z', cloth),
      shape('M-6 68q6 1 12 0v8.5q-6 1.5-12 0z', WHITE),
      line('M0 84v12M-4 88h8', 2.2, BRASS),
    ),
};

export const body = (look: Look): JSX.Element =>
  group(shape(SHOULDERS, look.cloth), CLOTHES[look.clothes](look));

/** With a scarf that is already streaming. */
export const coat = ({ trim }: Look): JSX.Element =>
  group(
    shape('M-33 114C-36 76-24 69-9 66H9C22 69 32 76 30 114z', COAT),
    line('M12 76q4 14 3 34M-17 86q-4 8-4 20', 1.3),
    line('M20 86h0M21 95h0', 3.5, BRASS),
    <g class="face-stir">
      {shape('M-12 66C-24 58-32 70-48 60l-2 12C-34 82-24 69-10 75z', trim)}
      {line('M-43 65l-1.3 7M-37 66.5l-.7 7', 2.2, WHITE)}
    </g>,
    tube('M-14 67q15 10 29 0', 8, trim),
  );

const VIOLIN = placed(
  'translate(-31 72) rotate(-14)',
  shape('M0-12C13-12 12-2 8 1q-2 4 2 6C17 24-17 24-10 7q4-2 2-6C-12-2-13-12 0-12z', '#c4702c'),
  tube('M0 2V-32', 2, '#3b3038'),
  line('M-5-28H5M-5-32H5', 2),
  shape(oval(0, -37, 3.5), '#c4702c'),
  line('M-5 2q-2 3 0 7M5 2q2 3 0 7'),
);

/** Behind a shoulder. */
export const CARRIED: Readonly<Record<Carried, JSX.Element>> = {
  violin: VIOLIN,
  baguette: group(
    tube('M-26 92L-39 42', 10, TOAST),
    line('M-40 49l4-5M-38 58l4-5M-36 67l4-5M-33 76l4-5', 2.2, '#fae0a0'),
  ),
};
