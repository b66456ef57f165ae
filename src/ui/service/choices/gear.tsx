// The gear that the shop does not sell.
import type { JSX } from 'preact';

import { BONE, DARK_STEEL, GLOW, IRON, Knife, STEEL } from '../../menu/ware-drawings.tsx';
import { group, line, oval, placed, shape, tube, WHITE } from '../pen.tsx';
import { BLUE, butter, type Drawings, MINT, SHINE, slice, steam } from './parts.tsx';

const burner = (x: number): JSX.Element =>
  placed(
    `translate(${x} 46)`,
    ...[-12, 12, -6, 6, 0].map((across) =>
      placed(
        `translate(${across} -4) rotate(${2 * across})`,
        shape('M0 0C-7-3-3-10 0-18C3-10 7-3 0 0z', '#6db8f5'),
      ),
    ),
    shape('M-15 4v-8h30v8z', IRON),
    line('M-22 4v-12h4M22 4v-12h-4', 2.6),
    shape(oval(0, 13, 5), BONE),
    line('M0 13l2-3'),
  );

export const GEAR: Drawings = {
  four_slots: () =>
    group(
      ...[27, 49, 71, 93].map((x, slot) =>
        placed(`translate(${x} ${slot % 2 ? 32 : 37}) scale(.56 .75)`, slice()),
      ),
      shape('M16 66v5h10v-5M94 66v5h10v-5', IRON),
      shape('M8 67V42q0-13 13-13h78q13 0 13 13v25z', STEEL),
      line('M14 44q0-8 8-9', 2, WHITE),
      ...[27, 49, 71, 93].map((x) =>
        group(line(`M${x} 38v15`, 2.5), shape(`M${x - 6} 41h12v5h-12z`, IRON)),
      ),
      shape('M8 58h104v9H8z', MINT),
    ),
  second_burner: () =>
    group(
      shape('M14 66v5h9v-5M97 66v5h9v-5', IRON),
      shape('M6 50h108v13q0 4-4 4H10q-4 0-4-4z', MINT),
      burner(33),
      burner(87),
    ),
  warming_drawer: () =>
    group(
      shape('M20 20h80v46H20z', DARK_STEEL),
      shape('M25 27h70l11 24H14z', '#5a2a1a'),
      line('M29 31h62', 2.5, GLOW),
      ...[47, 43, 39].map((y) => shape(oval(60, y, 27, 6), WHITE)),
      line(oval(60, 39, 18, 3), 1, BLUE),
      shape('M12 50h96v21H12z', MINT),
      tube('M42 60h36', 3, STEEL),
      steam(60, 18),
    ),
  butter_dish: () =>
    group(
      placed(
        'translate(82 36) rotate(24)',
        shape(oval(0, -23, 5, 4), BLUE),
        shape('M-28 8V-6q0-14 14-14h28q14 0 14 14V8z', WHITE),
        line('M-26 2h52M-26-5h52', 3, BLUE),
      ),
      shape('M8 58q4 13 20 13h56q16 0 20-13z', BLUE),
      shape(oval(56, 58, 48, 8), WHITE),
      butter(56, 62, 2.9),
      line('M38 38l11-4', 2, SHINE),
    ),
  sharp_knife: () =>
    group(
      <Knife handle={IRON} blade="M54 37h36q18 1 27 6q-16 13-63 11z" />,
      shape('M102 4q1 7 7 8q-6 1-7 8q-1-7-7-8q6-1 7-8z', WHITE),
    ),
};
