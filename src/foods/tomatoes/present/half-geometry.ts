import { BufferGeometry } from 'three/webgpu';

import { randomStream } from '../../../engine/math/random.ts';
import { skin, type Vertex } from '../../../render/modelling/vertices.ts';
import type { Half } from '../food.ts';
import { FACE_REACH, mapPoint } from './flesh-maps.ts';

/** A ring of the half, in its own radii: where it is on the maps, then its radius and height. */
type Ring = readonly [onMap: number, fresh: Profile, slumped: Profile];
type Profile = readonly [radius: number, height: number];

/** From the middle of the cut face, over the rim and down the skin. */
const RINGS: readonly Ring[] = [
  [0.001, [0.001, 0.9], [0.001, 0.2]],
  [0.18, [0.24, 0.9], [0.26, 0.19]],
  [0.36, [0.48, 0.89], [0.52, 0.16]],
  [0.54, [0.71, 0.89], [0.76, 0.2]],
  [0.63, [0.83, 0.895], [0.87, 0.27]],
  [FACE_REACH, [0.89, 0.89], [0.93, 0.3]],
  [0.71, [0.925, 0.85], [0.99, 0.28]],
  [0.77, [0.975, 0.72], [1.06, 0.2]],
  [0.83, [1, 0.55], [1.09, 0.14]],
  [0.89, [0.965, 0.36], [1.13, 0.09]],
  [0.95, [0.83, 0.15], [1.12, 0.03]],
  [0.98, [0.55, 0.02], [1, 0.01]],
  [0.995, [0.001, 0], [0.001, 0]],
];
/** The height of its rim, in its own radii. */
export const RIM_HEIGHT = { fresh: 0.89, slumped: 0.3 } as const;
const SEGMENTS = 44;
/** Fields are read short of a piece's edge, beyond which the grid holds no food. */
const SAMPLED_SHARE = 0.85;

/**
 * Half a tomato of unit radius, cut side up on y = 0. It holds a fresh shape and a slumped one for
 * the material to blend, and `grid`: each vertex's place on the food's grid, then the piece's.
 */
export function halfGeometry(piece: Half, index: number): BufferGeometry {
  const random = randomStream(index + 1, 'tomato');
  const spin = random.between(0, 2 * Math.PI);
  const lean = { x: random.between(-0.04, 0.02), z: random.between(-0.05, -0.02) };
  const vertex = ([onMap, fresh, slumped]: Ring, segment: number, crumple: number): Vertex => {
    const bearing = (-2 * Math.PI * segment) / SEGMENTS;
    const [x, z] = [Math.cos(bearing), Math.sin(bearing)];
    const wave = (lobes: number): number => Math.sin(lobes * (bearing + spin) + index * lobes ** 2);
    const [radius, height] = crumple ? slumped : fresh;
    const outline = 0.022 * wave(2) + 0.012 * wave(5) + crumple * (wave(3) + wave(7) / 2) * 0.05;
    const folds = crumple * radius * (wave(4) * 0.2 + wave(9) * 0.14);
    const tilt = radius * (x * lean.x + z * lean.z);
    const reach = radius * (1 + outline);
    const read = piece.radius * SAMPLED_SHARE * fresh[0];
    return {
      position: [x * reach, height * (1 + tilt + folds), z * reach],
      onMaps: [...mapPoint(index, onMap, bearing + spin), Math.cos(spin), Math.sin(spin)],
      grid: [piece.x + x * read, piece.y - z * read, piece.x, piece.y],
      // Negative on the cut face, 0 at the rim and 1 at the base.
      skin: [(onMap - FACE_REACH) / (1 - FACE_REACH)],
    };
  };
  const shaped = (crumple: number): BufferGeometry =>
    skin(
      RINGS.map((ring) => Array.from({ length: SEGMENTS }, (_, at) => vertex(ring, at, crumple))),
    );
  const collapsed = shaped(1);
  return shaped(0)
    .setAttribute('slumpedPosition', collapsed.getAttribute('position'))
    .setAttribute('slumpedNormal', collapsed.getAttribute('normal'));
}
