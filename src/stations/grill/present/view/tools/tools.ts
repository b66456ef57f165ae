import { type BufferGeometry, Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { bring, pose } from '../../../../../render/cutlery/handling.ts';
import type { Pose } from '../../../../../render/pose.ts';
import { GRILL_TICKS, type GrillState } from '../../../state.ts';
import { lerp } from '../../../../../engine/math/scalar.ts';
import { since, Spring } from '../../../../../render/easing.ts';
import { type PickTarget, pickTarget } from '../../../../../render/picking.ts';
import { highlight } from '../../../../../render/shading/highlight.ts';
import type { Frame } from '../../../../../render/stage-types.ts';
import { FAN_REST, GRATE_CENTRE, onGrate } from '../layout.ts';
import {
  fanGeometry,
  forkGeometry,
  JAW_GAP,
  rakeGeometry,
  tongsGeometry,
} from './tool-geometry.ts';

/** The piece that the tongs hold. */
export interface Grip {
  readonly at: Vector3;
  readonly width: number;
}

const TAKE_RATE_PER_SECOND = 20;
const TOWARD_COOK = -Math.PI / 2;
const FANNING = new Vector3(1.2, 0.7, 1.55).add(GRATE_CENTRE);
const WAFTS = 3;

/** Something that is taken from its place to be used, and put back. */
export class HandTool {
  readonly mesh: Mesh;
  readonly rest: Pose;
  private readonly taken = new Spring(TAKE_RATE_PER_SECOND);
  private lastUse: Pose;

  constructor(geometry: BufferGeometry, material: Material, rest: Pose) {
    this.mesh = new Mesh(geometry, material);
    this.rest = rest;
    this.lastUse = rest;
  }

  /** Null puts it back. Returns how far it is from its rest, 0..1. */
  hold(use: Pose | null, seconds: number): number {
    const taken = this.taken.follow(use ? 1 : 0, seconds);
    this.lastUse = use ?? this.lastUse;
    bring(this.mesh, this.rest, this.lastUse, taken);
    return taken;
  }
}

/** The tongs and fork, and for coals the rake and the fan. */
export class Tools {
  readonly root = new Group();
  private readonly tongs: HandTool;
  private readonly rake: HandTool;
  private readonly fan: HandTool;
  private readonly fork: Mesh;
  private readonly rakeTurn = new Spring(TAKE_RATE_PER_SECOND);
  private rakeYaw = 0;

  constructor(prop: Material) {
    this.tongs = new HandTool(tongsGeometry(), prop, pose(new Vector3(-5.3, 0, 1.75), TOWARD_COOK));
    const onEdge = pose(new Vector3(-6, 0.2, 1.25), TOWARD_COOK + 0.04, -0.04);
    this.rake = new HandTool(rakeGeometry(), prop, onEdge);
    this.fan = new HandTool(fanGeometry(), prop, pose(FAN_REST.clone(), -0.35));
    this.fork = new Mesh(forkGeometry(), prop);
    this.fork.position.set(-5.7, 0.08, 2);
    this.fork.rotation.y = TOWARD_COOK;
  }

  dress(hasCoals: boolean, tableY: number): void {
    this.fan.rest.position.y = FAN_REST.y + tableY;
    this.root.clear().add(this.tongs.mesh, this.fork);
    if (hasCoals) this.root.add(this.rake.mesh, this.fan.mesh);
  }

  update({ rake, fanTick }: GrillState, grip: Grip | null, frame: Frame): void {
    const held = this.tongs.hold(grip && pose(grip.at, -0.25, 0.6), frame.seconds);
    if (grip) this.tongs.mesh.scale.z = lerp(1, grip.width / JAW_GAP, held);
    else this.tongs.mesh.scale.z = lerp(1, this.tongs.mesh.scale.z, held);

    const isRaking = rake.down || rake.path.length > 0;
    const [next] = rake.path;
    // Its head faces the way that it mostly goes, as the simulation's does.
    if (next && rake.down) {
      const isAcross = Math.abs(next.x - rake.at.x) >= Math.abs(next.y - rake.at.y);
      this.rakeYaw = isAcross ? 0 : TOWARD_COOK;
    }
    const yaw = this.rakeTurn.follow(this.rakeYaw, frame.seconds);
    const raking = pose(onGrate(rake.at, rake.down ? 0.04 : 0.5), yaw, 0.65);
    this.rake.hold(isRaking ? raking : null, frame.seconds);

    const fanned = since(fanTick, frame.tick) / GRILL_TICKS.fan;
    const waft = fanned < 1 && !frame.reducedMotion ? Math.sin(2 * Math.PI * WAFTS * fanned) : 0;
    const fanning = pose(FANNING.clone().setY(FANNING.y + 0.3 * waft), -0.6, -0.45 * waft, 0.4);
    this.fan.hold(fanned < 1 ? fanning : null, frame.seconds);
    highlight(this.fan.mesh, frame.hovered === 'fan', frame.seconds);
  }

  targets(): PickTarget[] {
    return this.fan.mesh.parent
      ? [pickTarget('fan', this.fan.rest.position, [1.15, 0.25, 1.15])]
      : [];
  }
}
