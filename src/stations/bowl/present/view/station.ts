import { Group, Mesh, type Ray, Vector3 } from 'three/webgpu';

import { GRID_MIDDLE, type Point } from '../../../../engine/math/geometry.ts';
import { progress } from '../../../../engine/math/scalar.ts';
import { slotHotspot } from '../../../../recipe/controls.ts';
import { ringPoints, type Shot } from '../../../../render/camera/framing.ts';
import { bring, pose } from '../../../../render/cutlery/handling.ts';
import { arch, since, smooth, Spring } from '../../../../render/easing.ts';
import { ContactShadow } from '../../../../render/effects/contact-shadow.ts';
import { LEVEL, pointOnFloor } from '../../../../render/items/lie.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { BELL_CENTRE } from '../../../../render/serving/bell.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import type { Fixtures, Shared, SlotViews, StationView } from '../../../../render/station-view.ts';
import { itemsIn } from '../../../../sim/items/slot.ts';
import { RULES } from '../../rules/bowl.ts';
import { withinBowl } from '../../rules/whisking.ts';
import {
  BOWL as IN_BOWL,
  BOWL_TICKS,
  type BowlSetup,
  type BowlState,
  RIM,
  SIDE,
} from '../../state.ts';
import { type BowlFrame, Contents } from './contents.ts';
import {
  BOARD,
  boardGeometry,
  BOWL,
  bowlGeometry,
  halfShellGeometry,
  radiusAt,
  SHELL,
  whiskGeometry,
} from './props.ts';

// Lengths are in slice widths, and angles in radians.

/** An egg is held just over the near rim, and is brought down on it. */
const EGG = {
  over: new Vector3(0.62, BOWL.height + 0.2, 0.86).add(BOWL.centre),
  knock: 0.2,
  width: 0.8,
};
const WHISK = {
  rest: pose(new Vector3(-1.7, 0.235, 2.8), 0.12, -0.09),
  bearing: 0.55,
  rise: 1.0,
  raised: 0.45,
} as const;
const RATES_PER_SECOND = { pickUp: 13, aim: 45, dip: 26 } as const;
/** Where emptied halves are put down. */
const SPENT = [
  [0.62, 2.5, 0.5],
  [0.2, 2.72, -0.7],
  [0.85, 2.95, 2.2],
  [0.42, 3.2, 3.6],
] as const;
/** How far the halves turn as they part, which shows their insides. */
const HINGING = { toCook: 0.9, down: 0.1 } as const;
const OPENED_OVER = new Vector3(0, BOWL.height + 0.4, 0).add(BOWL.centre);

/** The bowl, the board beside it, and the whisk. */
export class VIEW implements StationView<BowlState, BowlSetup> {
  readonly root = new Group();
  private readonly bowl: Mesh;
  private readonly board: Mesh;
  private readonly whisk: Mesh;
  private readonly halves: readonly Mesh[];
  private readonly contents: Contents;
  private readonly shadows = [
    new ContactShadow(),
    ...SPENT.map(() => new ContactShadow('round')),
  ] as const;
  private readonly pickUp = new Spring(RATES_PER_SECOND.pickUp);
  private readonly dip = new Spring(RATES_PER_SECOND.dip);
  private readonly aim = {
    x: new Spring(RATES_PER_SECOND.aim),
    y: new Spring(RATES_PER_SECOND.aim),
  };
  /** The height of what is in the bowl. */
  private level = 0;

  constructor(shared: Shared) {
    const { prop, timber } = shared.materials;
    const half = halfShellGeometry();
    this.bowl = new Mesh(bowlGeometry(), prop);
    this.board = new Mesh(boardGeometry(), timber);
    this.whisk = new Mesh(whiskGeometry(), prop);
    this.halves = SPENT.map(() => new Mesh(half, prop));
    this.contents = new Contents(shared);
    for (const { position } of [this.bowl, this.contents.root]) position.copy(BOWL.centre);
    this.board.position.copy(BOARD.centre).setY(0);
    this.shadows[0].fit(1.7, 0.12);
    this.shadows[0].mesh.rotation.y = 0.12;
    this.root.add(this.bowl, this.board, this.whisk, this.contents.root, ...this.halves);
    this.root.add(...this.shadows.map(({ mesh }) => mesh));
  }

  dress({ hasWhisk }: BowlSetup): Fixtures {
    this.whisk.visible = hasWhisk;
    this.contents.reset();
    for (const spring of [this.pickUp, this.dip, this.aim.x, this.aim.y]) spring.reset();
    const span = [BOARD.centre.x - BOARD.width / 2 - 0.2, 1.1] as const;
    return {
      key: 'mixing bowl',
      casters: [this.bowl, this.board],
      sunlitX: BOWL.centre.x,
      extent: { back: span, front: span },
      bell: BELL_CENTRE,
    };
  }

