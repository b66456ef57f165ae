import { Euler, Group, Mesh, Plane, Quaternion, type Ray, Vector3 } from 'three/webgpu';

import { circle, GRID_MIDDLE, type Point } from '../../../../engine/math/geometry.ts';
import { extentOf, reachOf } from '../../../../engine/math/polygon.ts';
import { slotHotspot } from '../../../../recipe/controls.ts';
import { boxCorners, type Shot } from '../../../../render/camera/framing.ts';
import { joltAfter } from '../../../../render/camera/jolt.ts';
import { arch, since, smooth, Spring } from '../../../../render/easing.ts';
import type { Surroundings } from '../../../../render/food/food-model.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import type { Pose } from '../../../../render/pose.ts';
import type {
  Fixtures,
  Journey,
  Shared,
  SlotViews,
  StationFrame,
  StationView,
} from '../../../../render/station-view.ts';
import { SLICE_METRES } from '../../../../sim/items/chopped.ts';
import { itemsIn } from '../../../../sim/items/slot.ts';
import { BLOCK } from '../../commands.ts';
import { slicePush, sunkAt } from '../../rules/force.ts';
import { AWAY, marksLeft, RIGHTWARD } from '../../rules/marks.ts';
import { dentOf, RULES } from '../../rules/rules.ts';
import { isJuicy } from '../../rules/spill.ts';
import { type BoardSetup, type BoardState, type Heel, toGrid, toReach } from '../../rules/state.ts';
import { wholeOutline, workIn } from '../../rules/work.ts';
import { Guides } from './guides.ts';
import { Heels } from './heels.ts';
import { Knife } from './knife.ts';
import { type Bearings, BOARD, MIDDLE, placeOf } from './layout.ts';
import { boardGeometry, clothGeometry, crumbsGeometry } from './props.ts';
import { Puddle } from './puddle.ts';

type BoardFrame = StationFrame<BoardState, BoardSetup>;

const EMPTY: Bearings = { width: 1.2, height: 0.3 };
/** The hand moves on a plane at this share of the food's height, so a line is where it seems to be on top. */
const HAND_LEVEL = { round: 0.8, loaf: 0.94 };
const DENT_RATE_PER_SECOND = 14;
/** The camera takes in this much beside the food, in its grid's widths. Cut pieces are pushed to the right. */
const FRAMED = { left: 0.12, right: 0.3, deep: 0.1 };
/** From the side that cut faces show on. */
const YAW = { round: -0.14, loaf: 0.4 };
/** A slice starts on its edge, against the loaf. */
const ON_EDGE = new Quaternion().setFromEuler(new Euler(Math.PI / 2, Math.PI / 2, 0, 'YXZ'));
/** The share of the usual jolt that a knife gives. */
const KNOCK = 0.3;

/** The board, the knife, and what they leave behind. */
export class VIEW implements StationView<BoardState, BoardSetup> {
  readonly root = new Group();
  private readonly fixtures: Mesh[];
  private readonly crumbs: Mesh;
  private readonly knife: Knife;
  private readonly puddle: Puddle;
  private readonly heels: Heels;
  private readonly guides = new Guides();
  private readonly dent = new Spring(DENT_RATE_PER_SECOND);
  private surroundings: Surroundings = {};
  private bearings = EMPTY;
  /** Of the food that was last under the knife. */
  private outline = circle(GRID_MIDDLE, 0.4);
  private build: keyof typeof YAW = 'round';
  /** Where the next mark starts, which is where a prompt points. */
  private mark: Vector3 | undefined;
  private heel: Heel | null = null;

  constructor(shared: Shared) {
    const { prop, timber } = shared.materials;
    const board = new Mesh(boardGeometry(), timber);
    board.position.copy(BOARD.centre);
    const cloth = new Mesh(clothGeometry(), prop);
    cloth.position.set(-0.85, 0, 0.42);
    cloth.rotation.y = 0.08;
    this.fixtures = [board, cloth];
    this.crumbs = new Mesh(crumbsGeometry(), prop);
    this.knife = new Knife(prop);
    this.puddle = new Puddle(shared.atlas);
    this.heels = new Heels(shared);
    this.root.add(
      ...this.fixtures,
      this.crumbs,
      this.knife.mesh,
      this.puddle.mesh,
      this.guides.mesh,
      this.heels.root,
    );
  }

  /** The height of the plane that the hand moves on. */
  private get level(): number {
    return this.bearings.height * HAND_LEVEL[this.build];
  }

  load({ loaves }: BoardSetup): Promise<void> {
    return this.heels.load(loaves);
  }

  dress({ isSharp }: BoardSetup): Fixtures {
    this.knife.dress(isSharp);
    this.dent.reset();
    const reach = BOARD.width / 2 + 0.05;
    const span = [BOARD.centre.x - reach, BOARD.centre.x + reach] as const;
    return {
      key: 'chopping board',
      casters: this.fixtures,
      sunlitX: MIDDLE.x,
      extent: { back: span, front: span },
    };
  }

