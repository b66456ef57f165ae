import { Group, type Ray, Vector3 } from 'three/webgpu';

import { GRID_MIDDLE, type Point } from '../../../../engine/math/geometry.ts';
import type { Shot } from '../../../../render/camera/framing.ts';
import { LEVEL, pointOnFloor } from '../../../../render/items/lie.ts';
import type { PickTarget } from '../../../../render/picking.ts';
import { BELL_CENTRE } from '../../../../render/serving/bell.ts';
import type {
  Fixtures,
  Shared,
  SlotView,
  SlotViews,
  StationView,
} from '../../../../render/station-view.ts';
import { foodOf } from '../../../../sim/items/item.ts';
import { isInCup, isLadled } from '../../../../sim/items/liquid.ts';
import { mayHave } from '../../../../sim/items/portions.ts';
import type { KitchenSetup } from '../../../../sim/state.ts';
import { ladleAt, workIn } from '../../rules/film/hand.ts';
import { BOARD, hasWater, type HobSetup, type HobState, PAN, panOf } from '../../rules/state.ts';
import { Appliance } from './stove/appliance.ts';
import { Contents } from './contents/contents.ts';
import { handIn, Ladle } from './ladle.ts';
import { BOARD_SIZE, Larder } from './larder.ts';
import { ALARM, BOARD_TOP, BURNER, GAS_INLET, HOB_REACH, sparePlace } from './layout.ts';
import { Lid } from './vessels/lid.ts';
import { surfaceHeight } from './contents/liquid.ts';
import { SandGlass } from './sand-glass.ts';
import { hobShot, sparesOf } from './shots.ts';
import { Tools } from './tools.ts';
import { FLOOR_Y, heightAt, onFloor } from './vessels/vessel-shapes.ts';
import { type HobFrame, Vessels, type VesselView } from './vessels/vessels.ts';

/** Wisps start behind the food, so that they do not veil it. */
const WISPS_BEHIND = 0.4;
/** The share of floating food that is under the surface. */
const DRAUGHT = 0.36;
const BOB = { share: 0.05, radiansPerSecond: 9 } as const;
/** The share of its length from the middle at which food rests on a sloping wall. */
const BEARING_REACH = 0.3;
/** How far right its things reach, at the back of the worktop and at the front, and a spare's radius. */
const REACH = { back: 2, front: 1.15, spare: 1.4 } as const;
const ON_THE_BOARD: SlotView = { ...BOARD_SIZE, position: BOARD_TOP, widest: BOARD_SIZE.depth };

function panView({ bowl, shape }: VesselView, frame: HobFrame): SlotView {
  const { state: hob, own, clock } = frame;
  const { medium, held, width } = panOf(hob, own);
  const surface = held > 0 ? surfaceHeight(medium, shape, hob) : FLOOR_Y;
  const bob = BOB.share * hob.bubbling * Math.sin(BOB.radiansPerSecond * clock);
  const from = new Vector3(0, surface, -WISPS_BEHIND).add(bowl.position);
  return {
    position: new Vector3(0, FLOOR_Y, 0).add(bowl.position),
    turn: bowl.quaternion,
    width,
    rim: shape.height,
    lift(spot, size) {
      const resting = heightAt(shape, Math.hypot(spot.x, spot.z) + BEARING_REACH * size.x);
      return Math.max(resting, surface + (bob - DRAUGHT) * size.y) - FLOOR_Y;
    },
    // Batter that has yet to be poured is in the ladle.
    surroundings: (item) => ({
      immersed: held > 0 || isInCup(item, foodOf(item, frame)),
      seething: hob.bubbling,
    }),
    judged: true,
    wisps: { from, cues: hob.cues, breadth: 1.7, height: 1.25, paleness: 2 },
  };
}

