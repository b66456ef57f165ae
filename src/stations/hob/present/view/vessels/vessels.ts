import { Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { slotHotspot } from '../../../../../recipe/controls.ts';
import { ContactShadow } from '../../../../../render/effects/contact-shadow.ts';
import { slotOf } from '../../../rules/burners.ts';
import type { HobSetup, HobState } from '../../../rules/state.ts';
import { lerp } from '../../../../../engine/math/scalar.ts';
import { arch, smooth, Spring } from '../../../../../render/easing.ts';
import { type PickTarget, pickTarget } from '../../../../../render/picking.ts';
import { highlight } from '../../../../../render/shading/highlight.ts';
import type { StationFrame } from '../../../../../render/station-view.ts';
import { NO_TILT } from '../../../../../sim/items/film.ts';
import { BURNER, sparePlace } from '../layout.ts';
import { bowlGeometry, gripPoint, handleGeometry } from './vessel-geometry.ts';
import { SHAPES, type VesselShape } from './vessel-shapes.ts';

export type HobFrame = StationFrame<HobState, HobSetup>;

export const LIFT_HEIGHT = 0.6;
/** A pan at its steepest, and how far it is raised to clear the hob. */
const TILT = { radians: 0.24, lift: 0.27 } as const;
const MOVE_RATE_PER_SECOND = 11;
/** A spare stands with its handle turned this far toward the wall, in radians. */
const SPARE_TURN = -1.8;
/** In a swap one vessel goes over, and the other round the front. */
const ARRIVING_ARC = new Vector3(0, 1.3, -0.2);
const LEAVING_ARC = new Vector3(0, 0.6, 1.1);

/** One vessel, on the hob or beside it. */
export class VesselView {
  readonly bowl: Mesh;
  readonly shadow = new ContactShadow('round');
  /** Where it stands when it is a spare. */
  berth = sparePlace(0);
  private readonly handle: Mesh;
  private readonly arrival = new Spring(MOVE_RATE_PER_SECOND);
  private readonly lift = new Spring(MOVE_RATE_PER_SECOND);
  private readonly turn = new Spring(MOVE_RATE_PER_SECOND);

  constructor(
    material: Material,
    readonly shape: VesselShape,
  ) {
    this.handle = new Mesh(handleGeometry(shape), material);
    this.bowl = new Mesh(bowlGeometry(shape), material).add(this.handle);
  }

  reset(): void {
    for (const spring of [this.arrival, this.lift, this.turn]) spring.reset();
  }

  update(id: string, seat: Vector3, { state: hob, seconds, hovered }: HobFrame): void {
    const isInUse = id === hob.vessel;
    const arrived = this.arrival.follow(isInUse ? 1 : 0, seconds);
    const lifted = this.lift.follow(isInUse && hob.lifted ? 1 : 0, seconds);
    const turned = this.turn.follow(isInUse && hob.turned ? Math.PI : 0, seconds);
    const { position, rotation } = this.bowl;
    position.lerpVectors(this.berth, seat, arrived);
    position.addScaledVector(isInUse ? ARRIVING_ARC : LEAVING_ARC, arch(arrived));
    const ground = position.clone().setY(arrived > 0.5 ? BURNER.y + 0.045 : 0);
    position.y += lifted * LIFT_HEIGHT;
    rotation.set(0, lerp(SPARE_TURN, turned, arrived), 0);
    const { x, y } = (isInUse && hob.hand?.tilt) || NO_TILT;
    const steepness = Math.hypot(x, y);
    if (steepness > 0)
      this.bowl.rotateOnWorldAxis(new Vector3(-y, 0, -x).normalize(), TILT.radians * steepness);
    position.y += TILT.lift * steepness;
    this.bowl.updateMatrix();

    const { floor, rim, height } = this.shape;
    const shade = 0.6 * smooth(arch(arrived), 0.5, 0) * (1 - 0.5 * lifted);
    this.shadow.placeRound(ground, (floor + rim) / 2, height, shade);
    const isOffered = hovered === `vessel:${id}`;
    highlight(this.bowl, isOffered || (isInUse && hovered === slotHotspot(slotOf(hob))), seconds);
    highlight(this.handle, isOffered || (isInUse && hovered === 'handle'), seconds);
  }

  grip(): Vector3 {
    return gripPoint(this.shape).applyMatrix4(this.bowl.matrix);
  }
}

/** The day's vessels. */
export class Vessels {
  readonly root = new Group();
  private readonly built = new Map<string, VesselView>();
  private shown = new Map<string, VesselView>();
  private readonly seat = new Vector3();
  private inUse = '';
  private slot = '';

  constructor(private readonly material: Material) {}

  /** Returns the vessel that starts on the hob. */
  dress({ pans }: HobSetup, seatHeight: number): VesselView {
    this.seat.copy(BURNER).setY(BURNER.y + seatHeight);
    this.shown = new Map();
    this.root.clear();
    for (const [id, { model }] of Object.entries(pans)) {
      const view = this.built.get(id) ?? new VesselView(this.material, SHAPES[model]!);
      this.built.set(id, view);
      view.reset();
      this.shown.set(id, view);
      this.root.add(view.bowl, view.shadow.mesh);
    }
    return [...this.shown.values()][0]!;
  }

  /** The spares' row is moved by `toRow`. Without that they are not shown, as the row is the other burner's. */
  update(frame: HobFrame, toRow: Vector3 | null): void {
    const hob = frame.state;
    this.slot = slotOf(hob);
    this.inUse = hob.vessel;
    let spares = 0;
    for (const [id, view] of this.shown) {
      if (id !== hob.vessel) view.berth = sparePlace(spares++).add(toRow ?? new Vector3());
      view.update(id, this.seat, frame);
      view.bowl.visible = id === hob.vessel || toRow !== null;
      view.shadow.mesh.visible &&= view.bowl.visible;
    }
  }

  onTheHob({ state }: HobFrame): VesselView {
    return this.shown.get(state.vessel)!;
  }

  targets(): PickTarget[] {
    return [...this.shown].flatMap(([id, view]) => {
      if (!view.bowl.visible) return [];
      const { rim, height } = view.shape;
      const middle = new Vector3(0, height / 2, 0).applyMatrix4(view.bowl.matrix);
      const size = [1.8 * rim, height, 1.8 * rim] as const;
      if (id !== this.inUse) return [pickTarget(`vessel:${id}`, middle, size)];
      const pan = { ...pickTarget(slotHotspot(this.slot), middle, size), backdrop: true };
      return [pan, pickTarget('handle', view.grip(), [1.05, 0.4, 1.05])];
    });
  }
}
