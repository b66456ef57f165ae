import type { JSX } from 'preact';

import { TOAST, WOOD } from '../../menu/ware-drawings.tsx';
import { group, line, oval, placed, puff, shape, tube, wash, WHITE } from '../pen.tsx';
import { butter, CRUST, type Drawings, PLATE, SHINE, steam } from './parts.tsx';

const HERB = '#4f8a3c';
const HONEY = '#f0a018';

const plated = (...food: JSX.Element[]): JSX.Element => group(PLATE, ...food);

const lyingToast = (crumb = TOAST): JSX.Element =>
  group(
    shape('M24 51v6q0 2 3 2l56 4q3 0 4-3l8-17v-6z', CRUST),
    shape('M24 52l10-16C22 24 104 27 95 40L85 56z', crumb),
  );

const rasher = (place: string): JSX.Element =>
  placed(
    place,
    shape('M-36-5q9-6 18-1t18 0 18 0 18-1l1 11q-9 6-18 1T1 5t-18 0-18 1z', '#c4492f'),
    line('M-34-1q9-5 17-.5t18 0 18 0 16-1', 2.4, '#f8d2a8'),
  );

const sausage = (place: string): JSX.Element =>
  placed(
    place,
    tube('M-27 0Q0 12 27 0', 13, '#ad5a2a'),
    line('M-17 1l-3 7M-6 3l-3 8M5 3l-3 8M16 1l-3 8', 2.4, '#642e16'),
    line('M-27-3q6 2 10 3M14-1l10-3', 1.6, SHINE),
  );

const tomato = (x: number, y: number): JSX.Element =>
  placed(
    `translate(${x} ${y})`,
    shape('M-16 0v4a16 9 0 0 0 32 0V0z', '#c22f1e'),
    shape(oval(0, 0, 16, 9), '#ea5236'),
    wash(oval(-7, -1, 5, 3.5) + oval(6, -3, 5, 3) + oval(3, 4, 6, 2.5), '#b92a1a'),
    line('M-9-1h1M-5 0h0M5-4h1M8-2h0M1 4h1M5 4h1', 1.5, '#ffd870'),
  );

const pancake = (y: number): JSX.Element =>
  group(shape(`M26 ${y}v3a34 11 0 0 0 68 0v-3z`, '#fae0a0'), shape(oval(60, y, 34, 10), TOAST));

export const DISHES: Drawings = {
  fried_egg: () =>
    plated(
      lyingToast(),
      shape('M35 42C30 30 52 27 62 29S92 30 88 41 72 49 66 52 38 53 35 42z', WHITE),
      shape('M49 39C49 24 73 24 73 39Q61 48 49 39z', '#ffb01f'),
      line('M54 34q2-3 6-3', 2, SHINE),
      line('M43 41h0M78 39h0M75 44h0M47 46h0', 1.2),
      steam(61, 22),
    ),
  scrambled_egg: () =>
    plated(
      shape(puff(60, 48, 31, 11, 13), '#f9cd48'),
      shape(puff(59, 38, 19, 9, 9), '#ffde6a'),
      line(
        'M48 39q3-4 7-1M61 35q4-3 7 1M37 50q3 3 7 1M56 54q4 3 8 0M75 50q4 2 7-2',
        1.4,
        '#d9981e',
      ),
      line('M54 33l3-1M66 41l3 1M47 52l3 1M58 43l2-1M78 44l2 2M69 54l3-1', 1.8, HERB),
      steam(60, 22),
    ),
  sausages: () =>
    plated(
      sausage('translate(63 35) rotate(-4)'),
      sausage('translate(55 49) rotate(2)'),
      shape(puff(97, 51, 5, 3, 5), '#e8b422'),
      steam(62, 25),
    ),
  bacon_butty: () =>
    plated(
      lyingToast('#f5c65a'),
      rasher('translate(62 34) rotate(-3)'),
      rasher('translate(57 46) rotate(5)'),
      steam(60, 22),
    ),
  fried_tomato: () =>
    plated(
      lyingToast(),
      tomato(72, 35),
      tomato(49, 41),
      shape('M66 47q6-9 15-2q-6 8-15 2z', HERB),
      steam(60, 22),
    ),
  honey_brioche: () =>
    plated(
      lyingToast('#fad67e'),
      shape('M40 43C40 33 84 33 82 44q-2 5-9 6v11q-3 5-6 0V52Q42 52 40 43z', HONEY),
      line('M47 42q4-3 10-3', 1.8, SHINE),
      line('M61 18q-2 12 0 23', 3, HONEY),
      tube('M64 13L102 4', 2.5, WOOD),
      shape(oval(60, 14, 10, 7.5), HONEY),
      line('M55 9l2 11M60 7l2 13M65 8l2 10'),
    ),
  steak: () =>
    plated(
      shape('M25 42v8C27 64 56 57 68 60S97 57 96 46v-7z', '#c9584a'),
      shape('M25 42C24 28 52 27 68 28S98 32 96 41 78 53 66 51 27 55 25 42z', '#8a4524'),
      line('M29 37C38 28 76 28 91 35', 2.6, '#eecb90'),
      line('M43 36l-8 10M56 35l-10 13M69 35l-10 12M81 37l-8 11M90 40l-5 6', 2.4, '#4a2412'),
      butter(63, 42, 0.9),
      line('M76 64l24-8M83 62l1-4M89 60l1-4M95 58l0-4M83 62l4 2M89 60l4 2', 1.8, HERB),
      steam(60, 22),
    ),
  pancake: () =>
    plated(
      ...[50, 43, 36, 29].map(pancake),
      shape(
        'M38 28C40 19 82 19 83 29q-1 4-5 5v12q-3 4-6 0V37q-10 2-19 0v5q-3 4-6 0V34q-9-2-9-6z',
        '#b9601c',
      ),
      line('M44 27q2-2 5-2', 1.6, SHINE),
      butter(61, 30, 1.1),
      shape(oval(96, 58, 3.5) + oval(88, 62, 3.5), '#54589e'),
    ),
};
