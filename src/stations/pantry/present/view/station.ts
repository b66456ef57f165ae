import { Group, Mesh, Vector3 } from 'three/webgpu';

import { FOODS } from '../../../../content/catalogue.ts';
import { stockHotspot } from '../../../../recipe/controls.ts';
import { boxCorners, type Shot } from '../../../../render/camera/framing.ts';
import { shelfPropOf } from '../../../../render/larder/props.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import type { Materials } from '../../../../render/shading/materials.ts';
import type {
  Fixtures,
  Shared,
  SlotView,
  SlotViews,
  StationFrame,
  StationView,
} from '../../../../render/station-view.ts';
import { BIN, COUNTER, type PantrySetup, type PantryState } from '../../state.ts';
import { Bin } from './bin.ts';
import { Handful } from './handful.ts';
import { carcass, counter, planks, topOf } from './joinery.ts';
import { labels, loadLabelTypefaces } from './labels.ts';
import {
  BACK_Z,
  COUNTER_SIZE,
  COUNTER_TOP,
  LEFT,
  MIDDLE_X,
  RIGHT,
  SIGN,
  type Tier,
  tiersOf,
  WIDTH,
} from './layout.ts';
import { ShelfView } from './shelf.ts';

/** A piece leaves its shelf at about the size of its likeness there. */
const LEAVING_WIDTH = 0.6;
const ON_THE_COUNTER: SlotView = {
  position: COUNTER_TOP,
  width: COUNTER_SIZE.width - 0.2,
  depth: COUNTER_SIZE.depth,
};
/** It keeps so much bare worktop beside its signs, so that its wide shot draws no other station. */
const ELBOW_ROOM = 5;
const SPAN = [LEFT - SIGN.width - ELBOW_ROOM, RIGHT + 0.6] as const;
const VIEWPOINT = { yaw: 0, pitch: 0.5 } as const;

interface Dresser {
  readonly key: string;
  readonly tiers: readonly Tier[];
  readonly shelves: readonly ShelfView[];
  readonly handful: Handful;
  readonly casters: readonly Mesh[];
  readonly shot: Shot;
  readonly targets: readonly PickTarget[];
}

function shotOf(tiers: readonly Tier[]): Shot {
  const { y, frontZ } = tiers[0]!;
  const nearZ = COUNTER_TOP.z + COUNTER_SIZE.depth / 2;
  const across = (height: number, z: number): Vector3[] =>
    boxCorners([LEFT, height, z], [RIGHT, height, z]);
  return {
    subject: [...across(y + 0.8, frontZ - 0.4), ...across(0, nearZ)],
    surroundings: tiers.map(({ sign }) => sign.clone().setX(sign.x - SIGN.width / 2)),
    ...VIEWPOINT,
  };
}

/** The dresser, the counter before it and the bin. */
export class VIEW implements StationView<PantryState, PantrySetup> {
  readonly root = new Group();
  private readonly materials: Materials;
  private readonly bin: Bin;
  private readonly counter: Mesh;
  private dresser: Dresser | undefined;

  constructor({ materials }: Shared) {
    this.materials = materials;
    this.bin = new Bin(materials.prop);
    this.counter = new Mesh(counter(), materials.prop);
  }

  /** The foods are the same in every open kitchen, so it is built once. */
  async load({ shelves: stocked }: PantrySetup): Promise<void> {
    const key = JSON.stringify(stocked);
    if (key === this.dresser?.key) return;
    const { prop, timber } = this.materials;
    const finding = stocked
      .flatMap(({ foods }) => foods)
      .map(async (id) => [id, await shelfPropOf(FOODS[id]!)] as const);
    const [found] = await Promise.all([Promise.all(finding), loadLabelTypefaces()]);
    const [props, tiers] = [new Map(found), tiersOf(stocked)];
    const shelves = tiers.map((tier, index) => new ShelfView(tier, index, props, prop));
    const handful = new Handful(props, prop);
    const casters = [new Mesh(carcass(tiers), prop), new Mesh(planks(tiers), timber), this.counter];
    const height = topOf(tiers);
    const whole = pickTarget('shelves', new Vector3(MIDDLE_X, height / 2, BACK_Z + 1), [
      WIDTH,
      height,
      2,
    ]);
    const targets = [...shelves.flatMap((shelf) => shelf.targets()), { ...whole, backdrop: true }];
    const parts = [...shelves, handful, this.bin].map(({ root }) => root);
    this.root.clear().add(
      ...casters,
      ...parts,
      labels(tiers, (id) => FOODS[id]!.name),
    );
    this.dresser = { key, tiers, shelves, handful, casters, shot: shotOf(tiers), targets };
  }

  dress(): Fixtures {
    const { casters, tiers } = this.dresser!;
    return {
      key: `pantry ${tiers.length}`,
      casters: [...casters, this.bin.body],
      sunlitX: LEFT,
      extent: { back: SPAN, front: SPAN },
    };
  }

  /** A piece that has been dragged sets out from the hand, and any other from its shelf. */
  slots(): SlotViews {
    const { tiers, handful } = this.dresser!;
    const stock = tiers.flatMap(({ places }) =>
      places.map(({ food, at }) => {
        const position =
          food === handful.last?.food ? handful.last.at : at.clone().setY(at.y + 0.3);
        return [stockHotspot(food), { position, width: LEAVING_WIDTH }] as const;
      }),
    );
    return { ...Object.fromEntries(stock), [COUNTER]: ON_THE_COUNTER, [BIN]: this.bin.slot };
  }

  update(frame: StationFrame<PantryState>): Shot {
    const { shelves, handful, shot } = this.dresser!;
    shelves.forEach((shelf, index) => shelf.update(index === frame.state.shelf, frame));
    handful.update(frame);
    this.bin.update(frame);
    return shot;
  }

  targets(): PickTarget[] {
    return [...this.dresser!.targets, this.bin.target];
  }
}
