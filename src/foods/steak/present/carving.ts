import { Group, type Material, Mesh } from 'three/webgpu';

import type { Outline } from '../../../engine/math/geometry.ts';
import { rosemaryGeometry } from '../../../render/food/garnish.ts';
import { stillShade } from '../../../render/food/shade.ts';
import { slabGeometry } from '../../../render/food/slab-geometry.ts';
import { createJuice } from './juice.ts';

// Lengths are in grid widths, and angles in radians.

const SLICES = { count: 4, from: 0.5, thickness: 0.075, lean: 0.72, fan: 0.15 } as const;
/** A thin steak is carved on the slant, which makes its slices at least this tall. */
const LEAST_HEIGHT = 0.18;
/** The turn that points the cut faces at the judge and a little to the right. */
const TOWARD_JUDGE = -0.72;
/** From the far end of the uncut part to the last slice. */
const LONGEST_SPREAD = 1.12;
const SPRIG_LENGTH = 0.42;

/** A steak as it is served: half of it whole to show the crust, and the rest sliced and fanned. */
export function carve(
  outline: Outline,
  wholeHeight: number,
  meat: Material,
  prop: Material,
): Group {
  const { count, from, thickness, lean, fan } = SLICES;
  const height = Math.max(wholeHeight, LEAST_HEIGHT);
  const spacing = 0.05 + 0.52 * height;
  const reach = spacing * (count + 0.7);
  const heel = new Mesh(slabGeometry(outline, height, 0, from).translate(0.5 - from, 0, 0), meat);
  heel.position.y = height / 2;
  const sprig = new Mesh(rosemaryGeometry(), prop).rotateY(1);
  sprig.scale.setScalar(SPRIG_LENGTH);
  sprig.position.set(-0.24, height + 0.012, 0.02);
  const spread = new Group().add(heel, stillShade(0.66, 0.8, -0.2, 0), sprig);
  spread.add(createJuice().translateX(reach * 0.42));
  spread.position.set((from - reach) / 2 - 0.02, 0, 0.02);

  for (let index = 0; index < count; index++) {
    const start = from + index * thickness;
    const slice = new Mesh(slabGeometry(outline, height, start, start + thickness), meat);
    slice.geometry.translate(0.5 - start - thickness / 2, 0, 0);
    const [x, z] = [spacing * (index + 0.95), 0.012 * index * (index + 1)];
    const yaw = -fan * index;
    slice.position.set(x, (height * Math.cos(lean) + thickness * Math.sin(lean)) / 2 - 0.01, z);
    slice.rotation.set(0, yaw, lean + 0.07 * index);
    spread.add(slice, stillShade(0.36, 0.8, x, z, yaw));
  }

  const root = new Group().add(spread).rotateY(TOWARD_JUDGE);
  root.scale.setScalar(Math.min(LONGEST_SPREAD / (from + reach), 1));
  return root;
}
