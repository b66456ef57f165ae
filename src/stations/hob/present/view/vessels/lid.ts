import { positionGeometry, uniform } from 'three/tsl';
import { Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { lerp } from '../../../../../engine/math/scalar.ts';
import { arch, smooth, Spring } from '../../../../../render/easing.ts';
import { ContactShadow } from '../../../../../render/effects/contact-shadow.ts';
import { BAKELITE, CHROME, STEEL } from '../../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../../render/modelling/parts.ts';
import { hoop, type Corner, lathe, puck } from '../../../../../render/modelling/shapes.ts';
import { layered } from '../../../../../render/modelling/surfaces.ts';
import { type PickTarget, pickTarget } from '../../../../../render/picking.ts';
import { highlight } from '../../../../../render/shading/highlight.ts';
import { LAYER } from '../../../../../render/shading/layers.ts';
import { createGlassMaterial } from '../glassware.ts';
import { clouds } from '../../../../../render/effects/patterns.ts';
import type { HobFrame, VesselView } from './vessels.ts';

const DOME_HEIGHT = 0.34;
const DOME_STEPS = 10;
const MOVE_RATE_PER_SECOND = 12;
const CARRY_ARC = 1.2;
/** How far rising foam rocks it, in radians. */
const RATTLE = 0.035;

/** A glass lid, modelled for a rim of radius 1. */
export class Lid {
  readonly root = new Group();
  private readonly frame: Mesh;
  private readonly shadow = new ContactShadow('round');
  private readonly mist = uniform(0);
  private readonly closing = new Spring(MOVE_RATE_PER_SECOND);
  private berth = new Vector3();
  private isOn = false;

  constructor(material: Material) {
    const knob: Corner[] = [
      [0.05, 0],
      [0.05, 0.08, 0.03],
      [0.15, 0.12, 0.04],
      [0.12, 0.19, 0.05],
      [0, 0.2],
    ];
    const fittings = assemble([
      part(hoop(1, 0.042), STEEL, [0, 0.04, 0]),
      part(puck(0.13, 0.025, 0.015), CHROME, [0, DOME_HEIGHT + 0.03, 0]),
      part(lathe(knob, 20), BAKELITE, [0, DOME_HEIGHT + 0.04, 0]),
    ]);
    const dome = Array.from({ length: DOME_STEPS + 1 }, (_, step): Corner => {
      const radius = 1 - step / DOME_STEPS;
      return [radius, 0.04 + DOME_HEIGHT * (1 - radius ** 2.6)];
    });
    // Steam beads toward the rim, and the middle stays clear.
    const beaded = clouds(positionGeometry.xz.mul(0.8)).z.smoothstep(0.3, 0.7);
    const mist = positionGeometry.xz.length().smoothstep(0.4, 1).mul(beaded).mul(this.mist);
    const glass = layered(lathe(dome, 40), createGlassMaterial(mist), LAYER.glass);
    this.frame = new Mesh(fittings, material).add(glass);
    this.root.add(this.frame, this.shadow.mesh);
  }

  dress(berth: Vector3): void {
    this.berth = berth;
    this.closing.reset();
  }

  update({ bowl, shape }: VesselView, frame: HobFrame): void {
    const { state: hob, clock: seconds } = frame;
    this.isOn = hob.lidOn;
    const closed = this.closing.follow(hob.lidOn ? 1 : 0, frame.seconds);
    const seat = new Vector3(0, shape.height, 0).applyMatrix4(bowl.matrix);
    const rattle = RATTLE * closed * smooth(hob.foam, 0.4, 1);
    this.frame.position.lerpVectors(this.berth, seat, closed);
    this.frame.position.y += CARRY_ARC * arch(closed) + 2 * rattle;
    this.frame.rotation.set(rattle * Math.sin(31 * seconds), 0, rattle * Math.sin(23 * seconds));
    this.frame.scale.setScalar(shape.rim);
    this.mist.value = closed * lerp(0.05, 0.45, hob.bubbling);
    this.shadow.placeRound(this.berth, shape.rim, 0.15, 0.25 * smooth(closed, 0.2, 0));
    highlight(this.frame, frame.hovered === 'lid', frame.seconds);
  }

  target(): PickTarget {
    const knob = new Vector3(0, DOME_HEIGHT * this.frame.scale.y, 0).add(this.frame.position);
    const breadth = this.isOn ? 1.4 : 1.9;
    return pickTarget('lid', knob, [breadth, 0.6, breadth]);
  }
}
