import { type BufferGeometry, type Material, Mesh, Vector3 } from 'three/webgpu';

import { progress } from '../../../../engine/math/scalar.ts';
import { arch, smooth } from '../../../../render/easing.ts';
import { matte } from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { tray } from '../../../../render/modelling/shapes.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import { HOB_TICKS } from '../../rules/state.ts';
import { CLOTH_REST } from './layout.ts';
import type { HobFrame } from './vessels/vessels.ts';

// Lengths are in slice widths.

const SIZE = { width: 0.62, fold: 0.06, depth: 0.8 } as const;
const FOLDS = 3;
/** It is in the pan at once, as the butter has already gone, and is put back at leisure. */
const TICKS = { reaching: 5, returning: 20 } as const;
const WIPING = { radius: 0.5, laps: 2, clearance: 0.07, arc: 0.8 } as const;

function clothGeometry(): BufferGeometry {
  const { width, fold, depth } = SIZE;
  const folds = Array.from({ length: FOLDS }, (_, nth) =>
    part(
      tray([width, fold, depth], 0.06, 0.028),
      matte([236, 230, 214]),
      [0, (nth + 0.5) * fold, 0],
      [0, 0.07 * (FOLDS - 1 - nth), 0],
    ),
  );
  const stripes = [-0.27, -0.19, 0.19, 0.27].map((z) =>
    part(tray([width + 0.004, fold + 0.004, 0.04], 0.018, 0.01), matte([58, 92, 156]), [
      0,
      (FOLDS - 0.5) * fold,
      z,
    ]),
  );
  return assemble([...folds, ...stripes]);
}

/** What the pan is wiped with. */
export class Cloth {
  readonly mesh: Mesh;
  readonly target: PickTarget = pickTarget('cloth', CLOTH_REST.clone().setY(0.15), [0.8, 0.3, 1]);

  constructor(material: Material) {
    this.mesh = new Mesh(clothGeometry(), material);
  }

  /** `seat` is that of the pan in use. */
  update(seat: Vector3, { state: { show }, shownTick, hovered, seconds }: HobFrame): void {
    const ticks = show.wipeTick === null ? Infinity : shownTick - show.wipeTick;
    const held =
      smooth(ticks, 0, TICKS.reaching) *
      smooth(ticks, HOB_TICKS.wipe + TICKS.returning, HOB_TICKS.wipe);
    const bearing = 2 * Math.PI * WIPING.laps * progress(ticks, 0, HOB_TICKS.wipe);
    const inPan = new Vector3().setFromCylindricalCoords(WIPING.radius, bearing, WIPING.clearance);
    this.mesh.position.lerpVectors(CLOTH_REST, inPan.add(seat), held);
    this.mesh.position.y += WIPING.arc * arch(held);
    highlight(this.mesh, hovered === 'cloth', seconds);
  }
}
