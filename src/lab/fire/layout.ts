import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceY,
  type SimulationNodeDatum,
} from 'd3-force';

import type { FireState } from '../../fire/core.ts';
import type { Point } from '../../math/geometry.ts';

// Lengths are in the drawing's units, which are about a pixel.
const EDGE_LENGTH = 85;
const NODE_ROOM = 42;
const REPULSION = -520;
/** A pull toward the middle row, because the panel is wider than the drawing may be tall. */
const FLATTENING = 0.09;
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
  const bodies: SimulationNodeDatum[] = nodes.map((_, index) => ({
    x: NODE_ROOM * index,
    y: NODE_ROOM * Math.sin(index),
  }));
  const links = edges.map(({ a, b }) => ({ source: a, target: b }));
  forceSimulation(bodies)
    .force('edges', forceLink(links).distance(EDGE_LENGTH))
    .force('apart', forceManyBody().strength(REPULSION))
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
