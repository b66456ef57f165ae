import { Group, type Material, Mesh } from 'three/webgpu';

import type { Outline } from '../../../engine/math/geometry.ts';
import { rosemaryGeometry } from '../../../render/food/garnish.ts';
import { Shade } from '../../../render/food/shade.ts';
import { steakGeometry } from './steak-geometry.ts';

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
export class Carving {
  readonly root = new Group();
  private readonly spread = new Group();
  private readonly heel: Mesh;
  private readonly heelShade = new Shade(0.66, 0.8);
  private readonly slices: readonly { readonly mesh: Mesh; readonly shade: Shade }[];
  private readonly sprig: Mesh;
  private readonly juice: Mesh;

  constructor(meat: Material, juice: Mesh, prop: Material) {
    this.juice = juice;
    this.heel = new Mesh(undefined, meat);
    this.sprig = new Mesh(rosemaryGeometry(), prop);
    this.sprig.scale.setScalar(SPRIG_LENGTH);
    this.slices = Array.from({ length: SLICES.count }, () => ({
      mesh: new Mesh(undefined, meat),
      shade: new Shade(0.36, 0.8),
    }));
    this.spread.add(this.heel, this.heelShade.mesh, this.sprig, this.juice);
    for (const { mesh, shade } of this.slices) this.spread.add(mesh, shade.mesh);
    this.root.add(this.spread);
    this.root.rotation.y = TOWARD_JUDGE;
  }

  dress(outline: Outline, wholeHeight: number): void {
    const { count, from, thickness, lean, fan } = SLICES;
    const height = Math.max(wholeHeight, LEAST_HEIGHT);
    const spacing = 0.05 + 0.52 * height;
    this.heel.geometry.dispose();
    this.heel.geometry = steakGeometry(outline, height, 0, from).translate(0.5 - from, 0, 0);
    this.heel.position.y = height / 2;
    this.heelShade.place(-0.2, 0, 0, 0);
    this.sprig.position.set(-0.24, height + 0.012, 0.02);
    this.sprig.rotation.y = 1;

    this.slices.forEach(({ mesh, shade }, index) => {
      const start = from + index * thickness;
      mesh.geometry.dispose();
      mesh.geometry = steakGeometry(outline, height, start, start + thickness);
      mesh.geometry.translate(0.5 - start - thickness / 2, 0, 0);
      const [x, z] = [spacing * (index + 0.95), 0.012 * index * (index + 1)];
      const yaw = -fan * index;
      mesh.position.set(x, (height * Math.cos(lean) + thickness * Math.sin(lean)) / 2 - 0.01, z);
      mesh.rotation.set(0, yaw, lean + 0.07 * index);
      shade.place(x, z, yaw, 0);
    });

    const reach = spacing * (count + 0.7);
    this.juice.position.x = reach * 0.42;
    this.spread.position.set((from - reach) / 2 - 0.02, 0, 0.02);
    this.root.scale.setScalar(Math.min(LONGEST_SPREAD / (from + reach), 1));
  }
}
