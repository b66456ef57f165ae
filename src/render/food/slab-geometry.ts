import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { BufferGeometry } from 'three/webgpu';

import { depthInside, type Outline } from '../../engine/math/geometry.ts';
import { clamp, lerp } from '../../engine/math/scalar.ts';
import { smooth } from '../easing.ts';
import { skin, type Vertex } from '../modelling/vertices.ts';
import { bunched, lengthOf, spanAt } from './loft.ts';

// Lengths are in grid widths. The meat is lofted along the grid's x, so that a slice is a shorter
// loft with its ends capped.

const COLUMNS = 28;
const SECTIONS_PER_WIDTH = 56;
/** How far in from the outline the edge rounds over, and how square its shoulder is. */
const EDGE = { reach: 0.075, squareness: 2.5 } as const;
const FAT_CAP_WIDTH = 0.08;
/** Fields are read short of the outline, beyond which the grid holds no food. */
const SAMPLED_SHARE = 0.92;
/** The maps are stretched over the edge as if it were this far from the middle. */
const MEAN_RADIUS = 0.36;

/** A line straight down through the meat. */
interface Column {
  readonly x: number;
  readonly y: number;
  readonly depth: number;
  /** Its height as a share of the slab's. */
  readonly fullness: number;
  /** How far into the fat cap it is. Negative in the lean. */
  readonly inFat: number;
}

/** A column, and a height on it from -1 to 1. */
type Place = readonly [column: Column, level: number];

function section(outline: Outline, x: number, fatCap: number): Column[] {
  const [near, far] = spanAt(outline, x);
  const fatWidth = fatCap * (1 + 0.22 * Math.sin(x * 11 + 1)) * smooth(x, 0.04, 0.26);
  return Array.from({ length: COLUMNS + 1 }, (_, index) => {
    const y = lerp(near, far, bunched(index / COLUMNS));
    const depth = Math.max(depthInside(outline, { x, y }), 0);
    const outward = Math.max(1 - depth / EDGE.reach, 0);
    const fullness = (1 - outward ** EDGE.squareness) ** (1 / EDGE.squareness);
    return { x, y, depth, fullness, inFat: fatWidth - (far - y) };
  });
}

function surface(rings: Place[][], height: number, isCut: boolean): BufferGeometry {
  const vertex = ([{ x, y, depth, fullness, inFat }, level]: Place): Vertex => {
    const [across, up] = [x - 0.5, y - 0.5];
    const rise = level * fullness;
    const through = 0.5 - rise / 2;
    const swell = Math.sin(x * 9 + y * 5 + level) * Math.sin(y * 12 - x * 4);
    const seam = Math.exp(-((inFat / 0.02) ** 2));
    const lumps = 0.93 + 0.08 * swell + 0.025 * Math.sin(y * 31 + x * 26) - 0.1 * seam;
    const waver = 0.006 * Math.sin(x * 23 + rise * 2) + 0.003 * Math.sin(x * 47 - rise * 4);

    const unfolded = 1 + (Math.min(through, 1 - through) * height) / MEAN_RADIUS;
    const onMaps = isCut
      ? [y + x * 7, through * height + x * 3]
      : [0.5 + across * unfolded + through * height, 0.5 + up * unfolded];
    const underFace = ((1 - Math.abs(level)) * fullness * height) / 2;
    return {
      position: [across, (rise * lumps * height) / 2, waver - up],
      onMaps: [...onMaps, 0.5 + across * SAMPLED_SHARE, 0.5 + up * SAMPLED_SHARE],
      meat: [through, depth, inFat, isCut ? underFace : -1],
    };
  };
  return skin(rings.map((places) => places.map(vertex)));
}

/** Once round a section: over the top from the near edge, and back underneath. */
function ring(columns: readonly Column[]): Place[] {
  const under = columns.slice(1, -1).toReversed();
  return [...columns.map((each): Place => [each, 1]), ...under.map((each): Place => [each, -1])];
}

function cutFace(columns: readonly Column[], height: number, facesRight: boolean): BufferGeometry {
  const rim = ring(columns);
  const rings = [rim, rim.map(([column]): Place => [column, 0])];
  return surface(facesRight ? rings : rings.toReversed(), height, true);
}

/**
 * The part of a slab of meat between two of the grid's x, about y = 0. `onMaps` holds a vertex's place on
 * the maps and then on the grid. `meat` holds its share of the way down, its depth inside the
 * outline, its depth into the fat, and its depth under the faces, which is -1 unless it is cut.
 */
export function slabGeometry(
  outline: Outline,
  height: number,
  from = 0,
  to = 1,
  fatCap = FAT_CAP_WIDTH,
): BufferGeometry {
  const [left, right] = lengthOf(outline);
  const [start, end] = [clamp(from, left, right), clamp(to, left, right)];
  const count = Math.ceil((end - start) * SECTIONS_PER_WIDTH);
  const sections = Array.from({ length: count + 1 }, (_, index) =>
    section(outline, lerp(start, end, bunched(index / count)), fatCap),
  );
  const parts = [surface(sections.map(ring), height, false)];
  if (from > left) parts.push(cutFace(sections[0]!, height, false));
  if (to < right) parts.push(cutFace(sections[count]!, height, true));
  return mergeGeometries(parts);
}
