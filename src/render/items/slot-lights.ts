import { mix, positionGeometry, vec3 } from 'three/tsl';
import { Group, Mesh, PlaneGeometry } from 'three/webgpu';

import { LAYER } from '../shading/layers.ts';
import { ObjectValue } from '../shading/object-value.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';
import type { SlotView } from '../station-view.ts';
import { LEVEL } from './lie.ts';

export interface LitSlot {
  readonly view: SlotView;
  readonly isRound: boolean;
  /** Whether the item would go here now. */
  readonly isOver: boolean;
}

const STRENGTH = { offered: 0.5, over: 1 } as const;

const strength = new ObjectValue();
const roundness = new ObjectValue();
const square = new PlaneGeometry(2, 2).rotateX(-Math.PI / 2);
const squared = positionGeometry.xz
  .pow4()
  .length()
  .max(0)
  .pow(1 / 4);
const outward = mix(squared, positionGeometry.xz.length(), roundness.node);
const ring = outward.smoothstep(0.86, 0.93).mul(0.72).add(0.12);
const glow = ring.mul(outward.smoothstep(0.96, 1).oneMinus()).mul(strength.node);
const material = createOverlayMaterial(vec3(1, 0.74, 0.22).mul(glow), glow);
// A slot's floor may be under a lid, a liquid or other food.
material.depthTest = false;

/** Rings of light round the slots that would take what is being dragged. */
export class SlotLights {
  readonly root = new Group();
  private readonly rings: Mesh[] = [];

  constructor() {
    this.ring(0).visible = false;
  }

  show(slots: readonly LitSlot[]): void {
    for (const mesh of this.rings) mesh.visible = false;
    slots.forEach(({ view: { position, turn, width, depth = width }, isRound, isOver }, index) => {
      const mesh = this.ring(index);
      mesh.visible = true;
      mesh.position.copy(position);
      mesh.quaternion.copy(turn ?? LEVEL);
      mesh.scale.set(width / 2, 1, depth / 2);
      strength.set(mesh, STRENGTH[isOver ? 'over' : 'offered']);
      roundness.set(mesh, Number(isRound));
    });
  }

  private ring(index: number): Mesh {
    const mesh = (this.rings[index] ??= new Mesh(square, material));
    mesh.renderOrder = LAYER.glass;
    this.root.add(mesh);
    return mesh;
  }
}
