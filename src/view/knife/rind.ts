import { mix, normalLocal, positionGeometry, varying, vec3 } from 'three/tsl';
import { type BufferGeometry, InstancedMesh, NodeMaterial, Object3D } from 'three/webgpu';

import { randomStream } from '../../math/random.ts';
import { roundedBox } from '../modelling/shapes.ts';
import { develop, linearColour } from '../shading/colour.ts';
import { skylight, sunlight, toEye, toWorld } from '../shading/daylight.ts';

/** A bit of rind where it lies, in slice widths. It lies flat on the xy plane. */
export interface LaidBit {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly seed: number;
}

const SIZE = [0.088, 0.031, 0.024] as const;
const ZEST = linearColour([214, 70, 4]);
const PITH = linearColour([255, 168, 34]);
/** Syrup gathers round the foot of a bit, and outlines it. */
const SYRUP = linearColour([120, 36, 2]);
const TO_GLINT = vec3(-0.7, 0.68, -0.2);

function peelGeometry(): BufferGeometry {
  const [length, width, height] = SIZE;
  return roundedBox([length, width, height], 0.009, 0.006);
}

function createPeelMaterial(): NodeMaterial {
  const normal = varying(toWorld(normalLocal)).normalize();
  const { x, y, z } = positionGeometry;
  // The line between zest and pith bows, as the peel did on the orange.
  const bowed = y.add(x.mul(x).mul(5));
  const peel = mix(ZEST, PITH, bowed.smoothstep(-0.001, 0.014));
  const colour = mix(SYRUP, peel, z.smoothstep(-0.004, 0.011));
  const pitted = x.mul(310).sin().mul(y.mul(420).sin()).mul(0.012);
  const glint = normal.dot(TO_GLINT.add(toEye).normalize()).add(pitted).smoothstep(0.965, 0.995);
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
      const lean = random.between(-0.35, 0.35) + (side < 0 ? Math.PI : 0);
      placer.position.set(x, y, z * side);
      placer.rotation.set(lean, random.between(-0.15, 0.15), random.between(0, 2 * Math.PI), 'ZYX');
      placer.scale.set(random.between(0.65, 1.35), random.between(0.85, 1.25), 1);
      placer.updateMatrix();
      mesh.setMatrixAt(index, placer.matrix);
    });
    // The count never changes, as the shader is built for it. Spare bits shrink to nothing.
    mesh.instanceMatrix.array.fill(0, shown.length * 16);
    mesh.instanceMatrix.needsUpdate = true;
    mesh.visible = shown.length > 0;
  }
}
