// What more than one of the drawings has.
import type { JSX } from 'preact';

import { TOAST } from '../../menu/ware-drawings.tsx';
import { group, line, oval, placed, shape, wash, WHITE } from '../pen.tsx';

export type Drawings = Readonly<Record<string, () => JSX.Element>>;

export const MINT = '#7fb5a3';
export const BLUE = '#6f9fd0';
export const ICE = '#d6ecf8';
export const CRUST = '#b8702e';
export const SHINE = '#ffffffb0';

export const PLATE = group(
  shape(oval(60, 52, 55, 19), WHITE),
  line(oval(60, 52, 50, 16), 1.6, BLUE),
  wash(oval(60, 54, 42, 12), '#33261c18'),
);

export const steam = (x: number, y: number): JSX.Element =>
  line(`M${x - 11} ${y}q-4-4 0-7t0-7m11 11q-4-4 0-7t0-7m11 17q-4-4 0-7t0-7`, 1.5, '#33261c60');

/** A slice that stands on (0, 0). */
export const slice = (crust = CRUST, crumb = TOAST): JSX.Element =>
  group(
    shape('M-17 0v-24C-28-42 28-42 17-24V0z', crust),
    wash('M-14-3v-22C-22-38 22-38 14-25V-3z', crumb),
  );

/** A pat or a block of butter, whose front corner stands on (x, y). */
export const butter = (x: number, y: number, size: number): JSX.Element => (
  <g transform={`translate(${x} ${y}) scale(${size})`} stroke-width={1.3 / size}>
    {shape('M0 0l-10-2v-6l8-3 10 2v6z', '#f7cd4f')}
    {shape('M-10-8L0-6l8-3-10-2z', '#ffe98f')}
    <path d="M0-6v6" />
  </g>
);

export const snowflake = (x: number, y: number, size: number): JSX.Element =>
  placed(
    `translate(${x} ${y}) scale(${size})`,
    ...[0, 60, 120].map((angle) =>
      placed(`rotate(${angle})`, line('M0-9V9M-2.5-8L0-5l2.5-3M-2.5 8L0 5l2.5 3', 1.3, '#3f7fc0')),
    ),
  );
