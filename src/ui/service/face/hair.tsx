// Hair and whiskers, about the middle of the head.
import type { JSX } from 'preact';

import type { Haircut, Whiskers } from '../../../content/service/looks.ts';
import { group, line, oval, pair, puff, shape } from '../pen.tsx';

interface Cut {
  readonly behind?: string;
  readonly front?: string;
  /** Fine lines, over the rest. */
  readonly strands?: string;
  readonly hidesEars?: boolean;
  /** What is left of it under a hat, if it would come through the top. */
  readonly flattened?: Cut;
}

const CENTRE_PARTING = 'M-22 2C-30-36 30-36 22 2Q18-12 1-19Q-18-12-22 2z';

export const CUTS: Readonly<Record<Haircut, Cut>> = {
  parted: {
    front: 'M-22 1C-29-20-18-29-10-28C8-36 30-24 22 1L18-13Q2-11-10-19L-18-12z',
    strands: 'M-10-19v-8M-3-24q8 5 16 5',
  },
  crop: {
    front: 'M-22 0C-30-38 30-38 22 0L19-6Q19-19 12-19H-12Q-19-19-19-6z',
    strands: 'M-13-23h1M-5-25h1M4-23h1M12-23h1',
  },
  quiff: {
    front:
      'M-22 1l-5-7 3-2-3-7 5-1C-20-34 4-28 14-35q3 4 1 9q8 3 8 10l4 2-3 6 3 2-5 7-4-15Q0-20-18-13z',
    strands: 'M-6-21q9-1 14-6',
    flattened: { front: 'M-22 1l-5-7 3-2-3-7Q0-38 27-15l-3 7 3 2-5 7-4-15H-18z' },
  },
  bald: {
    behind: puff(-21, -7, 5, 8, 6) + puff(21, -7, 5, 8, 6),
    strands: 'M-4-25q-2-5 2-7M1-25q0-4 4-5M-7-17q7-2 14 0',
  },
  curls: {
    behind: puff(0, -8, 28, 23, 15),
    front: 'M-22-4C-27-35 27-35 22-4q-6-2-6-9q-6 1-8-4q-4 3-8-1q-4 4-8 1q-2 5-8 4q0 7-6 9z',
  },
  perm: {
    behind: puff(0, -10, 29, 24, 13),
    front: puff(0, -22, 17, 7, 8),
    strands: 'M-27-12a3 3 0 1 1 4 3M27-12a3 3 0 1 0-4 3M-11-21a3 3 0 1 1 4 2M5-20a3 3 0 1 1 4 1',
  },
  bob: {
    behind: 'M-27 20C-38-46 38-46 27 20Q0 27-27 20z',
    front: 'M-27 20C-38-46 38-46 27 20l-9 2Q22 4 18-12H7l-2-5-1 5H-18Q-22 4-18 22z',
    hidesEars: true,
  },
  bun: {
    behind: oval(0, -31, 10, 8),
    front: CENTRE_PARTING,
    strands: 'M1-19v-7M-4-35q4-2 8 1',
    flattened: { front: CENTRE_PARTING },
  },
  plait: {
    behind: 'M-26 2q-5 7-1 12q-5 5-1 10q-4 5 0 9q-3 4 1 7l-3 7h10l-3-7q5-3 2-7q4-5 0-9q5-5 1-10z',
    strands: 'M-27 14l5 4M-28 24l7 3M-28 33l6 3M-27 40h4',
    front: CENTRE_PARTING,
  },
  headscarf: {
    behind: 'M-27 0C-30-42 30-42 27 0Q28 18 22 26Q18 38-2 37Q-26 34-24 24Q-28 12-27 0z',
    front: 'M-23 6C-31-38 31-38 23 6Q19-13 0-19Q-19-13-23 6z',
    strands: 'M23 17Q12 34-12 31M-23 19q5 7 12 8M0-19q8-4 14-3',
    hidesEars: true,
  },
};

const BEARDS: Readonly<Partial<Record<Whiskers, string>>> = {
  shortBeard: 'M-22 2C-24 38 24 38 22 2Q19 14 10 12H-10Q-19 14-22 2z',
  fullBeard:
    'M-22 1q-7 8-3 15q-2 9 6 12q1 8 10 7q9 7 18 0q9 1 10-7q8-3 6-12q4-7-3-15Q19 12 9 11H-9Q-19 12-22 1z',
};

export function beard(whiskers: Whiskers | undefined, hair: string): JSX.Element | undefined {
  const path = whiskers && BEARDS[whiskers];
  if (!path) return undefined;
  return group(
    shape(path, hair),
    whiskers === 'fullBeard' && pair(line('M19 17q1 3-1 5M12 26q0 3-2 4M3 29v4')),
  );
}

export const moustache = (hair: string): JSX.Element =>
  pair(shape('M0 10Q8 7 12 15Q4 16 0 13z', hair));
