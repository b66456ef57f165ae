import { Group, Mesh, Vector3 } from 'three/webgpu';

import type { Piece, Roast } from '../../rules/state.ts';
import { lerp } from '../../../../engine/math/scalar.ts';
import { SLICE_THICKNESS } from '../../../../foods/bread/present/slice-geometry.ts';
import { arch, smooth } from '../../../../render/easing.ts';
import { type Plate, PLATE_WELL_Y } from '../../../../render/serving/plate.ts';
import type { Shared } from '../../../../render/station-view.ts';
import { basilGeometry } from '../../../../foods/tomatoes/present/basil.ts';
import { Tomatoes } from '../../../../foods/tomatoes/present/tomatoes.ts';
import { TRAY_GRID } from './dimensions.ts';
import type { TrayView } from './tray.ts';

/** How far the food has got, 0..1, from the tray to where it is served. */
export interface Serving {
  readonly onto: 'plate' | 'platter' | 'toast';
  readonly share: number;
}

/** One piece is heaped on a ring of the others. Lengths are in slice widths. */
const ROSETTES = {
  plate: { y: PLATE_WELL_Y, ringRadius: 0.47, pieceRadius: 0.275, spill: 0.7 },
  platter: { y: PLATE_WELL_Y, ringRadius: 0.29, pieceRadius: 0.19, spill: 0.5 },
  toast: { y: PLATE_WELL_Y + SLICE_THICKNESS, ringRadius: 0.3, pieceRadius: 0.195, spill: 0 },
} as const;
/** How high the middle piece and the basil on it sit, in piece radii. */
const HEAPED = { piece: 0.42, basil: 1.2 } as const;
const HOP_HEIGHT = 1.1;
/** The share of a serving by which the last piece has left the tray. */
const STAGGER_SHARE = 0.35;

/** The pieces of the roast, on the tray or on their way to the plate. */
export class RoastView {
  readonly root = new Group();
  private readonly tomatoes: Tomatoes;
  private readonly basil: Mesh;
  private readonly plate: Plate;
  private readonly tray: TrayView;
  private pieces: readonly Piece[] = [];

  constructor({ materials, atlas, plate }: Shared, tray: TrayView) {
    this.tomatoes = new Tomatoes(atlas);
    this.basil = new Mesh(basilGeometry(), materials.prop);
    this.plate = plate;
    this.tray = tray;
    this.root.add(this.tomatoes.root, this.basil);
  }

  dress(food: Roast): void {
    this.pieces = food.pieces;
    this.tomatoes.dress(food);
  }

  update(surface: number, { onto, share }: Serving): void {
    const { turntable } = this.plate;
    const rosette = ROSETTES[onto];
    this.pieces.forEach((piece, index) => {
      const start = (STAGGER_SHARE * index) / this.pieces.length;
      const flown = smooth(share, start, start + 1 - STAGGER_SHARE);
      const half = this.tomatoes.halves[index]!;
      half.position.lerpVectors(this.tray.seat(piece), this.servedSeat(index, onto), flown);
      half.position.y += HOP_HEIGHT * arch(flown);
      half.rotation.y = lerp(this.tray.mesh.rotation.y, turntable.rotation.y, flown);
      half.scale.setScalar(lerp(piece.radius * TRAY_GRID.width, rosette.pieceRadius, flown));
    });
    this.tomatoes.update(surface, lerp(1, rosette.spill, smooth(share, 0, 0.2)));

    const garnished = smooth(share, 0.85, 1);
    const basilY = rosette.y + rosette.pieceRadius * HEAPED.basil + (1 - garnished);
    this.basil.position.copy(this.inRoom(new Vector3(0, basilY, 0), onto));
    this.basil.rotation.y = turntable.rotation.y;
    this.basil.scale.setScalar(rosette.pieceRadius);
    this.basil.visible = garnished > 0;
  }

  private servedSeat(index: number, onto: Serving['onto']): Vector3 {
    const { y, ringRadius, pieceRadius } = ROSETTES[onto];
    const inRing = this.pieces.length - 1;
    const seat = new Vector3(0, y + pieceRadius * HEAPED.piece, 0);
    if (index < inRing)
      seat.setFromCylindricalCoords(ringRadius, (2 * Math.PI * index) / inRing, y);
    return this.inRoom(seat, onto);
  }

  /** Carries a point from the rosette's axes, whose y is from the plate's foot. */
  private inRoom(point: Vector3, onto: Serving['onto']): Vector3 {
    const middle = this.plate.seat(onto === 'toast' ? 'toast' : 'roast');
    middle.y -= PLATE_WELL_Y;
    return point.applyQuaternion(this.plate.turntable.quaternion).add(middle);
  }
}
