import { MathUtils, PerspectiveCamera } from 'three/webgpu';

import { lerp } from '../../engine/math/scalar.ts';
import { showFrills } from '../detail/frills.ts';
import { Spring } from '../easing.ts';
import { aimVignette } from '../shading/vignette.ts';
import type { Frame } from '../stage-types.ts';
import { fitShot, freeArea, orientation, type Shot, type Size } from './framing.ts';

/** Focal length over the canvas's mean side. A long lens makes the kitchen look miniature. */
const FOCAL_RATIO = 1.7;
const TRAVEL_RATE_PER_SECOND = 6.5;
const NEAR_WIDTHS = 1;
const FAR_WIDTHS = 900;
/** The vignette's reach, in canvases for the open room and in free areas for a spotlight. */
const OPEN_REACH = 1.25;
const SPOTLIGHT_REACH = 1.2;

type Channel = 'x' | 'y' | 'z' | 'yaw' | 'pitch' | 'centreX' | 'centreY' | 'spotlight';

/** Eases the one camera toward whatever shot is asked of it. */
export class CameraRig {
  readonly camera = new PerspectiveCamera(30, 1, NEAR_WIDTHS, FAR_WIDTHS);
  size: Size = { width: 1, height: 1 };
  private readonly springs = new Map<Channel, Spring>();
  /** What the last shot was of, and what it was of when the camera was held. */
  private showing = '';
  private heldOn: string | null = null;

  constructor() {
    showFrills(this.camera, true);
  }

  /** Turning to another station, or to the verdict, ends a hold. */
  get isHeld(): boolean {
    return this.heldOn === this.showing;
  }

  hold(isHeld: boolean): void {
    this.heldOn = isHeld ? this.showing : null;
  }

  resize(size: Size): void {
    if (size.width !== this.size.width || size.height !== this.size.height) this.springs.clear();
    this.size = size;
  }

  follow(shot: Shot, frame: Frame): void {
    const { camera } = this;
    const { width, height } = this.size;
    const area = freeArea(this.size, frame.insets);
    const focalPixels = FOCAL_RATIO * Math.sqrt(width * height);
    const goal = fitShot(shot, area, focalPixels);
    this.showing = `${frame.shot} ${frame.kitchen.focus}`;
    const passed = frame.reducedMotion ? Infinity : frame.seconds;
    const seconds = this.isHeld ? 0 : passed;
    const ease = (channel: Channel, target: number): number =>
      this.spring(channel).follow(target, seconds);

    camera.position.set(ease('x', goal.x), ease('y', goal.y), ease('z', goal.z));
    camera.quaternion.copy(orientation(ease('yaw', shot.yaw), ease('pitch', shot.pitch)));
    if (!frame.reducedMotion && !this.isHeld) camera.translateY(shot.jolt ?? 0);
    camera.updateMatrixWorld();

    // Shifting the lens centres the subject in the free area without changing its perspective.
    const centre = { x: ease('centreX', area.centre.x), y: ease('centreY', area.centre.y) };
    camera.fov = MathUtils.radToDeg(2 * Math.atan(height / (2 * focalPixels)));
    camera.setViewOffset(width, height, width / 2 - centre.x, height / 2 - centre.y, width, height);

    const spotlight = ease('spotlight', shot.spotlit ? 1 : 0);
    const spotPixels = SPOTLIGHT_REACH * Math.min(area.width, area.height);
    const reach = (side: number): number => lerp(OPEN_REACH, spotPixels / side, spotlight);
    const middle = { x: centre.x / width, y: centre.y / height };
    aimVignette(middle, { x: reach(width), y: reach(height) });
  }

  private spring(channel: Channel): Spring {
    const spring = this.springs.get(channel) ?? new Spring(TRAVEL_RATE_PER_SECOND);
    this.springs.set(channel, spring);
    return spring;
  }
}
