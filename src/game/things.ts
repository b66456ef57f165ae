// What is in the picture, as the camera, the prompts and a program that plays all know it.
import type { Point } from '../engine/math/geometry.ts';
import type { Rectangle } from '../engine/math/rectangle.ts';
import type { Controls } from '../recipe/controls.ts';

/** Food, or something that can be pointed at, with its bounds on the canvas in CSS pixels. */
export interface Thing extends Rectangle {
  readonly hotspot: string;
  /** Where to point at it. */
  readonly at: Point;
  /** Whether it is part of the work at this station, so that the camera keeps it in the clear. */
  readonly inUse: boolean;
}

/** Those of the dial and of what can be done now, but for spares, ways of spoiling it, and ways out. */
export function hotspotsInUse({ actions, dial }: Controls): string[] {
  const offered = actions
    .filter(
      ({ prominence, spare, warning }) =>
        prominence === 'main' || (prominence === 'plain' && !spare && !warning),
    )
    .filter(({ command }) => command.type !== 'look');
  return [...(dial ? [dial.hotspot] : []), ...offered.flatMap(({ hotspots }) => hotspots)];
}
