import { Group, Ray } from 'three/webgpu';

import type { Shot } from '../../../../render/camera/framing.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import type { Materials } from '../../../../render/shading/materials.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import { JUMBLE_HOTSPOT } from '../../controls.ts';
import type { KnifeSetup, KnifeState } from '../../state.ts';
import { Cabinet } from './cabinet.ts';
import { DrawerPhysics } from './physics.ts';
import { PieceView } from './piece-view.ts';
import { preloadDrawer, type Rapier } from './rapier.ts';
import { type TouchPoint, touchPoints } from './touch-points.ts';
import type { Pose } from './vectors.ts';

/** The box round each point on a piece. They overlap, and the nearest point wins. */
const TOUCH_SIZE = [0.24, 0.12, 0.24] as const;
/** How fast the cutlery carries on when the drawer hits its stop, in slice widths a second. */
const STOP_JOLT = 1.6;

/** The cutlery drawer. With `root` at the room's origin it is the top drawer of the middle cupboard. */
export class Drawer {
  readonly root = new Group();
  /** The models are built on the first day that needs them, and kept. */
  private builtCabinet: Cabinet | null = null;
  private readonly pieces = new Map<string, PieceView>();
  private rapier: Rapier | null = null;
  /** Null on a day with no drawer. */
  private physics: DrawerPhysics | null = null;
  private poses = new Map<string, Pose>();
  private pieceTargets: PickTarget[] | null = null;
  private inHand: string | null = null;

  constructor(private readonly materials: Materials) {}

  /** The camera's view into the open drawer. */
  get shot(): Shot {
    return this.cabinet.shot();
  }

  get isAwake(): boolean {
    return this.physics?.isAwake ?? false;
  }

  /** How loudly the cutlery is knocking together, 0..1. */
  get clatter(): number {
    return this.physics?.clatter ?? 0;
  }

  private get cabinet(): Cabinet {
    return (this.builtCabinet ??= new Cabinet(this.materials, this.root.position));
  }

  async load(): Promise<void> {
    this.rapier = await preloadDrawer();
  }

  /** Fills and shuts it. On a day whose tool is laid out, it leaves `root` empty. */
  dress({ tool, tuning }: KnifeSetup, seed: number): void {
    const { rapier } = this;
    this.physics?.free();
    this.physics = null;
    this.root.clear();
    if (tool !== null || !rapier) return;

    const ids = Object.keys(tuning.cutlery);
    for (const id of ids.filter((each) => !this.pieces.has(each))) {
      const piece = new PieceView(id, this.materials.prop);
      this.pieces.set(id, piece);
      this.cabinet.contents.add(piece.root);
    }
    this.physics = new DrawerPhysics(rapier, ids, seed);
    this.inHand = null;
    this.readPoses(this.physics);
    this.cabinet.shut();
    this.root.add(this.cabinet.root);
  }

  update(knife: KnifeState, frame: Frame): void {
    const { physics } = this;
    if (!physics) return;
    const { cabinet } = this;
    const wasOut = cabinet.openness === 1;
    cabinet.update(knife, frame);
    if (cabinet.openness < 1) physics.rummage(null);
    else if (!wasOut && !frame.reducedMotion) physics.jolt(STOP_JOLT);
    if (knife.tool !== this.inHand) {
      if (knife.tool !== null) physics.takeOut(knife.tool);
      if (this.inHand !== null) physics.putBack(this.inHand);
      this.inHand = knife.tool;
    }
    if (physics.advance(frame.seconds)) this.readPoses(physics);
    for (const [id, piece] of this.pieces) {
      piece.update(this.poses.get(id), frame.hovered === `cutlery:${id}`, frame.seconds);
    }
  }

  /** Many small targets over whatever shows of each piece, the highest first, and then the front. */
  targets(): PickTarget[] {
    if (!this.physics) return [];
    const front = this.cabinet.target();
    if (this.cabinet.openness < 1) return [front];
    this.pieceTargets ??= touchPoints(this.physics)
      .filter(({ isCovered }) => !isCovered)
      .map((point) => this.targetAt(point));
    const jumble = pickTarget(JUMBLE_HOTSPOT, this.cabinet.origin, TOUCH_SIZE);
    return [...this.pieceTargets, { ...jumble, backdrop: true }, front];
  }

  /** Takes the pointer's ray for as long as it is held down, and null when it is released. */
  rummage(ray: Ray | null): void {
    if (!this.physics || this.cabinet.openness < 1) return;
    this.physics.rummage(
      ray && new Ray(ray.origin.clone().sub(this.cabinet.origin), ray.direction),
    );
  }

  private readPoses(physics: DrawerPhysics): void {
    this.poses = physics.poses();
    this.pieceTargets = null;
  }

  private targetAt({ id, at }: TouchPoint): PickTarget {
    const centre = this.cabinet.origin.add(at);
    return pickTarget(`cutlery:${id}`, centre, TOUCH_SIZE);
  }
}
