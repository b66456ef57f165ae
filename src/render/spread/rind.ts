import { InstancedMesh, Object3D } from 'three/webgpu';

import { randomStream } from '../../engine/math/random.ts';
import { LAYER } from '../shading/layers.ts';
import { createPeelMaterial, peelGeometry } from './peel.ts';

/** A bit of rind where it lies, in slice widths. It lies flat on the xy plane. */
export interface LaidBit {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly seed: number;
  /** Radians from x, where it cannot lie any way it likes. */
  readonly yaw?: number | undefined;
}

/** The share of a full turn that a bit strays over when its yaw is given. */
const LEEWAY = 0.1;

/** Shreds of candied orange peel, in one draw. */
export class Rind {
  readonly mesh: InstancedMesh;
  private readonly placer = new Object3D();

  constructor(private readonly capacity: number) {
    this.mesh = new InstancedMesh(peelGeometry(), createPeelMaterial(), capacity);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = LAYER.halos;
  }

  /** `side` is -1 where they lie on a face that looks along -z. */
  lay(bits: readonly LaidBit[], side = 1): void {
    const { mesh, placer } = this;
    const shown = bits.slice(0, this.capacity);
    shown.forEach(({ x, y, z, seed, yaw }, index) => {
      const random = randomStream(seed, 'rind');
      const lean = random.between(-0.1, 0.1) + (side < 0 ? Math.PI : 0);
      placer.position.set(x, y, z * side);
      const whim = random.between(-Math.PI, Math.PI);
      placer.rotation.set(lean, 0, yaw === undefined ? whim : yaw + whim * LEEWAY, 'ZYX');
      placer.scale.set(random.between(0.7, 1.35), random.between(0.8, 1.25), 1);
      placer.updateMatrix();
      mesh.setMatrixAt(index, placer.matrix);
    });
    // The count never changes, as the shader is built for it. Spare bits shrink to nothing.
    mesh.instanceMatrix.array.fill(0, shown.length * 16);
    mesh.instanceMatrix.needsUpdate = true;
    mesh.visible = shown.length > 0;
  }
}
