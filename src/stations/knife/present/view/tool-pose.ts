import { Vector3 } from 'three/webgpu';

import { lerp, progress } from '../../../../engine/math/scalar.ts';
import { orientation } from '../../../../render/camera/framing.ts';
import { arch, smooth, Spring } from '../../../../render/easing.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import { TICKS_PER_SECOND } from '../../../../sim/clock.ts';
import { workOf } from '../../rules/blade.ts';
import { DIP_TICKS, type KnifeState } from '../../state.ts';
import { type Bench, TOOL_REST } from './layout.ts';
import { WORKING_VIEW } from './shots.ts';

/** Angles are in radians. */
export interface ToolPose {
  /** The lowest line of the working part. */
  readonly position: Vector3;
  readonly yaw: number;
  /** Raises the handle. */
  readonly pitch: number;
  /** Lowers the cutting edge. */
  readonly roll: number;
}

/** A blade that is down rides on the spread, this far over the crumb. */
const RIDE_HEIGHT = 0.034;
const HOVER_HEIGHT = 0.17;
/** It rises this much more to pass over the jars and the bell. */
const VAULT_HEIGHT = 0.5;
const HELD = { yaw: -0.78, pitch: 0.07, fullRoll: 1.4 } as const;
const DIPPED_PITCH = 0.7;
const TREMBLE = { widths: 0.006, radians: 0.035, radiansPerSecond: 75 } as const;
const RATES_PER_SECOND = { lift: 45, roll: 35, pickUp: 16 } as const;
/** Lifting along the line of sight keeps the blade under the pointer. */
const TO_CAMERA = new Vector3(0, 0, 1).applyQuaternion(
  orientation(WORKING_VIEW.yaw, WORKING_VIEW.pitch),
);

function blended(from: ToolPose, to: ToolPose, share: number, arc: number): ToolPose {
  const position = from.position.clone().lerp(to.position, share);
  position.y += arch(share) * arc;
  return {
    position,
    yaw: lerp(from.yaw, to.yaw, share),
    pitch: lerp(from.pitch, to.pitch, share),
    roll: lerp(from.roll, to.roll, share),
  };
}

/** To the jar, in with a twist, and back, as `share` goes from 0 to 1. */
function dipping(held: ToolPose, mouth: Vector3, share: number): ToolPose {
  const plunge = arch(progress(share, 0.26, 0.7));
  const position = mouth.clone().add(new Vector3(0.1, lerp(0.42, 0.12, plunge), 0.1));
  const roll = lerp(0.7, 0, smooth(share, 0.35, 0.7));
  const inJar = { position, yaw: held.yaw, pitch: DIPPED_PITCH, roll };
  return blended(held, inJar, smooth(share, 0, 0.32) * smooth(share, 1, 0.66), 0.15);
}

/** How far the tool must rise at this point to clear what stands round the plate, 0..1. */
function vault({ x, z }: Vector3, { face, bell, jars }: Bench): number {
  const distanceTo = (centre: Vector3): number => Math.hypot(x - centre.x, z - centre.z);
  const nearest = Math.min(...[bell, ...jars].map(distanceTo));
  return smooth(nearest, 0.8, 0.5) * smooth(distanceTo(face), 0.7, 0.95);
}

/** The unseen hand. Only lifting, rolling and picking up are eased: the aim never is. */
export class Hand {
  private readonly lift = new Spring(RATES_PER_SECOND.lift);
  private readonly roll = new Spring(RATES_PER_SECOND.roll);
  private readonly pickUp = new Spring(RATES_PER_SECOND.pickUp);

  reset(): void {
    for (const spring of [this.lift, this.roll, this.pickUp]) spring.reset();
  }

  /** `aim` is on the plane of the slice's face. */
  pose(knife: KnifeState, aim: Vector3, bench: Bench, frame: Frame): ToolPose {
    const isHeld = frame.shot === 'station' && frame.kitchen.focus === 'knife' && !knife.drawerOpen;
    const held = this.held(knife, aim, bench, frame);
    const dip = knife.dipTick === null ? 1 : progress(frame.tick - knife.dipTick, 0, DIP_TICKS);
    const mouth = bench.jars[knife.jar] ?? aim;
    const share = this.pickUp.follow(isHeld ? 1 : 0, frame.seconds);
    return blended({ ...TOOL_REST, pitch: 0, roll: 0 }, dipping(held, mouth, dip), share, 0.3);
  }

  private held(knife: KnifeState, aim: Vector3, bench: Bench, frame: Frame): ToolPose {
    const { tick, seconds, reducedMotion } = frame;
    const lifted = this.lift.follow(knife.down ? 0 : 1, seconds);
    const height = RIDE_HEIGHT + lifted * HOVER_HEIGHT + vault(aim, bench) * VAULT_HEIGHT;
    const isSnagging = knife.down && workOf(knife) === 'tearing' && !reducedMotion;
    const phase = (tick / TICKS_PER_SECOND) * TREMBLE.radiansPerSecond;
    const tremble = isSnagging ? Math.sin(phase) * Math.cos(phase * 0.37) : 0;
    const position = aim.clone().addScaledVector(TO_CAMERA, height / TO_CAMERA.y);
    position.z += tremble * TREMBLE.widths;
    return {
      position,
      yaw: HELD.yaw + (tremble * TREMBLE.radians) / 3,
      pitch: HELD.pitch * (1 + lifted),
      roll: this.roll.follow(knife.angle, seconds) * HELD.fullRoll + tremble * TREMBLE.radians,
    };
  }
}
