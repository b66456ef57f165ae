import { type BufferGeometry, Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { insideColour } from '../../bread/looks.ts';
import type { GrillFood } from '../../../stations/grill/rules/setup.ts';
import type { Piece } from '../../../stations/grill/rules/state.ts';
import { corePeak, FOOD_CELLS, settledPeaks } from '../../../sim/items/inside.ts';
import { bakeTable } from '../../../render/baking/bake-texture.ts';
import { rosemaryGeometry } from '../../../render/food/garnish.ts';
import { Shade } from '../../../render/food/shade.ts';
import { type Plate, PLATE_WELL_Y } from '../../../render/serving/plate.ts';
import type { Frame } from '../../../render/stage-types.ts';
import { GRATE_WIDTH } from '../../../stations/grill/present/view/layout.ts';
import { type Pose, pose } from '../../../stations/grill/present/view/tools.ts';
import { CUTS } from './cuts.ts';
import { showPiece } from './meat-values.ts';
import { PLATINGS, type Seat } from '../../../stations/grill/present/view/seats.ts';

/** Pieces past the last seat are stacked on the first ones, this much higher. */
const TIER_HEIGHT = 0.24;
const SPRIG = { at: new Vector3(0.76, 0.17, 0.05), yaw: 1.35, length: 0.62 } as const;

function seatPose(seats: readonly Seat[], index: number): Pose {
  const [x, y, z, yaw, lean] = seats[index % seats.length]!;
  const tier = Math.floor(index / seats.length);
  return pose(new Vector3(x, PLATE_WELL_Y + y + tier * TIER_HEIGHT, z), yaw, lean);
}

/** The pose in the room of one of a plate's seats. */
export function onPlate({ root }: Plate, seats: readonly Seat[], index: number): Pose {
  const seat = seatPose(seats, index);
  seat.at.add(root.position);
  return seat;
}

/** It goes uppermost, so that no char is hidden on the plate. */
function darkerFace({ doneness: [front, back] }: Piece): 0 | 1 {
  return back.browning > front.browning ? 1 : 0;
}

/** The plate as the judge has it: the least cooked piece is cut open, in front of the others. */
export class Serving {
  readonly root = new Group();
  /** The colours of the cut face, from its top to its bottom. */
  readonly inside = bakeTable(FOOD_CELLS, 1, () => {});
  private readonly plate: Plate;
  private readonly sprig: Mesh;
  private readonly spares: { readonly mesh: Mesh; readonly shade: Shade }[] = [];
  /** The two parts of the cut piece, and then the whole ones. */
  private meshes: readonly Mesh[] = [];
  private isLaid = false;

  constructor(plate: Plate, prop: Material) {
    this.plate = plate;
    this.sprig = new Mesh(rosemaryGeometry(), prop);
    this.sprig.position.copy(SPRIG.at);
    this.sprig.rotation.y = SPRIG.yaw;
    this.sprig.scale.setScalar(SPRIG.length);
  }

  dress(
    { kind, outline, size }: GrillFood,
    pieces: number,
    whole: BufferGeometry,
    meat: Material,
  ): void {
    const { judged, halves, cutAt, judgedScale } = PLATINGS[kind];
    const cut = CUTS[kind];
    const scale = size * GRATE_WIDTH * judgedScale;
    this.meshes[0]?.geometry.dispose();
    const half = cut.shape(outline, cutAt);
    this.root.clear().add(this.sprig);
    this.meshes = Array.from({ length: pieces + 1 }, (_, index) => {
      const { mesh, shade } = (this.spares[index] ??= { mesh: new Mesh(), shade: new Shade() });
      const isHalf = index < halves.length;
      const { at, turn } = isHalf
        ? seatPose(halves, index)
        : seatPose(judged, index - halves.length);
      mesh.geometry = isHalf ? half : whole;
      mesh.material = meat;
      mesh.position.copy(at).y += (cut.height * scale) / 2;
      mesh.quaternion.copy(turn);
      mesh.scale.setScalar(scale);

      const length = cut.length * scale * (isHalf ? cutAt : 1);
      const middle = new Vector3(isHalf ? -0.6 * length : 0, 0, 0).applyQuaternion(turn).add(at);
      shade.fit(length + 0.2, cut.width * scale + 0.16);
      shade.place(middle.x, middle.z, mesh.rotation.reorder('YZX').y, 0);
      shade.mesh.position.y += PLATE_WELL_Y;
      this.root.add(mesh, shade.mesh);
      return mesh;
    });
  }

  update(food: GrillFood, pieces: readonly Piece[], { shot, kitchen }: Frame): void {
    this.root.visible = shot === 'verdict';
    if (this.root.visible && !this.isLaid) this.lay(food, pieces, kitchen.env.ambientKelvin);
    this.isLaid = this.root.visible;
    this.plate.turntable.getWorldPosition(this.root.position);
    this.root.quaternion.copy(this.plate.turntable.quaternion);
  }

  private lay(food: GrillFood, pieces: readonly Piece[], ambientKelvin: number): void {
    const [rarest, ...others] = pieces.toSorted((a, b) => corePeak(a.peaks) - corePeak(b.peaks));
    [rarest!, rarest!, ...others].forEach((piece, index) => {
      showPiece(this.meshes[index]!, piece, darkerFace(piece));
    });
    // The judge lets it finish cooking in its own heat, and what is cut open has to agree.
    const peaks = settledPeaks(rarest!, food, ambientKelvin);
    const downward = darkerFace(rarest!) === 1 ? peaks.toReversed() : peaks;
    this.inside.image.data!.set(
      downward.flatMap((kelvin) => [...insideColour(food.kind, kelvin), 255]),
    );
    this.inside.needsUpdate = true;
  }
}
