// Eyes, nose and what sits on them, about the middle of the head.
import type { JSX } from 'preact';

import type { Glasses, Look, Mark, Nose } from '../../../content/service/looks.ts';
import { group, INK, line, oval, pair, placed, shape, wash, WHITE } from '../pen.tsx';
import { moustache } from './hair.tsx';

export interface Countenance {
  readonly eyes: 'lowered' | 'smiling' | 'bright' | 'lidded';
  /** How far the pupils are to the right. */
  readonly gaze?: number;
  /** How far the lids slope down to the nose, in degrees. */
  readonly scowl?: number;
  readonly brows: string;
  readonly mouth: JSX.Element;
  /** How far the face is turned to the right. */
  readonly turn?: number;
}

const EYES_APART = 9.5;
const BLUSH = '#e8583c38';
const CREASE = '#33261c70';

const NOSES: Readonly<Record<Nose, string>> = {
  button: 'M-2.5 8q2.5 3 5 0',
  long: 'M1 1l3 8q-2 2-5 1.5',
  broad: 'M-3 5.5C-8 12.5 8 12.5 3 5.5',
};

const GLASSES: Readonly<Record<Glasses, JSX.Element>> = {
  round: pair(line(`${oval(EYES_APART, 1, 7.5)}M0-.5l2 .5M17 0l4-1`, 1.4)),
  winged: pair(line('M0-1l2.5 0Q6-7 21-6Q19 9 9 8Q2 7 2.5-1', 2, '#b8431f')),
  halfMoon: pair(line('M0 3l3 1H17a7 6.5 0 0 1-14 0M17 4l5-4', 1.3, '#7a5416')),
};

const MARKS: Readonly<Partial<Record<Mark, JSX.Element>>> = {
  freckles: pair(line('M8 9h0M12 8h0M10 12h0M14 11h0', 1.4, '#a5622e')),
  lines: pair(line('M8 10q4 3 4 8M17 3l2.5 1.5', 0.9, CREASE)),
  tired: pair(line('M6 7.5q4 2 8-.5', 0.9, CREASE)),
  lashes: pair(line('M14 0l3-2', 1.5)),
};

function eye({ eyes, gaze = 0, scowl = 0 }: Countenance, side: number): JSX.Element {
  const drawings = {
    lowered: line('M-4.5 1q4.5 5 9 0', 2),
    smiling: line('M-4.5 2q4.5-7 9 0', 2.2),
    bright: group(
      <path d={oval(0, 0, 4.7, 4.8)} fill={WHITE} stroke-width="1" />,
      wash(oval(-0.4 * side, -0.6, 3.6, 3.9), INK),
      wash(oval(1, -2, 1.3), WHITE),
    ),
    lidded: group(
      <path d="M-5.5-1a5.5 6 0 0 0 11 0" fill={WHITE} stroke-width="1" />,
      wash(`M${gaze - 2.8}-1v1.5a2.8 2.8 0 0 0 5.6 0V-1z`, INK),
      line('M-5.5-1h11', 2),
    ),
  };
  return placed(`translate(${side * EYES_APART} .5) rotate(${-side * scowl})`, drawings[eyes]);
}

const bothEyes = (countenance: Countenance): JSX.Element =>
  group(eye(countenance, -1), eye(countenance, 1));

export function features(look: Look, countenance: Countenance): JSX.Element {
  const { eyes, brows, mouth } = countenance;
  const isOpen = eyes === 'bright' || eyes === 'lidded';
  return group(
    pair(wash(oval(13, 9.5, 4.2, 3), BLUSH)),
    // A mouth would be lost in a beard.
    look.whiskers?.endsWith('Beard') && wash(oval(0, 17.5, 9, 5.5), look.skin),
    ...look.marks.map((mark) => MARKS[mark]),
    <g class={isOpen ? 'face-eyes' : undefined}>{bothEyes(countenance)}</g>,
    isOpen && (
      <g class="face-lids" opacity="0">
        {bothEyes({ ...countenance, eyes: 'lowered' })}
      </g>
    ),
    placed(`translate(0 ${look.whiskers ? 18.5 : 16.5})`, mouth),
    look.whiskers && moustache(look.hair),
    look.glasses && GLASSES[look.glasses],
    shape(NOSES[look.nose], look.skin),
    line(brows, 2.3),
  );
}
