// The piece that is being dragged from a shelf, which the rules know nothing of yet.
import { Group, type Material, Mesh, Plane, Vector3 } from 'three/webgpu';

import { stockHotspot } from '../../../../recipe/controls.ts';
import { Spring } from '../../../../render/easing.ts';
import type { ShelfProp } from '../../../../render/larder/shelf-prop.ts';
import type { StationFrame } from '../../../../render/station-view.ts';
import { COUNTER_TOP } from './layout.ts';

/** It moves on an upright plane before the dresser, and then along a level one over the counter. */
const BEFORE = new Plane(new Vector3(0, 0, 1), -(COUNTER_TOP.z - 0.5));
const OVER = new Plane(new Vector3(0, 1, 0), -0.7);
const SWELL = 1.35;
const SWELL_RATE_PER_SECOND = 22;
/** It is tipped toward the cook, in radians. */
const TIP = 0.4;

export class Handful {
  readonly root = new Group();
  /** What was last dragged, and where it was let go. It is forgotten a frame later. */
  last: { readonly food: string; readonly at: Vector3 } | null = null;
  private readonly pieces = new Map<string, Mesh>();
  private readonly swelling = new Spring(SWELL_RATE_PER_SECOND);

  constructor(props: ReadonlyMap<string, ShelfProp>, material: Material) {
    for (const [food, { piece }] of props)
      this.pieces.set(food, new Mesh(piece.clone().center(), material));
    this.root.add(...this.pieces.values());
    this.root.rotation.x = TIP;
  }

  update({ drag, dragRay, seconds, reducedMotion }: StationFrame): void {
    const food = [...this.pieces.keys()].find((id) => stockHotspot(id) === drag?.hotspot);
    const reaches = [BEFORE, OVER].map((plane) => dragRay?.distanceToPlane(plane) ?? Infinity);
    const reach = Math.min(...reaches);
    this.last =
      food && reach < Infinity ? { food, at: dragRay!.at(reach, this.root.position) } : null;
    for (const [id, mesh] of this.pieces) mesh.visible = id === this.last?.food;
    this.root.scale.setScalar(
      this.swelling.follow(this.last ? SWELL : 1, reducedMotion ? Infinity : seconds),
    );
  }
}
