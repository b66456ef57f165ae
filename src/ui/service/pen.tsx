// The few kinds of mark that faces and dishes are drawn with.
import type { JSX } from 'preact';

export const INK = '#33261c';
export const WHITE = '#fffdf8';
export const BRASS = '#f3cf6b';
export const RED = '#cf4632';

/** For the root of a drawing, so that it needs no stylesheet. */
export const PEN = {
  fill: 'none',
  stroke: INK,
  'stroke-width': 1.5,
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
} as const;

/** Colour inside an outline. */
export const shape = (path: string, fill: string): JSX.Element => <path d={path} fill={fill} />;

/** Colour with no outline. */
export const wash = (path: string, fill: string): JSX.Element => (
  <path d={path} fill={fill} stroke="none" />
);

export const line = (path: string, width = 1, colour = INK): JSX.Element => (
  <path d={path} stroke={colour} stroke-width={width} />
);

/** A thick line inside an outline: an arm, a strap, a sausage. */
export const tube = (path: string, width: number, colour: string): JSX.Element => (
  <>
    {line(path, width + 2 * PEN['stroke-width'])}
    {line(path, width, colour)}
  </>
);

/** A path, to be drawn with any of the above. */
export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

/** An oval with a scalloped edge: curls, a bobble, a cloud. */
export function puff(x: number, y: number, across: number, down: number, lobes: number): string {
  const points = Array.from({ length: lobes + 1 }, (_, lobe) => {
    const angle = (2 * Math.PI * lobe) / lobes;
    return `${(x + across * Math.sin(angle)).toFixed(1)} ${(y - down * Math.cos(angle)).toFixed(1)}`;
  });
  const radius = ((1.8 * (across + down)) / lobes).toFixed(1);
  return `M${points.join(`A${radius} ${radius} 0 0 1 `)}z`;
}

export const placed = (transform: string, ...parts: JSX.Element[]): JSX.Element => (
  <g transform={transform}>{parts}</g>
);

export const group = (...parts: (JSX.Element | false | undefined)[]): JSX.Element => <>{parts}</>;

/** The parts, and their reflection in the line x = 0. */
export const pair = (...parts: JSX.Element[]): JSX.Element =>
  group(...parts, placed('scale(-1 1)', ...parts));