  slots({ state, shownTick }: BowlFrame): SlotViews {
    const tapped = progress(since(state.show.tapTick, shownTick), 0, BOWL_TICKS.tap);
    const knock = EGG.knock * arch(Math.sqrt(tapped));
    return {
      [SIDE]: { position: BOARD.centre, width: BOARD.width, depth: BOARD.depth, widest: 1.4 },
      [RIM]: {
        position: EGG.over.clone().setY(EGG.over.y - knock),
        width: EGG.width,
        judged: true,
      },
      [IN_BOWL]: {
        position: BOWL.centre.clone().setY(this.level),
        width: BOWL.radius,
        rim: BOWL.height,
        surroundings: () => ({ immersed: true }),
      },
    };
  }

  update(frame: BowlFrame): Shot {
    this.level = this.contents.update(frame);
    this.poseWhisk(frame);
    this.poseHalves(frame);
    highlight(
      this.bowl,
      ['mixingBowl', slotHotspot(IN_BOWL)].includes(frame.hovered ?? '') &&
        frame.kitchen.focus !== RULES.id,
      frame.seconds,
    );
    const mouth = ringPoints(BOWL.centre.clone().setY(BOWL.height), BOWL.radius);
    const board = itemsIn(SIDE, frame).length > 0 ? ringPoints(BOARD.centre, BOARD.width / 2) : [];
    const foot = ringPoints(BOWL.centre, 0.9);
    const egg = ringPoints(EGG.over.clone().setY(EGG.over.y + 0.3), 0.4);
    return {
      subject: [...mouth, ...foot, ...egg, ...board],
      surroundings: [],
      yaw: 0.06,
      pitch: 0.95,
    };
  }

  targets(): PickTarget[] {
    const middle = BOWL.centre.clone().setY(BOWL.height / 2);
    const size = [1.7 * BOWL.radius, BOWL.height, 1.7 * BOWL.radius] as const;
    const anchor = BOWL.centre.clone().add(new Vector3(0, BOWL.height, -BOWL.radius));
    return [{ ...pickTarget('mixingBowl', middle, size), anchor, backdrop: true }];
  }

  pointOn(ray: Ray): Point | null {
    return pointOnFloor(ray, {
      position: this.onPool(GRID_MIDDLE),
      turn: LEVEL,
      width: 2 * radiusAt(this.level),
    });
  }

  private onPool({ x, y }: Point): Vector3 {
    const across = new Vector3(x - 0.5, 0, 0.5 - y).multiplyScalar(2 * radiusAt(this.level));
    return across.add(BOWL.centre).setY(this.level);
  }

  /** It is taken up once there is nothing more to crack or to add, and the shell is out of its way. */
  private poseWhisk(frame: BowlFrame): void {
    const {
      state: { whisk, show },
      shownTick,
      seconds,
      kitchen,
      aim,
    } = frame;
    const isHere = kitchen.focus === RULES.id && frame.shot === 'station';
    const isDue =
      since(show.openTick, shownTick) > 2 * BOWL_TICKS.open &&
      itemsIn(IN_BOWL, frame).length > 0 &&
      itemsIn(RIM, frame).length === 0 &&
      (aim || itemsIn(SIDE, frame).length === 0);
    const held = this.pickUp.follow(Number(isHere && Boolean(whisk.down || isDue)), seconds);
    const { x, y } = withinBowl((isHere && aim) || whisk.at);
    const tip = this.onPool({ x: this.aim.x.follow(x, seconds), y: this.aim.y.follow(y, seconds) });
    tip.y += WHISK.raised * this.dip.follow(Number(!whisk.down), seconds) - 0.09;
    bring(this.whisk, WHISK.rest, pose(tip, WHISK.bearing, WHISK.rise, 5 * (x + y)), held, 1);
    const { x: restX, z: restZ } = WHISK.rest.position;
    this.shadows[0].place(
      restX + 0.9,
      0,
      restZ - 0.1,
      this.whisk.visible ? 0.3 * smooth(held, 0.2, 0) : 0,
    );
  }

  /** The last two are pulled apart over the bowl, and then put down with the rest. */
  private poseHalves({ state: { show }, shownTick }: BowlFrame): void {
    const share = progress(since(show.openTick, shownTick), 0, 2 * BOWL_TICKS.open);
    const newest = (show.shells - 1) % (SPENT.length / 2);
    this.halves.forEach((half, nth) => {
      const [x, z, yaw] = SPENT[nth]!;
      const [pair, way] = [Math.floor(nth / 2), nth % 2 === 0 ? 1 : -1];
      const parted = smooth(share, 0, 0.3);
      const over = OPENED_OVER.clone().add(new Vector3(way * 0.34 * parted, 0, 0));
      const opening = pose(
        over,
        way * HINGING.toCook * parted,
        way * (Math.PI / 2 + HINGING.down * parted),
      );
      const down = pair === newest ? smooth(share, 0.5, 1) : 1;
      const spent = pose(new Vector3(x, SHELL.length - 0.02, z), yaw, 0.55);
      half.visible = pair < show.shells;
      bring(half, opening, spent, down, 0.3);
      this.shadows[nth + 1]!.placeRound(
        new Vector3(x, 0, z),
        0.16,
        0.25,
        half.visible ? 0.45 * smooth(down, 0.8, 1) : 0,
      );
    });
  }
}
