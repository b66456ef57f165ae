import { Group, Mesh, Vector3 } from 'three/webgpu';

import { distanceBetween, GRID_MIDDLE, type Point } from '../../../../engine/math/geometry.ts';
import { clamp, progress } from '../../../../engine/math/scalar.ts';
import { bring, onPosed, pose } from '../../../../render/cutlery/handling.ts';
import { arch, since, smooth, Spring } from '../../../../render/easing.ts';
import { ContactShadow } from '../../../../render/effects/contact-shadow.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import type { Shared, StationFrame } from '../../../../render/station-view.ts';
import { secondsToTicks } from '../../../../sim/clock.ts';
import type { Held } from '../../rules/block.ts';
import { RULES } from '../../rules/rules.ts';
import type { GraterSetup, GraterState } from '../../state.ts';
import { CLOG_PIECES, clogGeometry, graterGeometry, PLATE } from './grater-geometry.ts';
import { BLOCK_REST, GRATER_REST } from './layout.ts';
import { Remains } from './remains.ts';

export type GraterFrame = StationFrame<GraterState, GraterSetup>;

const RATES_PER_SECOND = { pickUp: 13, aim: 40, rub: 45 } as const;
/** How far it is held above the food, and how far it is turned and its handle lifted. */
const HELD = { height: 0.56, yaw: 0.22, lift: 0.3, roll: 0.25 } as const;
/** How far the block goes each way along the plate. */
const RUB_REACH = 0.19;
/** A pointer this far from the middle of the grid has left the food. */
const AIMING_REACH = 0.66;
/** Left still for this long it is put down, so that all of the food can be seen. */
const PUT_DOWN_SECONDS = 0.9;
const KNOCK = { ticks: 20, height: 0.12 } as const;
/** The fridge is out of shot, and the way there takes this share of the time. */
const FRIDGE = { way: new Vector3(-2.6, 1.6, 0), share: 0.15 } as const;

/** Shows the first share of a geometry whose pieces each have as many indices. */
export function showShare({ geometry }: Mesh, share: number, pieces: number): void {
  const each = geometry.index!.count / pieces;
  geometry.setDrawRange(0, Math.max(1, Math.round(Math.min(share, 1) * pieces)) * each);
}

/** The grater, and what is rubbed on it. They lie by the board until they are aimed. */
export class Tool {
  readonly root = new Group();
  readonly remains: Remains;
  private readonly body: Mesh;
  private readonly clog: Mesh;
  /** Of the grater and the block at rest, and of the grater on the food. */
  private readonly shadows = [
    new ContactShadow(),
    new ContactShadow('round'),
    new ContactShadow('round'),
  ] as const;
  private readonly pickUp = new Spring(RATES_PER_SECOND.pickUp);
  private readonly rub = new Spring(RATES_PER_SECOND.rub);
  private readonly aim = {
    x: new Spring(RATES_PER_SECOND.aim),
    y: new Spring(RATES_PER_SECOND.aim),
  };
  private isHeld = false;
  private lastWanted = GRID_MIDDLE;
  private idleSeconds = Infinity;

  constructor({ materials, atlas }: Shared) {
    this.remains = new Remains(atlas);
    this.clog = new Mesh(clogGeometry(), this.remains.material);
    this.body = new Mesh(graterGeometry(), materials.prop).add(this.clog);
    this.shadows[0].fit(PLATE.width - 0.15, PLATE.length + 0.3);
    this.root.add(this.body, this.remains.root, ...this.shadows.map(({ mesh }) => mesh));
  }

  reset(): void {
    for (const spring of [this.pickUp, this.rub, this.aim.x, this.aim.y]) spring.reset();
    this.lastWanted = GRID_MIDDLE;
    this.idleSeconds = Infinity;
  }

  /** `onFood` says where a point of the grid is. */
  update(held: Held | null, onFood: (at: Point) => Vector3, frame: GraterFrame): void {
    const { state, seconds, own } = frame;
    const wanted = this.follow(held !== null, frame);
    const over = onFood({
      x: this.aim.x.follow(clamp(wanted.x, 0, 1), seconds),
      y: this.aim.y.follow(clamp(wanted.y, 0, 1), seconds),
    });
    const share = this.pickUp.follow(Number(this.isHeld), seconds);
    // Its shade says where the shreds will fall.
    this.shadows[2].placeRound(over, 0.17, 0, 0.32 * share);
    const aimed = pose(over.setY(over.y + HELD.height), HELD.yaw, HELD.lift, HELD.roll);
    bring(this.body, GRATER_REST, aimed, share, 0.2);
    const knock = progress(since(state.show.knockTick, frame.shownTick), 0, KNOCK.ticks);
    this.body.position.y += KNOCK.height * arch((2 * knock) % 1);
    const { x, z } = GRATER_REST.position;
    this.shadows[0].place(x, 0, z - 0.15, 0.4 * (1 - share));
    highlight(this.body, frame.hovered === 'grater' && !this.isHeld, seconds);

    const clog = (held?.block.clog ?? 0) / own.tuning.clogShreds;
    this.clog.visible = clog > 0.1;
    showShare(this.clog, clog, CLOG_PIECES);
    this.poseRemains(held?.isBegun ? held : null, share, frame);
  }

  target(): PickTarget {
    return { ...pickTarget('grater', this.body.position, [0.6, 0.4, 1]), backdrop: this.isHeld };
  }

  /** Gives where the hand is, and decides whether the grater is in it. */
  private follow(canGrate: boolean, frame: GraterFrame): Point {
    const { at, down } = frame.state;
    const isInView = frame.kitchen.focus === RULES.id && frame.shot === 'station';
    const pointer = (isInView && frame.aim) || null;
    const isPointed = pointer !== null && distanceBetween(pointer, GRID_MIDDLE) < AIMING_REACH;
    const wanted = isPointed ? pointer : at;
    const isBusy = down || distanceBetween(wanted, this.lastWanted) > 0;
    this.idleSeconds = isBusy ? 0 : this.idleSeconds + frame.seconds;
    this.lastWanted = wanted;
    const isInUse = (isPointed || pointer === null) && this.idleSeconds < PUT_DOWN_SECONDS;
    this.isHeld = isInView && canGrate && (down || isInUse);
    return wanted;
  }

  private poseRemains(held: Held | null, share: number, frame: GraterFrame): void {
    const { root } = this.remains;
    const { tuning } = frame.own;
    root.visible = held !== null;
    this.shadows[1].placeRound(BLOCK_REST.position, 0.24, 0.2, held ? 0.5 * (1 - share) : 0);
    if (!held) return;
    this.remains.update(held, tuning, frame.seconds);
    const along = this.rub.follow(
      RUB_REACH * Math.cos(2 * Math.PI * held.block.strokes),
      frame.seconds,
    );
    const position = onPosed(this.body, new Vector3(along, 0.02, 0));
    bring(root, BLOCK_REST, { position, turn: this.body.quaternion }, share, 0.2);
    const away = (held.block.chilledTick - frame.shownTick) / secondsToTicks(tuning.fridge.seconds);
    root.position.addScaledVector(FRIDGE.way, smooth(Math.min(away, 1 - away), 0, FRIDGE.share));
  }
}
