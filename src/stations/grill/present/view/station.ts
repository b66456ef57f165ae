import { Group, Mesh, Plane, type Ray, Vector3 } from 'three/webgpu';

import type { Point } from '../../../../engine/math/geometry.ts';
import { lerp, progress } from '../../../../engine/math/scalar.ts';
import type { Shot } from '../../../../render/camera/framing.ts';
import { arch, since } from '../../../../render/easing.ts';
import { drawnRows } from '../../../../render/food/qualities.ts';
import { GROUND_Y } from '../../../../render/layout.ts';
import type { PickTarget } from '../../../../render/picking.ts';
import type {
  Fixtures,
  Shared,
  SlotViews,
  StationFrame,
  StationView,
} from '../../../../render/station-view.ts';
import { HANDLING_TICKS } from '../../../../sim/items/handling.ts';
import { itemCalled, sidesOf } from '../../../../sim/items/item.ts';
import { itemsIn } from '../../../../sim/items/slot.ts';
import { FULL_OUTPUT } from '../../../../sim/sources/source.ts';
import type { KitchenSetup } from '../../../../sim/state.ts';
import { spotUnder } from '../../rules/drip.ts';
import { smokeOf } from '../../rules/grill.ts';
import {
  BOARD,
  burnsCoals,
  GRATE,
  GRATE_FLOOR,
  type GrillSetup,
  type GrillState,
} from '../../state.ts';
import { BedField } from './fire/bed-field.ts';
import { Burning, seatOfFire, VENT_PLACE } from './fire/burning.ts';
import { FatView } from './fire/fat.ts';
import { Firebox } from './bowl/firebox.ts';
import { CharcoalGrill, GasGrill, type Grill } from './bowl/grills.ts';
import {
  BOARD_SIZE,
  BOARD_TOP,
  GAS_INLET,
  GRATE_CENTRE,
  GRATE_WIDTH,
  GRILL_BELL,
  onGrate,
  RIM,
  SIDE_TABLE,
  SUNK,
  toBedGrid,
} from './layout.ts';
import { Marker } from './marker.ts';
import { grillShot } from './shots.ts';
import { sideTableGeometry } from './side-table.ts';
import { Spray } from './tools/spray.ts';
import { type Grip, Tools } from './tools/tools.ts';
import { TowelView } from './tools/towel.ts';

type GrillFrame = StationFrame<GrillState, GrillSetup>;

const GRATE_PLANE = new Plane(new Vector3(0, 1, 0), -GRATE_CENTRE.y);
/** A blue flame gives far less light than coals that are as hot. */
const GAS_GLOW = 0.15;
/** The table begins just clear of the bowl, and has the fan and the spray on its end. */
const TABLE_FROM = 0.95;
const SPAN = [SIDE_TABLE.left, 2.2] as const;
/** The tongs stay on a piece for this long after it has landed, and until it is this near its place. */
const LINGER_TICKS = 6;
const SETTLED = 0.03;
const FLIP_HEIGHT_SHARE = 0.62;

/** What a field of coals is multiplied by to give its light. */
function strengthOf({ chimney, output }: GrillState): number {
  return chimney ? 1 : (GAS_GLOW * output) / FULL_OUTPUT;
}

/** The last of those that are being carried on or off the grate, moved about it or turned. */
function gripIn(frame: GrillFrame): Grip | null {
  const grips = frame.kitchen.items.flatMap((item) => {
    const [drawn, isOn] = [frame.drawn(item), item.slot === GRATE];
    if (!drawn || !(isOn || item.show.from?.slot === GRATE)) return [];
    const turning = since(item.flipTick, frame.shownTick);
    const isInHand =
      frame.shownTick < item.arrivalTick + LINGER_TICKS ||
      (isOn && turning < HANDLING_TICKS.flip + LINGER_TICKS) ||
      (isOn && onGrate(item.at, drawn.position.y).distanceTo(drawn.position) > SETTLED);
    const lift = FLIP_HEIGHT_SHARE * drawn.size.x * arch(progress(turning, 0, HANDLING_TICKS.flip));
    return isInHand ? { at: new Vector3(0, lift, 0).add(drawn.position), width: drawn.size.z } : [];
  });
  return grips.at(-1) ?? null;
}

/** The grill, its side table and its tools. */
export class VIEW implements StationView<GrillState, GrillSetup> {
  readonly root = new Group();
  private readonly field: BedField;
  private readonly firebox: Firebox;
  private readonly burning: Burning;
  private readonly tools: Tools;
  private readonly spray: Spray;
  private readonly table: Mesh;
  private readonly towel = new TowelView();
  private readonly marker = new Marker();
  /** Each is built on the first day that needs it, and kept. */
  private readonly grills: Record<string, Grill> = {};
  private readonly fats: FatView[] = [];
  private day!: { readonly grill: Grill; readonly tableY: number; readonly greasy: boolean };

