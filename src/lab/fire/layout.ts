import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceY,
  type SimulationNodeDatum,
} from 'd3-force';

import type { FireState } from '../../fire/core.ts';
import type { Point } from '../../engine/math/geometry.ts';

// Lengths are in the drawing's units, which are about a pixel.
const EDGE_LENGTH = 95;
const NODE_ROOM = 42;
const REPULSION = -300;
/** A pull toward the middle row, because the panel is wider than the drawing may be tall. */
const FLATTENING = 0.03;
const SETTLING_TICKS = 300;
const MARGIN = { x: 50, y: 45 };
/** A small graph is given room, and is not blown up to fill the panel. */
const LEAST_WIDTH = 520;

export interface Layout {
  readonly places: readonly Point[];
  readonly viewBox: string;
}

/** The same graph always gets the same layout. */
export function layOut({ nodes, edges }: FireState): Layout {
  // From a circle, a loop does not cross itself and a chain stays curled.
  const radius = (EDGE_LENGTH * nodes.length) / (2 * Math.PI);
  const bodies: SimulationNodeDatum[] = nodes.map((_, index) => {
    const angle = (2 * Math.PI * index) / nodes.length;
    return { x: -radius * Math.cos(angle), y: -radius * Math.sin(angle) };
  });
  const links = edges.map(({ a, b }) => ({ source: a, target: b }));
  forceSimulation(bodies)
    .force('edges', forceLink(links).distance(EDGE_LENGTH))
    .force(
      'apart',
      forceManyBody()
        .strength(REPULSION)
        .distanceMax(2 * EDGE_LENGTH),
    )
    .force('room', forceCollide(NODE_ROOM))
    .force('flat', forceY().strength(FLATTENING))
    .stop()
    .tick(SETTLING_TICKS);
  const places = bodies.map(({ x, y }) => ({ x: x!, y: y! }));
  const span = (axis: keyof Point, least: number): [from: number, length: number] => {
    const low = Math.min(...places.map((place) => place[axis]));
    const high = Math.max(...places.map((place) => place[axis]));
    const length = Math.max(high - low + 2 * MARGIN[axis], least);
    return [(low + high - length) / 2, length];
  };
  const [left, width] = span('x', LEAST_WIDTH);
  const [top, height] = span('y', 0);
  return { places, viewBox: `${left} ${top} ${width} ${height}` };
}
