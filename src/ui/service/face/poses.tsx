// Each mood has a prop and an outline of its own, as a frown is only three pixels on a phone.
import type { JSX } from 'preact';

import type { Look, Reading } from '../../../content/service/looks.ts';
import { STEEL, WOOD } from '../../menu/ware-drawings.tsx';
import type { Expression } from '../expressions.ts';
import { BRASS, group, line, oval, pair, placed, RED, shape, tube, wash, WHITE } from '../pen.tsx';
import type { Countenance } from './features.tsx';

interface Pose extends Countenance {
  /** Transforms: of the head, and of head and shoulders together. */
  readonly head: string;
  readonly lean?: string;
  /** Under the chin. */
  worn?(look: Look): JSX.Element;
  /** In front of everything. */
  gesture(look: Look): JSX.Element;
}

const MOUTH = '#7a2a22';
const ARM_WIDTH = 11;
const CALM_BROWS = 'M-14-7q4-2.5 8-1M14-7q-4-2.5-8-1';
const RAISED_BROWS = 'M-14-9q4-4 8-2.5M14-9q-4-4-8-2.5';

const stirring = (...parts: JSX.Element[]): JSX.Element => <g class="face-stir">{parts}</g>;

const fist = (x: number, y: number, skin: string): JSX.Element =>
  group(shape(oval(x, y, 6.5, 6), skin), line(`M${x - 2} ${y - 2}h5M${x - 2} ${y + 1.5}h5`, 0.9));

const sparkle = (x: number, y: number, size: number): JSX.Element =>
  placed(
    `translate(${x} ${y}) scale(${size})`,
    shape('M0-8Q1-1 7 0Q1 1 0 8Q-1 1-7 0Q-1-1 0-8z', BRASS),
  );

const TOAST = group(
  shape('M-10 11V-3C-16-12-4-13 2-12q0 5 4 4q0 5 5 4V11z', '#b8702e'),
  wash('M-7 8V-4C-11-9-5-10-1-9q1 4 5 4q1 3 4 4V8z', '#f3c566'),
);

const LEAF = 'M0 83Q16 76 36 77l-2 28H0z';
const READINGS: Readonly<Record<Reading, (look: Look) => JSX.Element>> = {
  newspaper: () =>
    group(
      pair(shape(LEAF, WHITE)),
      line('M-29 83q12 0 23 4', 3.2),
      line('M-28 90l22 3M-28 94l22 3M-28 98l22 3M20 84l9-1M20 88l9-1M6 98l22-3'),
      shape('M6 86l10-2v8l-10 2z', '#d9c9ab'),
    ),
  book: ({ trim }) =>
    group(
      pair(shape('M0 83Q12 74 33 75v9z', WHITE), shape('M0 85L36 79l-2 26H0z', trim)),
      line('M9 91l17-3M12 96l11-2', 2, BRASS),
    ),
  music: () =>
    pair(
      shape(LEAF, WHITE),
      line('M5 88l25-5M5 92l25-5M5 96l25-5', 0.6),
      line('M12 94v-8l9-3v8', 1.2),
      line('M11 94h0M20 91h0', 3.8),
    ),
};

const napkin = (): JSX.Element =>
  group(shape('M-11 68H11L19 86 0 102-19 86z', WHITE), line('M-14 85L0 96 14 85', 1.6, RED));

