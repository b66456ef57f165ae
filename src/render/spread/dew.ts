import { type BufferGeometry, Mesh, Raycaster, Vector3 } from 'three/webgpu';

import { randomStream } from '../../engine/math/random.ts';
import type { Finish } from '../modelling/finishes.ts';
import { part } from '../modelling/parts.ts';
import { ellipsoid } from '../modelling/shapes.ts';

const WATER: Finish = { colour: [255, 254, 244], roughness: 0.02, metalness: 0.25 };
const MOST_BEADS = 70;
const BEAD_RADII = [0.007, 0.017] as const;
/** Beads are thrown at a point this high, from the front and from above. */
const AIM_Y = 0.2;

/** The beads of water on a cold thing that stands on the origin. `chill` is 0..1. */
export function dewOn(shape: BufferGeometry, chill: number, steepest: number): BufferGeometry[] {
  const random = randomStream(1, 'dew');
  const [mesh, caster] = [new Mesh(shape), new Raycaster()];
  return Array.from({ length: Math.round(MOST_BEADS * chill) }, () => {
    const from = new Vector3().setFromSphericalCoords(
      2,
      random.between(Math.PI / 2 - steepest, Math.PI / 2),
      random.between(-1.9, 1.3),
    );
    const aim = new Vector3(random.between(-0.2, 0.2), AIM_Y + random.between(-0.12, 0.22), 0);
    const radius = random.between(...BEAD_RADII);
    caster.set(aim.add(from), from.negate().normalize());
    const [hit] = caster.intersectObject(mesh);
    return hit
      ? [part(ellipsoid([radius, 1.2 * radius, radius], 6), WATER, hit.point.toArray())]
      : [];
  }).flat();
}