  slots(frame: BoardFrame): SlotViews {
    const dent = this.dent.follow(
      dentOf(frame.state, frame.own, frame),
      frame.reducedMotion ? Infinity : frame.seconds,
    );
    this.surroundings = { underKnife: { dent } };
    this.heel = frame.state.heel;
    return {
      [BLOCK]: {
        position: MIDDLE,
        width: BOARD.width,
        depth: BOARD.depth,
        judged: true,
        surroundings: () => this.surroundings,
      },
    };
  }

  /** A slice topples from the end of its loaf. */
  path({ item, left, to, share }: Journey): Pose | null {
    if (left !== BLOCK || item.id !== this.heel?.slice) return null;
    const [, end] = reachOf(this.heel.piece.outline, RIGHTWARD);
    const start = placeOf({ x: end + 0.05, y: 0.5 }, this.bearings, this.bearings.height / 2);
    const position = start.lerp(to.position, smooth(share));
    position.y += 0.3 * arch(share);
    return { position, turn: ON_EDGE.clone().slerp(to.turn, smooth(share)) };
  }

  update(frame: BoardFrame): Shot {
    const { state, own, setup, shownTick } = frame;
    const { stroke, spill, show } = state;
    const work = workIn(state, frame);
    if (work) {
      this.bearings = {
        width: work.whole.width,
        height: work.whole.thicknessMetres / SLICE_METRES,
      };
      this.outline = wholeOutline(work.item, work.whole);
      this.build = work.yields === 'slice' ? 'loaf' : 'round';
    }
    const isAtWork = work !== null && frame.shot === 'station' && frame.kitchen.focus === RULES.id;
    const aimed = frame.aim ? toGrid(frame.aim) : state.at;
    const hand = isAtWork ? aimed : null;
    const sunk = work && stroke ? sunkAt(slicePush(stroke, work), work.whole, own.tuning) : 0;
    const seconds = frame.reducedMotion ? Infinity : frame.seconds;
    this.knife.update(
      state,
      { ...this.bearings, level: this.level, hand, sunk },
      shownTick,
      seconds,
    );
    const drawn = isAtWork && stroke?.stage === 'drawing' ? stroke.segment : null;
    const marks = marksLeft(work, own);
    this.mark = marks[0] && placeOf(marks[0][0], this.bearings, this.level);
    this.guides.show(
      isAtWork && stroke?.stage !== 'sawing' ? marks : [],
      drawn,
      this.bearings,
      this.level,
    );
    this.heels.show(state.heel, this.surroundings, frame);

    const spilt = setup.foods[spill.of ?? ''];
    this.puddle.show(spill.surface, spilt && isJuicy(spilt) ? spilt : undefined);
    this.crumbs.visible = show.cut !== null && own.loaves.some(({ id }) => id === spill.of);
    if (show.cut)
      this.crumbs.position.copy(placeOf({ x: show.cut.segment[0].x, y: 0.5 }, this.bearings, 0));
    return {
      ...this.framing(frame),
      jolt: KNOCK * joltAfter(since(show.cut?.tick ?? null, shownTick)),
    };
  }

  targets(): PickTarget[] {
    const { width } = this.bearings;
    const [across, deep] = [extentOf(this.outline, RIGHTWARD), extentOf(this.outline, AWAY)];
    const wood = pickTarget('choppingBoard', MIDDLE, [across * width, BOARD.height, deep * width]);
    const block = pickTarget(slotHotspot(BLOCK), MIDDLE, [BOARD.width, BOARD.height, BOARD.depth]);
    const marks = this.mark ? [pickTarget('nextMark', this.mark, [0.05, 0.05, 0.05])] : [];
    return [wood, block, ...marks].map((target) => ({ ...target, backdrop: true }));
  }

  pointOn(ray: Ray): Point | null {
    const hit = ray.intersectPlane(
      new Plane(new Vector3(0, 1, 0), -MIDDLE.y - this.level),
      new Vector3(),
    );
    if (!hit) return null;
    const { x, z } = hit.sub(MIDDLE).divideScalar(this.bearings.width);
    return toReach({ x: 0.5 + x, y: 0.5 - z });
  }

  /** Close on whatever is under the knife. With nothing there, it also shows the plate. */
  private framing(frame: BoardFrame): Shot {
    const { bearings, outline, build } = this;
    const [[left, right], [near, far]] = [reachOf(outline, RIGHTWARD), reachOf(outline, AWAY)];
    const food = boxCorners(
      placeOf({ x: left - FRAMED.left, y: far + FRAMED.deep }, bearings, 0).toArray(),
      placeOf({ x: right + FRAMED.right, y: near - FRAMED.deep }, bearings, this.level).toArray(),
    );
    const subject = itemsIn(BLOCK, frame).length === 0 ? [...food, ...frame.plateRim] : food;
    return { subject, surroundings: [], yaw: YAW[build], pitch: 1.02 };
  }
}
