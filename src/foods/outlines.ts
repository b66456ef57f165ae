import { type Outline, roundCorners } from '../engine/math/geometry.ts';

type Corners = readonly (readonly [x: number, y: number])[];

export function rounded(corners: Corners, passes = 2): Outline {
  return roundCorners(
    corners.map(([x, y]) => ({ x, y })),
    passes,
  );
}

/** A strip about a middle, with half its length and half its width as vectors. */
export function strip(
  x: number,
  y: number,
  alongX: number,
  alongY: number,
  slimness: number,
): Outline {
  const [acrossX, acrossY] = [-alongY * slimness, alongX * slimness];
  const ends: Corners = [
    [1, -1],
    [1, 1],
    [0.6, 1],
    [-0.6, 1],
    [-1, 1],
    [-1, -1],
    [-0.6, -1],
    [0.6, -1],
  ];
  return rounded(
    ends.map(([along, across]) => [
      x + along * alongX + across * acrossX,
      y + along * alongY + across * acrossY,
    ]),
    1,
  );
}