/** The hob, its vessels and tools, and the board on which food waits. */
export class VIEW implements StationView<HobState, HobSetup> {
  readonly root = new Group();
  private readonly appliance: Appliance;
  private readonly vessels: Vessels;
  private readonly contents: Contents;
  private readonly tools: Tools;
  private readonly larder: Larder;
  private readonly ladle: Ladle;
  private readonly lid: Lid;
  private readonly glass: SandGlass;
  /** How far above the hob's top a vessel stands. */
  private seat = 0;
  /** Of the grid of the liquid that the hand works. */
  private handWidth = 1;

  constructor({ materials }: Shared) {
    const { prop } = materials;
    this.appliance = new Appliance(prop);
    this.vessels = new Vessels(prop);
    this.contents = new Contents(prop);
    this.tools = new Tools(prop);
    this.larder = new Larder(materials);
    this.ladle = new Ladle(prop);
    this.lid = new Lid(prop);
    this.glass = new SandGlass(prop);
  }

  dress(setup: HobSetup, kitchen: KitchenSetup): Fixtures {
    const { body, seat } = this.appliance.dress(setup.source, kitchen.place.indoors);
    const lastSpare = sparePlace(sparesOf(setup) - 1);
    this.seat = seat;
    this.contents.dress(setup, kitchen, this.vessels.dress(setup, seat));
    this.tools.dress(setup);
    this.lid.dress(lastSpare);
    const casters = [body, ...this.larder.dress(setup)];
    this.root.clear().add(this.appliance.root, this.vessels.root, this.contents.root);
    this.root.add(this.tools.root, this.larder.root);
    if (mayHave(kitchen, isLadled)) this.root.add(this.ladle.root);
    if (hasWater(setup)) this.root.add(this.lid.root);
    if (setup.hasGlass) this.root.add(this.glass.root);
    const left = BURNER.x - HOB_REACH;
    return {
      key: `hob ${casters.map(({ id }) => id).join(' ')}`,
      casters,
      sunlitX: 0,
      extent: {
        back: [left, REACH.back],
        front: [Math.min(left, lastSpare.x - REACH.spare), REACH.front],
      },
      bell: BELL_CENTRE,
      alarm: ALARM,
      hearth: { fire: BURNER, inlet: GAS_INLET },
    };
  }

  slots(frame: HobFrame): SlotViews {
    this.vessels.update(frame);
    return { [BOARD]: ON_THE_BOARD, [PAN]: panView(this.vessels.onTheHob(frame), frame) };
  }

  update(frame: HobFrame): Shot {
    const vessel = this.vessels.onTheHob(frame);
    this.appliance.update(vessel.shape, frame);
    this.contents.update(vessel, frame);
    const work = workIn(frame.state, frame);
    if (work) this.handWidth = foodOf(work.item, frame).width;
    const isStirring = work?.tool === 'spatula' && frame.shot === 'station';
    this.tools.update(frame, isStirring ? this.onPan(ladleAt(handIn(frame))) : null);
    this.ladle.update((at) => this.onPan(at), frame);
    this.larder.update(frame);
    this.lid.update(vessel, frame);
    this.glass.update(frame);
    return hobShot(vessel.shape, this.seat, frame);
  }

  targets(): PickTarget[] {
    return [
      this.appliance.target(),
      ...this.vessels.targets(),
      ...this.tools.targets(),
      ...this.larder.targets(),
      ...(this.lid.root.parent ? [this.lid.target()] : []),
      ...(this.glass.root.parent ? [this.glass.target] : []),
    ];
  }

  /** On the pan's floor as it lies when level, so that tilting does not move it under the hand. */
  pointOn(ray: Ray): Point | null {
    const middle = this.onPan(GRID_MIDDLE);
    return pointOnFloor(ray, { position: middle, turn: LEVEL, width: this.handWidth });
  }

  private onPan(at: Point): Vector3 {
    return onFloor(this.handWidth, at)
      .add(BURNER)
      .add(new Vector3(0, this.seat, 0));
  }
}
