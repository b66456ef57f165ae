import { positionGeometry, uniform, vec3 } from 'three/tsl';
import { Group, type Mesh, type Vector3 } from 'three/webgpu';

import { flicker } from '../../../../../render/effects/flicker.ts';
import { panOf } from '../../../rules/state.ts';
import { lerp, progress } from '../../../../../engine/math/scalar.ts';
import { LAYER } from '../../../../../render/shading/layers.ts';
import { Fire } from '../../../../../render/effects/fire.ts';
import { Droplets } from '../../../../../render/effects/droplets.ts';
import {
  bubbles,
  CLEAR,
  clouds,
  coat,
  filmMesh,
  skewed,
} from '../../../../../render/effects/patterns.ts';
import { onFloor, type VesselShape } from '../vessels/vessel-shapes.ts';
import type { HobFrame, VesselView } from '../vessels/vessels.ts';

const FULL_RADIUS = 0.62;
const LEAST_AMOUNT = 0.02;
const SPITS = { start: 0.25, reach: 0.9, height: 1, fall: 0, size: 0.042, flightsPerSecond: 2.1 };
/** Even the first spits are plenty, as they are the warning. */
const FIRST_SPITS = 0.4;
const FLARE = { height: 1.4, reach: 0.28 } as const;

/** Rendered fat: a pool that glistens, then spits, then catches. */
export class FatView {
  /** The pool rides in the vessel, while what rises from it stays square to the room. */
  readonly pool: Mesh;
  readonly airborne = new Group();
  private readonly spits = new Droplets(SPITS);
  private readonly blaze = new Fire(12);
  private readonly seething = uniform(0);

  constructor() {
    const at = positionGeometry.xz;
    const cloud = clouds(at.mul(0.3));
    const shore = at.length().add(cloud.y.mul(0.4));
    const beads = bubbles(skewed(at, 6), flicker.mul(3), this.seething);
    const fat = coat(
      CLEAR,
      vec3(0.72, 0.42, 0.1),
      shore.smoothstep(0.6, 1).oneMinus().mul(0.35).add(0.15),
    );
    const edgeLight = shore.smoothstep(0.88, 0.96).mul(cloud.x.smoothstep(0.45, 0.65));
    const gloss = beads.glint.add(beads.wall.mul(0.5)).add(edgeLight.mul(0.4));
    const film = coat(fat, vec3(1, 0.97, 0.84), gloss).mul(shore.smoothstep(0.96, 1).oneMinus());
    this.pool = filmMesh(film, LAYER.shadows + 0.3);
    this.airborne.add(this.spits.mesh, this.blaze.mesh);
  }

  update({ bowl, shape }: VesselView, { state, own }: HobFrame): void {
    const { at, amount, flare } = state.fat;
    const { spitsFrom } = own.tuning.fat;
    const radius = FULL_RADIUS * Math.sqrt(Math.min(amount, 1));
    this.pool.visible = amount > LEAST_AMOUNT;
    this.pool.position.copy(onFloor(panOf(state, own).width, at)).y += 0.009;
    this.pool.scale.setScalar(Math.min(radius, roomAt(shape, this.pool.position)) + 0.001);
    const spitting = amount >= spitsFrom ? lerp(FIRST_SPITS, 1, progress(amount, spitsFrom, 1)) : 0;
    this.seething.value = 0.35 + 0.65 * spitting;
    const foot = this.pool.position.clone().applyMatrix4(bowl.matrix);
    this.spits.update(spitting, foot);
    this.blaze.burn(foot, FLARE.height * Math.sqrt(flare), FLARE.reach);
  }
}

/** How wide a pool here can be before it would show beyond the wall. */
function roomAt({ rim }: VesselShape, { x, z }: Vector3): number {
  return Math.max(rim - Math.hypot(x, z), 0);
}
