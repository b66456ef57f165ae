import { Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { type Gull, GULL_TICKS, type OutdoorsState } from '../../../state.ts';
import { isThreatening } from '../../../rules/visitors.ts';
import { lerp, progress } from '../../../../../engine/math/scalar.ts';
import { freeArea } from '../../../../../render/camera/framing.ts';
import type { CameraRig } from '../../../../../render/camera/rig.ts';
import { smooth } from '../../../../../render/easing.ts';
import { type PickTarget, pickTarget, rayThrough } from '../../../../../render/picking.ts';
import { highlight } from '../../../../../render/shading/highlight.ts';
import type { StationFrame } from '../../../../../render/station-view.ts';
import { itemCalled } from '../../../../../sim/items/item.ts';
import type { Feature } from '../feature.ts';
import { gullGeometry, morselGeometry, wingGeometry } from './gull-geometry.ts';

/** Its circle: from the middle of the free picture, in shares of that, and of the way to the fire. */
const CIRCLE = { x: 0.27, y: -0.36, nearness: 0.62, radius: 0.045 } as const;
/** Its size for each slice width from the camera to the fire, so that it looks alike in any shot. */
const SIZE = { circling: 0.055, diving: 0.11 } as const;
const CIRCLE_RADIANS_PER_TICK = 0.028;
const ARRIVAL_TICKS = 30;
/** Where it comes from and goes to, in the same measure as its size. */
const OFFSTAGE = new Vector3(0.42, 0.2, 0);
const ABOVE_FOOD = new Vector3(0.45, 0.7, 0);
const FLAP = { gliding: 0.16, beating: 0.6, radiansPerTick: 0.3, raised: 0.3 } as const;

/** The gull. It keeps to a part of the picture and not of the beach, so no shot can miss it. */
export class GullView implements Feature {
  readonly root = new Group();
  private readonly body: Mesh;
  private readonly wings: readonly [Mesh, Mesh];
  private readonly morsel: Mesh;
  private readonly food = new Vector3();
  /** How far it had dived when it was last seen coming, which is where it leaves from. */
  private dived = 0;
  private isInReach = false;

  constructor(prop: Material) {
    this.body = new Mesh(gullGeometry(), prop);
    this.wings = [new Mesh(wingGeometry(-1), prop), new Mesh(wingGeometry(1), prop)];
    this.wings.forEach((wing, side) => wing.position.set(side ? 0.1 : -0.1, 0.1, 0.02));
    this.morsel = new Mesh(morselGeometry(), prop);
    this.root.add(this.body, this.morsel, ...this.wings).rotation.order = 'YXZ';
  }

  update({ gull }: OutdoorsState, frame: StationFrame, rig: CameraRig): void {
    if (!gull) return;
    const {
      place,
      show: { prey, fed },
    } = gull;
    const item = itemCalled(prey ?? '', frame);
    const drawn = item && frame.drawn(item);
    if (drawn) this.food.copy(drawn.position).add(ABOVE_FOOD);
    this.root.visible = place !== 'away' && frame.shot === 'station';
    this.isInReach = this.root.visible && isThreatening(gull);
    this.morsel.visible = fed;
    const away = this.fly(gull, frame, rig);
    const beat = frame.reducedMotion ? 0 : Math.sin(frame.tick * FLAP.radiansPerTick);
    const lift = FLAP.raised + beat * lerp(FLAP.gliding, FLAP.beating, Math.max(away, this.dived));
    this.wings.forEach((wing, side) => wing.rotation.set(0, 0, side ? lift : -lift));
    for (const mesh of [this.body, ...this.wings])
      highlight(mesh, frame.hovered === 'gull', frame.seconds);
  }

  targets(): PickTarget[] {
    const size = 2.4 * this.root.scale.x;
    const target = pickTarget('gull', this.root.position, [size, size / 2, size]);
    // A prompt stands above it, and not on its head.
    target.anchor.y += size / 5;
    return this.isInReach ? [target] : [];
  }

  /** Returns how far out of the picture it is, 0..1. */
  private fly(
    { place, sinceTick, show: { fed } }: Gull,
    frame: StationFrame,
    { camera, size }: CameraRig,
  ): number {
    const ticks = frame.tick - sinceTick;
    const share = progress(ticks, 0, GULL_TICKS[place]);
    const isLeaving = place === 'leaving';
    if (!isLeaving || fed) this.dived = place === 'diving' ? share * share : Number(fed);
    const isArriving = place === 'circling' && !frame.reducedMotion;
    const away = isLeaving ? share * share : Number(isArriving) * smooth(ticks, ARRIVAL_TICKS, 0);

    const { centre, width, height } = freeArea(size, frame.insets);
    const sight = { x: centre.x + CIRCLE.x * width, y: centre.y + CIRCLE.y * height };
    const distance = camera.position.distanceTo(this.food);
    const bearing = frame.reducedMotion ? 0.7 : frame.tick * CIRCLE_RADIANS_PER_TICK;
    const { position, rotation, scale } = this.root;
    rayThrough(sight, camera, size).at(CIRCLE.nearness * distance, position);
    position.add(new Vector3().setFromCylindricalCoords(CIRCLE.radius * distance, -bearing, 0));
    position.lerp(this.food, this.dived).addScaledVector(OFFSTAGE, away * distance);
    scale.setScalar(lerp(SIZE.circling, SIZE.diving, this.dived) * distance);

    const circling = -bearing - Math.PI / 2;
    const wanted = isLeaving ? 1.1 : -1.1;
    const turn = Math.atan2(Math.sin(wanted - circling), Math.cos(wanted - circling));
    const purpose = place === 'circling' ? 0 : Math.max(smooth(share, 0, 0.3), Number(fed));
    rotation.set(
      (isLeaving ? -0.5 : 0.55) * purpose,
      circling + turn * purpose,
      0.3 * (1 - purpose),
    );
    return away;
  }
}
