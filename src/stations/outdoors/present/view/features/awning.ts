import {
  type BufferGeometry,
  type Material,
  Mesh,
  Plane,
  PlaneGeometry,
  Vector3,
} from 'three/webgpu';

import type { Rgb } from '../../../../../engine/math/ramp.ts';
import type { CameraRig } from '../../../../../render/camera/rig.ts';
import { matte } from '../../../../../render/modelling/finishes.ts';
import { withPoses } from '../../../../../render/modelling/morph.ts';
import { assemble, part } from '../../../../../render/modelling/parts.ts';
import { sculpted } from '../../../../../render/modelling/vertices.ts';
import { rayThrough } from '../../../../../render/picking.ts';
import type { StationFrame } from '../../../../../render/station-view.ts';
import type { OutdoorsState } from '../../../state.ts';
import type { Feature } from '../feature.ts';

/** Enough to cross the widest screen. */
const STRIPES = 36;
/** In stripes' widths: how far the canvas hangs into the picture, its scallops further, and it runs on above. */
const CANVAS = { drop: 0.42, scallop: 0.36, unseen: 0.5 } as const;
/** A stripe's width, for each unit of its distance from the camera. */
const STRIPE_RADIANS = 0.042;
/** Behind all that is on the table, so that it never hides any of that. */
const HANGS_IN = new Plane(new Vector3(0, 0, 1), 2.5);
const FLAPS_RADIANS_PER_SECOND = 7;

/** `ripple` is the phase of a wave that runs along it, if it has one. */
function valance(dyes: readonly Rgb[], ripple: number | null): BufferGeometry {
  const stripes = Array.from({ length: STRIPES }, (_, stripe) => {
    const cloth = sculpted(new PlaneGeometry(1, 1, 10, 2), (point) => {
      const down = 0.5 - point.y;
      const x = point.x + stripe - STRIPES / 2;
      const round = Math.sqrt(Math.max(1 - 4 * point.x * point.x, 0));
      const hem = CANVAS.unseen + CANVAS.drop + CANVAS.scallop * round;
      const wave = ripple === null ? 0 : down * Math.sin(1.3 * x + ripple);
      point.set(
        x + 0.1 * wave,
        CANVAS.unseen - down * hem + 0.1 * wave,
        0.07 * down * round + 0.25 * wave,
      );
    });
    return part(cloth, matte(dyes[stripe % dyes.length]!));
  });
  return assemble(stripes);
}

/**
 * The far edge of the canvas that the cook stands under. A real one would be above every shot, so
 * this keeps to the top of the picture.
 */
export class Awning implements Feature {
  readonly root: Mesh;

  constructor(prop: Material, dyes: readonly Rgb[]) {
    const poses = [valance(dyes, 0), valance(dyes, Math.PI / 2)];
    this.root = new Mesh(withPoses(valance(dyes, null), ...poses), prop);
  }

  update(_: OutdoorsState, { kitchen, clock }: StationFrame, { camera, size }: CameraRig): void {
    const { root } = this;
    rayThrough({ x: size.width / 2, y: 0 }, camera, size).intersectPlane(HANGS_IN, root.position);
    root.quaternion.copy(camera.quaternion);
    root.scale.setScalar(STRIPE_RADIANS * root.position.distanceTo(camera.position));
    const phase = FLAPS_RADIANS_PER_SECOND * clock;
    const { gust } = kitchen.env;
    root.morphTargetInfluences = [gust * Math.cos(phase), -gust * Math.sin(phase)];
  }
}
