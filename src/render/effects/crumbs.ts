import { Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { randomStream } from '../../engine/math/random.ts';
import { progress } from '../../engine/math/scalar.ts';
import { arch } from '../easing.ts';
import { matte } from '../modelling/finishes.ts';
import { assemble, part } from '../modelling/parts.ts';
import { ellipsoid } from '../modelling/shapes.ts';

/** Crumbs move as a few clusters, each one draw, that hop for different times and heights. */
const HOPS = [
  { seconds: 0.26, height: 0.16 },
  { seconds: 0.36, height: 0.32 },
  { seconds: 0.46, height: 0.5 },
] as const;
const CRUMBS_PER_CLUSTER = 9;
/** Where they come to rest, in slice widths from the middle of the slice. */
const SCATTER_RADII = [0.56, 0.72] as const;

function cluster(seed: number, material: Material): Mesh {
  const random = randomStream(seed, 'crumbs');
  const crumbs = Array.from({ length: CRUMBS_PER_CLUSTER }, () => {
    const size = random.between(0.005, 0.016);
    const bearing = random.between(0, 2 * Math.PI);
    const at = new Vector3().setFromCylindricalCoords(random.between(...SCATTER_RADII), bearing, 0);
    const tone = random.between(0.8, 1.08);
    const finish = matte([226 * tone, 164 * tone * tone, 88 * tone * tone]);
    const shape = ellipsoid([size * 1.35, size * 0.8, size], 5);
    return part(shape, finish, [at.x, size * 0.6, at.z], [bearing * 3, bearing * 7, 0]);
  });
  return new Mesh(assemble(crumbs), material);
}

/** The crumbs that a landing knocks off, which then lie on the plate. */
export class Crumbs {
  readonly root = new Group();
  private readonly clusters: Mesh[];

  constructor(material: Material) {
    this.clusters = HOPS.map((_, index) => cluster(index + 1, material));
    this.root.add(...this.clusters);
  }

  /** Null while nothing has landed. */
  update(secondsSinceLanding: number | null): void {
    this.root.visible = secondsSinceLanding !== null;
    HOPS.forEach(({ seconds, height }, index) => {
      const share = progress(secondsSinceLanding ?? 0, 0, seconds);
      const spread = 0.7 + 0.3 * share;
      this.clusters[index]!.position.y = arch(share) * height;
      this.clusters[index]!.scale.setScalar(spread);
    });
  }
}
