import { mix, normalLocal, positionGeometry, varying, vec3 } from 'three/tsl';
import { type BufferGeometry, InstancedMesh, NodeMaterial, Object3D } from 'three/webgpu';

import { randomStream } from '../../math/random.ts';
import { type Corner, slab } from '../modelling/shapes.ts';
import { develop, linearColour } from '../shading/colour.ts';
import { skylight, sunlight, toEye, toWorld } from '../shading/daylight.ts';

/** A bit of rind where it lies, in slice widths. It lies flat on the xy plane. */
export interface LaidBit {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly seed: number;
}

const THICKNESS = 0.022;
const ZEST = linearColour([168, 50, 2]);
const PITH = linearColour([246, 116, 8]);
/** Syrup gathers round the foot of a bit, and outlines it. */
const SYRUP = linearColour([92, 30, 2]);
const TO_GLINT = vec3(-0.7, 0.68, -0.2);

/** A short strip, curved as it was on the orange and cut on the slant. */
function peelGeometry(): BufferGeometry {
  const strip: Corner[] = [
    [-0.052, -0.02, 0.006],
    [-0.01, -0.009, 0.02],
    [0.036, -0.019, 0.007],
    [0.05, 0.004, 0.008],
    [0.006, 0.024, 0.028],
    [-0.036, 0.012, 0.012],
  ];
  return slab(strip, THICKNESS, 0.004);
}

function createPeelMaterial(): NodeMaterial {
  const normal = varying(toWorld(normalLocal)).normalize();
  const { x, y, z } = positionGeometry;
  // The line between zest and pith bows, as the peel did on the orange.
  const bowed = y.add(x.mul(x).mul(5));
  const peel = mix(PITH, ZEST, bowed.smoothstep(-0.002, 0.016));
  const colour = mix(SYRUP, peel, z.smoothstep(-0.004, 0.011));
  const pitted = x.mul(130).add(y.mul(190).sin()).sin().mul(0.006);
  const glint = normal.dot(TO_GLINT.add(toEye).normalize()).add(pitted).smoothstep(0.985, 1);
  const light = skylight(normal).add(sunlight(normal).mul(0.7)).add(0.12);
  const material = new NodeMaterial();
  material.fragmentNode = develop(colour.mul(light).add(glint.mul(0.4)));
  return material;
}

/** Chunks of candied orange peel, in one draw. */
export class Rind {
  readonly mesh: InstancedMesh;
  private readonly capacity: number;
  private readonly placer = new Object3D();

  constructor(capacity: number) {
    this.capacity = capacity;
    this.mesh = new InstancedMesh(peelGeometry(), createPeelMaterial(), capacity);
    this.mesh.frustumCulled = false;
  }

  /** `side` is -1 where they lie on a face that looks along -z. */
  lay(bits: readonly LaidBit[], side = 1): void {
    const { mesh, placer } = this;
    const shown = bits.slice(0, this.capacity);
    shown.forEach(({ x, y, z, seed }, index) => {
      const random = randomStream(seed, 'rind');
      const lean = random.between(-0.25, 0.25) + (side < 0 ? Math.PI : 0);
      placer.position.set(x, y, z * side);
      placer.rotation.set(lean, random.between(-0.15, 0.15), random.between(0, 2 * Math.PI), 'ZYX');
      placer.scale.set(random.between(0.65, 1.35), random.between(1, 1.45), 1);
      placer.updateMatrix();
      mesh.setMatrixAt(index, placer.matrix);
    });
    // The count never changes, as the shader is built for it. Spare bits shrink to nothing.
    mesh.instanceMatrix.array.fill(0, shown.length * 16);
    mesh.instanceMatrix.needsUpdate = true;
    mesh.visible = shown.length > 0;
  }
}
