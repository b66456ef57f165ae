import type { BufferGeometry, Node } from 'three/webgpu';

import type { Outline, Point } from '../../../engine/math/geometry.ts';
import { mean } from '../../../engine/math/scalar.ts';
import type { Crockery } from '../../../render/crockery/crockery.ts';
import type { ColourRamp } from '../../../render/food/ramps.ts';
import type { Triple } from '../../../render/modelling/parts.ts';
import type { Trimming } from './trimmings.ts';

// Lengths are in grid widths. A piece is modelled along x, about its middle.

/** Where an outline lies on the grid, as a rectangle. */
export interface Footprint {
  readonly centre: Point;
  /** Radians from the grid's x toward its y. */
  readonly yaw: number;
  readonly length: number;
  readonly width: number;
}

export interface Piece {
  /** With the prop material's `paint` and `finish`. */
  readonly geometry: BufferGeometry;
  /** The outline whose fields it shows. */
  readonly source: Footprint;
  /** Where it lies while it cooks. */
  readonly lies: Footprint;
  readonly thickness: number;
}

/** What the fields and the maps say of one fragment of a piece. */
export interface PieceSample {
  readonly browning: Node<'float'>;
  readonly grease: Node<'float'>;
  /** 1 once its middle has cooked, whether or not it has browned. */
  readonly softened: Node<'float'>;
  /** The display colour that it was modelled in. */
  readonly paint: Node<'vec3'>;
  readonly roughness: Node<'float'>;
  /** 1 on the edges and tips that catch first. */
  readonly edge: Node<'float'>;
  readonly mottle: Node<'vec4'>;
}

export interface PieceSkin {
  readonly colour: Node<'vec3'>;
  readonly relief: Node<'float'>;
  readonly gloss: Node<'float'>;
}

/** A food that comes in many pieces. */
export interface PieceFood {
  /** In the order of the outlines, so that the first helpings are the first pieces. */
  cut(footprints: readonly Footprint[]): Piece[];
  skin(sample: PieceSample, ramp: ColourRamp): PieceSkin;
  /** 0 for crisp and 1 for limp. */
  limpness(cooking: Pick<PieceSample, 'browning' | 'grease'>): Node<'float'>;
  /** How far from the middle of the heap a served piece can lie. */
  readonly heapRadius: number;
  /** Where the heap stands, to make room for what it is served with. */
  readonly heapAt: Triple;
  readonly trimming: Trimming;
  /** From the middle to the edge of the heap or its trimming, as the judge sees them. */
  readonly servedReach: number;
  readonly crockery: Crockery;
}

/** The rectangle about an outline's principal axis. */
export function footprintOf(outline: Outline): Footprint {
  const centre = { x: mean(outline.map(({ x }) => x)), y: mean(outline.map(({ y }) => y)) };
  const offsets = outline.map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y }));
  const covariance = mean(offsets.map(({ x, y }) => x * y));
  const yaw = Math.atan2(2 * covariance, mean(offsets.map(({ x, y }) => x * x - y * y))) / 2;
  const span = (angle: number): number =>
    2 * Math.max(...offsets.map(({ x, y }) => x * Math.cos(angle) + y * Math.sin(angle)));
  return { centre, yaw, length: span(yaw), width: span(yaw + Math.PI / 2) };
}