  constructor(private readonly shared: Shared) {
    const { prop, timber } = shared.materials;
    this.field = new BedField(shared.atlas);
    this.firebox = new Firebox(this.field);
    this.burning = new Burning(this.field);
    this.tools = new Tools(prop);
    this.spray = new Spray(prop);
    this.table = new Mesh(undefined, timber);
  }

  dress(own: GrillSetup, { place: { indoors }, portions }: KitchenSetup): Fixtures {
    const { prop } = this.shared.materials;
    const key = `grill ${burnsCoals(own)} ${indoors}`;
    const grill = (this.grills[key] ??= burnsCoals(own)
      ? new CharcoalGrill(prop, this.field, indoors)
      : new GasGrill(prop, indoors));
    this.day = { grill, tableY: indoors ? -SUNK : 0, greasy: own.greasy };
    drawnRows.set(this.root, own.fuel);
    this.table.geometry.dispose();
    this.table.geometry = sideTableGeometry(indoors ? -SUNK : GROUND_Y);
    this.tools.dress(burnsCoals(own), this.day.tableY);
    const fats = portions
      .flatMap(({ ids }) => ids)
      .map((_, index) => (this.fats[index] ??= new FatView()).root);
    this.root.clear().add(grill.root, this.firebox.root, this.burning.root, this.marker.mesh);
    this.root.add(this.table, this.tools.root, ...fats);
    if (own.greasy) this.root.add(this.towel.root, this.spray.root);
    return {
      key,
      casters: [grill.bowl, this.table],
      sunlitX: GRATE_CENTRE.x,
      extent: { back: SPAN, front: SPAN },
      bell: GRILL_BELL,
      sunk: SUNK,
      tableFrom: TABLE_FROM,
      hearth: { fire: GRATE_CENTRE, inlet: GAS_INLET },
    };
  }

  slots({ state }: GrillFrame): SlotViews {
    const { closed } = this.day.grill.lid;
    const widest = GRATE_FLOOR.most * GRATE_WIDTH;
    return {
      [BOARD]: { position: BOARD_TOP, ...BOARD_SIZE, widest },
      [GRATE]: {
        position: GRATE_CENTRE,
        width: GRATE_WIDTH,
        rim: RIM.y,
        judged: true,
        surroundings: (item) => ({
          firelight: Math.min(spotUnder(item, state).heat * strengthOf(state), 1),
        }),
        wisps: {
          from: closed > 0.5 ? VENT_PLACE : undefined,
          cues: smokeOf(state),
          breadth: lerp(1.6, 0.6, closed),
          paleness: 2,
        },
      },
    };
  }

  update(frame: GrillFrame): Shot {
    const { grill, tableY } = this.day;
    const { state } = frame;
    this.field.show(state.bed, strengthOf(state) * (state.chimney ? frame.own.fuel.strength : 1));
    grill.lid.update(state, frame);
    const poured = grill.update(frame);
    this.firebox.update(poured > 0.5, state.grease.left);
    this.burning.update(poured, grill.lid.closed, frame);
    this.tools.update(state, gripIn(frame), frame);
    this.updatePieces(1 - grill.lid.closed, frame);
    if (state.towel) {
      this.towel.update(state.towel, tableY, frame);
      const aim = state.spray?.at === 'towel' ? this.towel.flames : seatOfFire(state);
      this.spray.update(state, aim, tableY, frame);
    }
    return grillShot(frame);
  }

  targets(): PickTarget[] {
    const { grill, greasy } = this.day;
    const forFires = greasy ? [this.towel.target(), this.spray.target()] : [];
    return [...grill.targets(), ...this.tools.targets(), ...forFires];
  }

  pointOn(ray: Ray): Point | null {
    const hit = ray.intersectPlane(GRATE_PLANE, new Vector3());
    return hit && toBedGrid(hit);
  }

  private updatePieces(openness: number, frame: GrillFrame): void {
    const { state } = frame;
    const cooking = itemsIn(GRATE, frame);
    this.fats.forEach((fat, index) => {
      const item = cooking[index];
      const drawn = item && frame.drawn(item);
      fat.root.visible = drawn !== undefined;
      if (item && drawn)
        fat.update(spotUnder(item, state), item.doneness[sidesOf(item)[1]], drawn, openness);
    });
    const chosen = itemCalled(state.chosen ?? '', frame);
    this.marker.surround(
      chosen && [BOARD, GRATE].includes(chosen.slot) ? frame.drawn(chosen) : undefined,
    );
  }
}
