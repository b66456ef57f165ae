import { Group, Mesh, type Ray, Vector3 } from 'three/webgpu';

import { GRID_MIDDLE, type Point } from '../../../../engine/math/geometry.ts';
import { slotHotspot } from '../../../../recipe/controls.ts';
import { ringPoints, type Shot } from '../../../../render/camera/framing.ts';
import { pointOnFloor } from '../../../../render/items/lie.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import type { Fixtures, Shared, SlotViews, StationView } from '../../../../render/station-view.ts';
import { countOf } from '../../../../sim/items/item.ts';
import { baseOf, hasArrived, itemUnder } from '../../../../sim/items/slot.ts';
import { heldBy, itemBelow } from '../../rules/block.ts';
import { SPILT } from '../../rules/strokes.ts';
import { BOARD, type GraterSetup, type GraterState, HAND } from '../../state.ts';
import { spillGeometry } from './grater-geometry.ts';
import { BOARD_RADIUS, BOARD_TOP, fixturesGeometry, GRATER_REST, PAPER } from './layout.ts';
import { type GraterFrame, showShare, Tool } from './tool.ts';

/** The grid that is aimed at while the board is bare, and the widest that food is drawn. */
const GRID_WIDTH = { bare: 1.2, widest: 1.5 } as const;
const MOST_SPILT = 60;
const FRAMED_RADIUS = 0.8;

/** The grater, and the board that it is held over. */
export class VIEW implements StationView<GraterState, GraterSetup> {
  readonly root = new Group();
  private readonly fixtures: Mesh;
  private readonly tool: Tool;
  private readonly spill: Mesh;
  /** The upper face of the food. */
  private face = { position: BOARD_TOP, width: GRID_WIDTH.bare as number };

  constructor(shared: Shared) {
    this.fixtures = new Mesh(fixturesGeometry(), shared.materials.prop);
    this.tool = new Tool(shared);
    this.spill = new Mesh(spillGeometry(MOST_SPILT), this.tool.remains.material);
    this.spill.position.copy(BOARD_TOP);
    this.root.add(this.fixtures, this.tool.root, this.spill);
  }

  dress(): Fixtures {
    this.tool.reset();
    const span = [BOARD_TOP.x - BOARD_RADIUS - 0.1, PAPER.middle.x + 0.5] as const;
    return {
      key: 'grater',
      casters: [this.fixtures],
      sunlitX: BOARD_TOP.x,
      extent: { back: span, front: span },
    };
  }

  slots(): SlotViews {
    return {
      [HAND]: { position: PAPER.middle, width: PAPER.width, widest: PAPER.width },
      [BOARD]: { position: BOARD_TOP, width: 2 * BOARD_RADIUS, widest: GRID_WIDTH.widest },
    };
  }

  update(frame: GraterFrame): Shot {
    const below = itemBelow(frame);
    const inHand = heldBy(frame.state, frame);
    // Shreds are aimed at what they lie on, which does not rise as they pile up.
    const aimedAt = below && below === inHand?.item ? itemUnder(below.slot, frame) : below;
    const drawn = aimedAt && hasArrived(aimedAt, frame) ? frame.drawn(aimedAt) : undefined;
    this.face = {
      position: drawn?.pointAt(GRID_MIDDLE) ?? BOARD_TOP,
      width: drawn?.width ?? GRID_WIDTH.bare,
    };
    this.tool.update(inHand, (at) => this.onFood(at), frame);
    const spilt =
      inHand && baseOf(inHand.item, frame).slot === BOARD ? countOf(inHand.item, SPILT) : 0;
    this.spill.visible = spilt > 0;
    showShare(this.spill, spilt / MOST_SPILT, MOST_SPILT);
    return {
      subject: [
        ...ringPoints(BOARD_TOP, FRAMED_RADIUS),
        new Vector3(0, 0.75, -0.45).add(BOARD_TOP),
      ],
      surroundings: [new Vector3(0.3, 0, 0).add(PAPER.middle), GRATER_REST.position],
      yaw: 0.02,
      pitch: 0.9,
    };
  }

  targets(): PickTarget[] {
    const board = pickTarget(slotHotspot(BOARD), BOARD_TOP, [1.6, 0.1, 1.6]);
    // A prompt stands over its anchor, and hides none of the food from the far edge.
    const anchor = this.onFood({ x: 0.5, y: 0.95 });
    return [{ ...board, anchor, backdrop: true }, this.tool.target()];
  }

  pointOn(ray: Ray): Point | null {
    return pointOnFloor(ray, this.face);
  }

  private onFood({ x, y }: Point): Vector3 {
    const { position, width } = this.face;
    return new Vector3(x - 0.5, 0, 0.5 - y).multiplyScalar(width).add(position);
  }
}
