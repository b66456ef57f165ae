import { Group, InstancedMesh, type Material, Object3D, Vector3 } from 'three/webgpu';

import type { Rgb } from '../../../../engine/math/ramp.ts';
import { TICKS_PER_SECOND } from '../../../../sim/clock.ts';
import { randomStream } from '../../../../engine/math/random.ts';
import { arch, smooth } from '../../../../render/easing.ts';
import { matte } from '../../../../render/modelling/finishes.ts';
import { part } from '../../../../render/modelling/parts.ts';
import { ellipsoid } from '../../../../render/modelling/shapes.ts';
import { workOf } from '../../rules/blade.ts';
import type { KnifeState } from '../../state.ts';

const CRUMBS = 36;
const FLIGHT_TICKS = 0.42 * TICKS_PER_SECOND;
/** At this speed, in texels a second, every crumb is in the air. */
const BRISK_SPEED = 140;
const CHAR: Rgb = [30, 23, 20];
const CRUMB: Rgb = [244, 214, 156];

interface Throw {
  /** Counts a crumb's flights. It is thrown afresh whenever this changes. */
  readonly flight: number;
  readonly from: Vector3;
  readonly travel: Vector3;
  readonly height: number;
  /** 0 for a flight that it sits out. */
  readonly size: number;
}

/** Crumbs of one colour, which take turns to be thrown. */
class Spray {
  readonly mesh: InstancedMesh;
  private readonly throws: Throw[] = [];
  private readonly placer = new Object3D();
  private readonly name: string;

  constructor(colour: Rgb, material: Material) {
    this.mesh = new InstancedMesh(
      part(ellipsoid([1.4, 0.7, 1], 4), matte(colour)),
      material,
      CRUMBS,
    );
    this.mesh.frustumCulled = false;
    this.name = `scrapings ${colour.join()}`;
  }

  /** `rate` is the share of the crumbs that fly when their turn comes. */
  update(blade: Vector3, heading: Vector3, rate: number, tick: number): void {
    const { mesh, placer, throws } = this;
    for (let index = 0; index < CRUMBS; index++) {
      const flights = tick / FLIGHT_TICKS + index / CRUMBS;
      const flight = Math.floor(flights);
      if (throws[index]?.flight !== flight)
        throws[index] = this.thrown(index, flight, blade, heading, rate);
      const { from, travel, height, size } = throws[index]!;
      const share = flights - flight;
      placer.position.copy(from).addScaledVector(travel, share);
      placer.position.y += arch(share) * height;
      placer.rotation.set(index + share * 9, index * 3, share * 7);
      placer.scale.setScalar(size * smooth(share, 1, 0.8));
      placer.updateMatrix();
      mesh.setMatrixAt(index, placer.matrix);
    }
    mesh.instanceMatrix.needsUpdate = true;
    mesh.visible = throws.some(({ size }) => size > 0);
  }

  private thrown(
    index: number,
    flight: number,
    blade: Vector3,
    heading: Vector3,
    rate: number,
  ): Throw {
    const random = randomStream(flight * CRUMBS + index, this.name);
    const scatter = (reach: number): Vector3 =>
      new Vector3(random.between(-reach, reach), 0, random.between(-reach, reach));
    return {
      flight,
      from: scatter(0.09).add(blade),
      travel: scatter(0.32).addScaledVector(heading, random.between(0.1, 0.6)),
      height: random.between(0.06, 0.3),
      size: random.between(0, 1) < rate ? random.between(0.005, 0.014) : 0,
    };
  }
}

/** The char and crumb that fly from a blade as it scrapes or tears. */
export class Scrapings {
  readonly root = new Group();
  private readonly char: Spray;
  private readonly crumb: Spray;

  constructor(material: Material) {
    this.char = new Spray(CHAR, material);
    this.crumb = new Spray(CRUMB, material);
    this.root.add(this.char.mesh, this.crumb.mesh);
  }

  /** `blade` and the unit vector `heading` are in the room. */
  update(knife: KnifeState, blade: Vector3, heading: Vector3, tick: number): void {
    const { speed, charUnder } = knife.show;
    const isCutting = knife.down && !['gliding', 'spreading'].includes(workOf(knife));
    const rate = isCutting ? Math.sqrt(Math.min(speed / BRISK_SPEED, 1)) : 0;
    this.char.update(blade, heading, rate * charUnder, tick);
    this.crumb.update(blade, heading, rate * (1 - charUnder) * 0.6, tick);
  }
}
