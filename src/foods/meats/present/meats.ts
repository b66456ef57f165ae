import { Group, type Material, Vector3 } from 'three/webgpu';

import type { GrillFood, GrillSetup } from '../../../stations/grill/rules/setup.ts';
import { GRILL_TICKS, type GrillState, type Piece } from '../../../stations/grill/rules/state.ts';
import { since } from '../../../render/easing.ts';
import type { FieldAtlas } from '../../../render/fields/field-atlas.ts';
import { type PickTarget, pickTarget } from '../../../render/picking.ts';
import type { Plate } from '../../../render/serving/plate.ts';
import { highlight } from '../../../render/shading/highlight.ts';
import type { Frame } from '../../../render/stage-types.ts';
import type { Shared } from '../../../render/station-view.ts';
import type { BedField } from '../../../stations/grill/present/view/bed-field.ts';
import { GRATE_WIDTH, onGrate } from '../../../stations/grill/present/view/layout.ts';
import { type Grip, type Pose, pose } from '../../../stations/grill/present/view/tools.ts';
import { CUTS } from './cuts.ts';
import { Marker } from '../../../stations/grill/present/view/marker.ts';
import { createMeatMaterial } from './meat-material.ts';
import { PieceView } from '../../../stations/grill/present/view/piece-view.ts';
import { onBoard, PLATINGS } from '../../../stations/grill/present/view/seats.ts';
import { Serving, onPlate } from './serving.ts';

/** The tongs stay on a piece for this long after it has landed. */
const LINGER_TICKS = 6;

/** The day's pieces, wherever they are. */
export class Meats {
  readonly root = new Group();
  /** The piece that is being carried or turned, as of the last update. */
  grip: Grip | null = null;
  private readonly atlas: FieldAtlas;
  private readonly plate: Plate;
  private readonly field: BedField;
  private readonly live = new Group();
  private readonly serving: Serving;
  private readonly marker = new Marker();
  /** Each is built on the first day that needs it, and kept. */
  private readonly materials: Partial<Record<GrillFood['kind'], Material>> = {};
  private readonly spares: PieceView[] = [];
  private views: readonly PieceView[] = [];
  private readonly extent = new Vector3();
  private pickable: PickTarget[] = [];

  constructor({ atlas, plate, materials }: Shared, field: BedField) {
    this.atlas = atlas;
    this.plate = plate;
    this.field = field;
    this.serving = new Serving(plate, materials.prop);
    this.root.add(this.live, this.serving.root);
  }

  dress({ food, pieces }: GrillSetup): void {
    const { kind, outline, size } = food;
    const cut = CUTS[kind];
    const material = (this.materials[kind] ??= createMeatMaterial(
      kind,
      this.atlas,
      this.field,
      this.serving.inside,
    ));
    const [whole, scale] = [cut.shape(outline, 1), size * GRATE_WIDTH];
    this.extent.set(cut.length, cut.height, cut.width).multiplyScalar(scale);
    this.views[0]?.mesh.geometry.dispose();
    this.views = Array.from({ length: pieces }, (_, index) => {
      const view = (this.spares[index] ??= new PieceView());
      view.mesh.geometry = whole;
      view.mesh.material = material;
      view.mesh.scale.setScalar(scale);
      return view;
    });
    this.live.clear().add(this.marker.mesh, ...this.views.map(({ root }) => root));
    this.serving.dress(food, pieces, whole, material);
  }

  /** `openness` is 0 under the lid. */
  update(
    food: GrillFood,
    grill: GrillState,
    openness: number,
    seconds: number,
    frame: Frame,
  ): void {
    const { pieces, chosen } = grill;
    this.live.visible = frame.shot !== 'verdict';
    this.serving.update(food, pieces, frame);
    this.grip = null;
    this.pickable = [];
    if (!this.live.visible) return;

    pieces.forEach((piece, index) => {
      const view = this.views[index]!;
      const [from, to] = [piece.from, piece].map((where) =>
        this.poseAt(where, food, pieces, index),
      );
      view.place(piece, from!, to!, this.extent, frame.tick);
      view.sizzle(piece, this.extent, openness, seconds);
      highlight(view.mesh, frame.hovered === `piece:${index}`, frame.seconds);
      if (isInHand(piece, frame.tick)) this.grip = { at: view.mesh.position, width: this.extent.z };
      if (piece.place === 'grate' && grill.lidOn) return;
      const size = this.extent.clone().addScalar(0.06).toArray();
      this.pickable.push(pickTarget(`piece:${index}`, view.mesh.position, size));
    });
    const isMarked = chosen !== null && pieces[chosen]!.place !== 'plate';
    this.marker.surround(isMarked ? this.views[chosen]!.mesh.position : null, this.extent);
  }

  targets(): readonly PickTarget[] {
    return this.pickable;
  }

  private poseAt(
    { place, at }: Piece['from'],
    food: GrillFood,
    pieces: readonly Piece[],
    index: number,
  ): Pose {
    if (place === 'grate') return pose(onGrate(at), 0);
    if (place === 'board')
      return pose(onBoard(index, pieces.length), 0.09 * Math.sin(index * 5 + 1));
    const seats = PLATINGS[food.kind].whole;
    return onPlate(this.plate, seats, arrivalOnPlate(pieces, index));
  }
}

function isInHand({ moveTick, flipTick }: Piece, tick: number): boolean {
  return (
    since(moveTick, tick) < GRILL_TICKS.carry + LINGER_TICKS ||
    since(flipTick, tick) < GRILL_TICKS.flip + LINGER_TICKS
  );
}

/** How many pieces were on the plate before this one, so that none lies on thin air. */
function arrivalOnPlate(pieces: readonly Piece[], index: number): number {
  const arrived = (each: number): number => pieces[each]!.moveTick ?? 0;
  const isEarlier = (other: number): boolean =>
    arrived(other) === arrived(index) ? other < index : arrived(other) < arrived(index);
  return pieces.filter(({ place }, other) => place === 'plate' && isEarlier(other)).length;
}
