import { type Material, Mesh, Vector3 } from 'three/webgpu';

import { GRILL_TICKS, type GrillState } from '../../../state.ts';
import { arch, since, smooth } from '../../../../../render/easing.ts';
import { type PickTarget, pickTarget } from '../../../../../render/picking.ts';
import { highlight } from '../../../../../render/shading/highlight.ts';
import type { Frame } from '../../../../../render/stage-types.ts';
import { type Fuel, LID_HEIGHT, lidGeometry } from './kettle.ts';
import { GRATE_CENTRE, RIM, SUNK } from '../layout.ts';

const SEAT = new Vector3(0, RIM.y + 0.05, 0).add(GRATE_CENTRE);
/** Off, it hangs on the back of the bowl, or indoors stands against the wall. Tips are in radians. */
const HANGING = { at: new Vector3(-0.15, -1.6, -2.2).add(GRATE_CENTRE), tip: -1.5 };
const LEANING = { at: new Vector3(-3.2, RIM.radius + 0.1 - SUNK, -1.68), tip: 1.5 };
const CARRY_ARC = 2.1;

export class Lid {
  readonly mesh: Mesh;
  /** From 0 on its hook to 1 on the bowl. */
  closed = 0;
  private readonly rest: typeof HANGING;

  constructor(material: Material, fuel: Fuel, indoors: boolean) {
    this.rest = indoors ? LEANING : HANGING;
    this.mesh = new Mesh(lidGeometry(fuel), material);
  }

  update({ lidOn, show: { lidTick } }: GrillState, frame: Frame): void {
    const moved = smooth(Math.min(since(lidTick, frame.tick), GRILL_TICKS.lid) / GRILL_TICKS.lid);
    this.closed = lidOn ? moved : 1 - moved;
    this.mesh.position.lerpVectors(this.rest.at, SEAT, this.closed).y +=
      CARRY_ARC * arch(this.closed);
    this.mesh.rotation.x = this.rest.tip * (1 - this.closed);
    highlight(this.mesh, frame.hovered === 'grillLid', frame.seconds);
  }

  target(): PickTarget {
    const top = new Vector3(0, 0.95 * RIM.radius, 0).add(this.rest.at);
    if (this.closed < 0.5) return pickTarget('grillLid', top, [2.2, 0.6, 0.5]);
    const dome = pickTarget('grillLid', SEAT.clone().setY(LID_HEIGHT / 2), [3.3, LID_HEIGHT, 3.3]);
    dome.anchor.y = LID_HEIGHT + 0.4;
    return dome;
  }
}
