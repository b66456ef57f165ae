import { Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { OUTDOOR_TICKS, type OutdoorsState } from '../../../state.ts';
import { lerp } from '../../../../../engine/math/scalar.ts';
import { since, smooth } from '../../../../../render/easing.ts';
import { type PickTarget, pickTarget } from '../../../../../render/picking.ts';
import type { Frame } from '../../../../../render/stage-types.ts';
import type { Feature } from '../feature.ts';
import { bend, RAKE } from '../land.ts';
import { FENCE } from '../modelling/fence.ts';
import {
  fingersGeometry,
  HAT_TOP,
  mouthGeometry,
  neighbourGeometry,
} from './neighbour-geometry.ts';

const FENCE_TOP = bend(new Vector3(3.1, FENCE.height, FENCE.z));
const SIZE = 1.15;
/** The middle of his head over the fence. Even with nothing to see, his hat shows. */
const PEERING = { least: -0.42, most: 0.7, behind: 0.62 } as const;
/** The interest at which the camera makes room for him, and at which he is all the way up. */
const WORTH_A_LOOK = 0.3;
const ALL_ATTENTION = 0.7;
const TALK_RADIANS_PER_TICK = 0.42;

/** Next door, who rises over the fence with the smoke and gives his views. */
export class Neighbour implements Feature {
  readonly root = new Group();
  private readonly head: Mesh;
  private readonly mouth: Mesh;
  private readonly fingers: Mesh;

  constructor(prop: Material) {
    this.head = new Mesh(neighbourGeometry(), prop);
    this.mouth = new Mesh(mouthGeometry(), prop);
    this.mouth.position.set(0, -0.33, 0.37);
    this.fingers = new Mesh(fingersGeometry(), prop);
    this.root.add(this.head.add(this.mouth), this.fingers).position.copy(FENCE_TOP);
    this.root.rotation.x = -RAKE;
    this.root.scale.setScalar(SIZE);
  }

  subject({ show: { neighbour } }: OutdoorsState): Vector3[] {
    if (!neighbour || neighbour.interest <= WORTH_A_LOOK) return [];
    const height = PEERING.most + HAT_TOP * neighbour.interest;
    return [this.root.localToWorld(new Vector3(0, height, -PEERING.behind))];
  }

  update({ show: { neighbour } }: OutdoorsState, frame: Frame): void {
    if (!neighbour) return;
    const { interest, remarkTick } = neighbour;
    const spoken = Math.min(since(remarkTick, frame.tick), OUTDOOR_TICKS.remark);
    const speaking = smooth(spoken, OUTDOOR_TICKS.remark, 0.8 * OUTDOOR_TICKS.remark);
    const risen = Math.max(smooth(interest, 0, ALL_ATTENTION), speaking);
    const talk = frame.reducedMotion ? 0 : spoken * TALK_RADIANS_PER_TICK;
    this.head.position.set(0, lerp(PEERING.least, PEERING.most, risen), -PEERING.behind);
    this.head.rotation.set(0, -0.28, 0.1 * speaking * Math.cos(0.2 * talk));
    this.mouth.scale.y = lerp(0.2, 0.75 + 0.45 * Math.cos(talk), speaking);
    this.fingers.scale.y = smooth(risen, 0.1, 0.5);
    this.fingers.visible = risen > 0.1;
  }

  targets(): PickTarget[] {
    return [pickTarget('neighbour', this.head.getWorldPosition(new Vector3()), [1.6, 1.6, 1.6])];
  }
}