export const POSES: Readonly<Record<Exclude<Expression, 'gone'>, Pose>> = {
  content: {
    head: 'translate(0 44) rotate(-4)',
    eyes: 'lowered',
    brows: CALM_BROWS,
    mouth: line('M-4 0q4 3 8 0', 1.8),
    gesture: (look) =>
      group(READINGS[look.reads](look), pair(shape(oval(35, 92, 5, 6), look.skin))),
  },
  expectant: {
    head: 'translate(0 41)',
    eyes: 'bright',
    brows: RAISED_BROWS,
    mouth: line('M-2.5 .5q2.5 1.5 5 0', 1.8),
    gesture: ({ skin, cloth }) =>
      group(
        pair(tube('M33 104l5-14', ARM_WIDTH, cloth)),
        stirring(
          tube('M-39.5 88V60M-46.5 44v9a7 7 0 0 0 14 0v-9M-39.5 44v16', 2.6, STEEL),
          shape('M36 88V40q13 8 11 32h-6v16z', STEEL),
          pair(fist(39, 85, skin)),
        ),
      ),
  },
  restless: {
    head: 'translate(-5 43) rotate(9)',
    eyes: 'lidded',
    gaze: 2.4,
    turn: 4,
    brows: 'M-14-6.5h8M5-10q5-4 10 0',
    mouth: line('M-4 1l8-1', 1.9),
    gesture: ({ skin, cloth }) =>
      group(
        tube('M42 104L34 80', ARM_WIDTH + 1, cloth),
        shape(oval(28, 60, 8), skin),
        line('M23 54l1.5 4M28 52.5l1 4', 0.9),
        tube('M19 80l26-8', 5, WOOD),
        shape(oval(32, 76, 13), BRASS),
        shape(oval(32, 76, 10), WHITE),
        line('M32 69v7l5 3', 2.2),
        line('M42 59l3-5M46 64l3-2', 1.8),
        shape('M-36 101q0-12 12-12t13 12z', skin),
        <g>
          {[-29, -23.5, -18].map((x) => (
            <g class="face-drum">{tube(`M${x} 93v4`, 3.4, skin)}</g>
          ))}
        </g>,
      ),
  },
  cross: {
    head: 'translate(0 48)',
    eyes: 'lidded',
    scowl: 15,
    brows: 'M-15-8.5q6 .5 11 4M15-8.5q-6 .5-11 4',
    mouth: line('M-6.5 2.5q6.5-7 13 0', 2.2),
    gesture: ({ skin, cloth }) =>
      group(
        shape(oval(-28, 80, 6, 5), skin),
        tube('M36 82l4 11L-26 87', ARM_WIDTH + 1, cloth),
        tube('M-36 84l-4 10L22 88', ARM_WIDTH + 1, cloth),
        shape('M21 81.5q14-6 14 2q0 9-13 11z', skin),
        line('M28 85l6-2M28 89l5-2', 0.9),
        stirring(
          shape('M36 15l-5 12h5l-2 11 11-15h-5l3-8z', BRASS),
          shape('M27 17a5.5 5.5 0 0 1-1-11q4-7 11-3q7-1 7 5a4.6 4.6 0 0 1-1 9z', '#55505e'),
        ),
      ),
  },
  leaving: {
    lean: 'translate(2 3) rotate(8 0 100)',
    head: 'translate(2 41) rotate(-11)',
    eyes: 'lidded',
    gaze: -2.6,
    scowl: 7,
    turn: 7,
    brows: 'M-15-8l10 2M15-8l-10 2',
    mouth: line('M-4 2q4-4 8-1', 2),
    gesture: () => line('M-47 24h12M-45 33h11M-47 42h10', 2.4),
  },
  pleased: {
    head: 'translate(-2 42) rotate(-8)',
    eyes: 'smiling',
    brows: RAISED_BROWS,
    mouth: group(shape('M-7-2Q0 0 7-2C6 8-6 8-7-2z', MOUTH), wash(oval(0, 3.2, 3, 1.6), '#ee8a80')),
    worn: napkin,
    gesture: ({ skin, cloth }) =>
      group(
        tube('M36 104l-2-14', ARM_WIDTH, cloth),
        placed('translate(34 71) rotate(12) scale(1.1)', TOAST),
        fist(33, 86, skin),
        stirring(sparkle(39, 20, 1.1), sparkle(-41, 56, 0.9), sparkle(43, 41, 0.6)),
      ),
  },
  fed: {
    head: 'translate(0 43)',
    eyes: 'lidded',
    brows: CALM_BROWS,
    mouth: stirring(line('M-4 0q4 1.5 8 0M6.5-3q2.5 3 0 6', 1.7)),
    worn: napkin,
    gesture: ({ skin, cloth }) =>
      group(
        tube('M-36 104l4-10', ARM_WIDTH, cloth),
        placed('translate(-28 76) rotate(8)', TOAST),
        fist(-30, 90, skin),
      ),
  },
  displeased: {
    head: 'translate(-7 43) rotate(-9)',
    eyes: 'lidded',
    gaze: 2.4,
    turn: 2,
    brows: 'M-15-8l10 3M5-10q5-5 10-1',
    mouth: line('M-6 2q2-4 5-1.5t7-1.5', 1.9),
    worn: napkin,
    gesture: ({ skin, cloth }) =>
      group(
        tube('M40 104l-3-8', ARM_WIDTH, cloth),
        tube('M36 92V70', 2, STEEL),
        placed('translate(35 62) rotate(160)', TOAST),
        fist(36, 89, skin),
        line('M30 19c0-10 14-10 14-1q0 4-7 8v3M37 36h0', 3),
      ),
  },
};

export const emptyChair = ({ trim }: Look): JSX.Element =>
  placed(
    'rotate(-6 0 100)',
    tube('M-22 108L-26 52C-28 18 28 18 26 52L22 108M-8 90L-12 56C-13 40 13 40 12 56L8 90', 4, WOOD),
    shape(oval(0, 94, 31, 8), WOOD),
    shape(oval(0, 91, 25, 6), trim),
    placed(
      'translate(16 44) rotate(12)',
      shape('M-11-12H11L14 16 0 12-10 20z', WHITE),
      line('M-8 12l8-6 11 3', 1.6, RED),
    ),
  );
