// Hats, about the middle of the head. None comes lower than the eyebrows, which have work to do.
import type { JSX } from 'preact';

import type { Hat, Look } from '../../../content/service/looks.ts';
import { BRASS, group, line, oval, pair, placed, puff, RED, shape, WHITE } from '../pen.tsx';

const NAVY = '#2c3d60';
const DOME = 'M-24-14C-24-42 24-42 24-14z';
const PEAK = shape('M-22-18H22l3 4Q0-8-25-14z', '#3b3038');
const CAP_BAND = 'M-22-24H22v7Q0-20-22-17z';

const brimmed = (crown: string, felt: string, band: string, reach: number): JSX.Element =>
  group(
    shape(oval(0, -18, reach, 5), felt),
    shape(crown, felt),
    shape('M-19-25Q0-21 19-25l1 5Q0-15-20-20z', band),
  );

export const HATS: Readonly<Record<Hat, (look: Look) => JSX.Element>> = {
  trilby: ({ trim }) => brimmed('M-20-20l4-17q8-3 16 1q8-4 16-1l4 17z', '#80644c', trim, 32),
  straw: ({ trim }) => brimmed('M-20-20C-20-42 20-42 20-20z', '#f0d590', trim, 37),
  cloche: ({ trim }) =>
    placed(
      'translate(0 -3)',
      brimmed('M-20-20C-20-42 20-42 20-20z', '#5c9a8a', trim, 30),
      shape(puff(-13, -25, 4, 4, 5), WHITE),
      shape(oval(-13, -25, 1.5), BRASS),
    ),
  bobble: ({ trim }) =>
    group(
      shape(puff(0, -35, 4.5, 4, 7), WHITE),
      shape('M-23-16C-22-39 22-39 23-16z', trim),
      shape('M-24-19Q0-26 24-19v8Q0-17-24-11z', trim),
      line('M-16-18v3M-8-20v3M0-20v3M8-20v3M16-18v3'),
    ),
  beret: ({ trim }) =>
    group(line('M-3-33l-1-5', 2.5), shape('M-21-14C-46-26 4-44 25-26q4 6-4 8Q0-21-21-14z', trim)),
  flatCap: () =>
    group(
      shape('M-24-13C-32-40 30-40 25-15z', '#9a8a6c'),
      shape('M-22-14Q4-26 29-13Q4-12-22-14z', '#7d6d52'),
    ),
  skipper: () =>
    group(
      shape('M-22-22Q-36-32 0-37Q36-32 22-22z', WHITE),
      shape(CAP_BAND, NAVY),
      PEAK,
      shape(oval(0, -26, 6.5), BRASS),
      line('M0-30v8M-2-28h4M-3.5-25q3.5 5 7 0', 1.2),
    ),
  postal: () =>
    group(
      placed('translate(22 -28) rotate(24)', shape('M-8-7H10V6H-8z', WHITE), line('M-8-7l9 7 9-7')),
      shape('M-22-22l-3-11Q0-40 22-33v11z', NAVY),
      shape(CAP_BAND, RED),
      PEAK,
      shape(oval(0, -28, 4.5, 3.5), BRASS),
    ),
  toque: () =>
    group(
      shape('M-19-22C-33-25-28-39-16-35Q-11-41-4-37Q4-42 11-36C26-42 33-26 19-22z', WHITE),
      shape('M-20-24Q0-28 20-24l1 9Q0-19-21-15z', WHITE),
      line('M-11-28l-2-4M11-28l1-5M-2-29l-1-4'),
    ),
  souwester: ({ cloth }) =>
    group(
      pair(shape('M20-18q9 4 8 16q-1 9-6 13q-3-12-2-29z', cloth), line('M23 10q2 9-1 17', 1.2)),
      shape('M-22-18C-23-45 23-45 22-18z', cloth),
      line('M0-38v10M-10-36q-3 4-3 9M10-36q3 4 3 9'),
      shape('M-29-11Q-28-29 0-29T29-11Q18-17 0-17T-29-11z', '#e0a21c'),
      line('M-22-18Q0-29 22-18', 0.8),
    ),
  helmet: ({ trim }) =>
    group(
      shape('M-26-10C-32-42 32-42 26-10Q0-20-26-10z', trim),
      line('M0-29v8M-11-27l-2 7M11-27l2 7', 3.5),
    ),
  hardHat: () =>
    group(
      shape(DOME, WHITE),
      shape('M-4-17v-19h8v19z', WHITE),
      shape('M-25-18H25l4 5H-29z', WHITE),
    ),
};
