import { Group, type Material, Mesh, TorusGeometry } from 'three/webgpu';

import { CHROME, matte, STEEL } from '../modelling/finishes.ts';
import { assemble, FACING_COOK, part } from '../modelling/parts.ts';
import { ellipsoid, puck } from '../modelling/shapes.ts';
import type { Reading, SourceView } from './source-view.ts';

const BLADES = 5;
/** Slow enough that the blades do not seem to run backward at a low frame rate. */
const TURNS_PER_SECOND = 1.3;
const BLADE_PITCH_RADIANS = 0.45;

/** A fan in a round well in the xy plane. It turns while there is heat to stir. */
export class Fan implements SourceView {
  readonly root = new Group();
  private readonly rotor: Mesh;

  constructor(material: Material, radius: number) {
    const blades = Array.from({ length: BLADES }, (_, index) => {
      const blade = ellipsoid([radius * 0.24, radius * 0.42, 0.008], 10);
      blade.rotateY(BLADE_PITCH_RADIANS).translate(radius * 0.1, radius * 0.5, 0);
      return part(blade, STEEL, [0, 0, 0.05], [0, 0, (2 * Math.PI * index) / BLADES]);
    });
    const hub = part(ellipsoid([radius * 0.2, radius * 0.2, 0.05], 12), CHROME, [0, 0, 0.06]);
    const well = assemble([
      part(puck(radius, 0.01, 0.004, 28), matte([14, 13, 14]), [0, 0, 0], FACING_COOK),
      part(new TorusGeometry(radius, 0.022, 6, 32), STEEL, [0, 0, 0.02]),
    ]);
    this.rotor = new Mesh(assemble([...blades, hub]), material);
    this.root.add(new Mesh(well, material), this.rotor);
  }

  update({ heat, seconds }: Reading): void {
    if (heat > 0) this.rotor.rotation.z = -2 * Math.PI * TURNS_PER_SECOND * seconds;
  }
}
