import { BufferGeometry } from 'three/webgpu';

import type { Outline } from '../../engine/math/geometry.ts';
import { lerp } from '../../engine/math/scalar.ts';
import type { Triple } from '../modelling/parts.ts';
import { skin, type Vertex } from '../modelling/vertices.ts';

export type Span = readonly [from: number, to: number];

/** A place on the outside of a long, flat food. */
export interface Spot {
  /** On the food's grid. */
  readonly x: number;
  readonly y: number;
  /** From -1 at the near edge of the outline to 1 at the far edge. */
  readonly across: number;
  /** 1 on top, -1 underneath, and 0 on the seam between them. */
  readonly side: number;
}

export interface Loft {
  readonly outline: Outline;
  readonly sections: number;
  readonly columns: number;
  /** What is left of the outline's span at an x, where some is missing. */
  readonly trim?: (x: number, span: Span) => Span;
}

/** Fields are read short of the outline, beyond which the grid holds no food. */
const SAMPLED_SHARE = { along: 0.92, across: 0.7 } as const;

/** Bunches 0..1 toward its ends, where an edge curves. */
export function bunched(share: number): number {
  return 0.5 - 0.5 * Math.cos(Math.PI * share);
}

/** The least and most x at which a line still cuts an outline. */
export function lengthOf(outline: Outline): Span {
  const xs = outline.map(({ x }) => x);
  return [Math.min(...xs) + 1e-6, Math.max(...xs) - 1e-6];
}

/** The nearest and furthest y of an outline at an x. */
export function spanAt(outline: Outline, x: number): Span {
  const crossings = outline.flatMap((from, index) => {
    const to = outline[(index + 1) % outline.length]!;
    return from.x > x === to.x > x ? [] : [lerp(from.y, to.y, (x - from.x) / (to.x - from.x))];
  });
  return [Math.min(...crossings), Math.max(...crossings)];
}

/** Once round a section: over the top from the near edge, and back underneath. */
function ring({ outline, columns, trim }: Loft, x: number): Spot[] {
  const [near, far] = spanAt(outline, x);
  const [from, to] = trim?.(x, [near, far]) ?? [near, far];
  return Array.from({ length: 2 * columns }, (_, index) => {
    const y = lerp(from, to, bunched(index / columns));
    const across = (2 * (y - near)) / Math.max(far - near, 1e-9) - 1;
    return { x, y, across, side: index === 0 ? 0 : Math.sign(columns - index) };
  });
}

/**
 * Skins an outline along x, with each spot where `shape` puts it. `spot` holds a vertex's four
 * numbers, and `onGrid` where it reads the fields.
 */
export function loftGeometry(loft: Loft, shape: (spot: Spot) => Triple): BufferGeometry {
  const { outline, sections } = loft;
  const [left, right] = lengthOf(outline);
  const vertex = (spot: Spot): Vertex => {
    const { x, y, across, side } = spot;
    const inward = lerp((left + right) / 2, x, SAMPLED_SHARE.along);
    const row = lerp(...spanAt(outline, inward), 0.5 + (SAMPLED_SHARE.across * across) / 2);
    return { position: shape(spot), spot: [x, y, across, side], onGrid: [inward, row] };
  };
  const rings = Array.from({ length: sections + 1 }, (_, index) => {
    const share = index / sections;
    return ring(loft, lerp(left, right, lerp(share, bunched(share), 0.6))).map(vertex);
  });
  return skin(rings);
}
