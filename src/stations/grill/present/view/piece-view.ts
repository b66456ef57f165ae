import { Euler, Group, Mesh, Vector3 } from 'three/webgpu';

import { DRIP_SPITS_FROM, GRILL_TICKS, type Piece } from '../../rules/state.ts';
import { lerp, progress } from '../../../../engine/math/scalar.ts';
import { arch, since, smooth } from '../../../../render/easing.ts';
import { Shade } from '../../../../render/food/shade.ts';
import { Droplets } from '../../../hob/present/view/droplets.ts';
import { Fire } from '../../../../render/effects/fire.ts';
import { Puffs } from '../../../../render/effects/puffs.ts';
import type { Pose } from './tools.ts';
import { meatValues, showPiece } from '../../../../foods/meats/present/meat-values.ts';

/** A piece's extent along x, y and z, in slice widths. */
export type Extent = Readonly<Vector3>;

/** How high a piece is carried for each slice width that it goes, and at most. */
const CARRY_ARC = { slope: 0.4, highest: 0.8 } as const;
const FLIP_HEIGHT_SHARE = 0.62;
const SPITTING = {
  start: 0.42,
  reach: 0.35,
  height: 0.4,
  fall: 0,
  size: 0.022,
  flightsPerSecond: 2.4,
};
const SMOKE = { puffs: 7, length: 1.7, foot: 0.4, head: 1.1, flightsPerSecond: 0.55 };
const FLARE_HEIGHT = 1.35;
/** The lower face's browning over which it starts to smoke, and then smokes its most. */
const SMOKING_BROWNING = [0.6, 1.1] as const;

/** One piece of meat, and the fat, flames and smoke that come off it. */
export class PieceView {
  readonly root = new Group();
  readonly mesh = new Mesh();
  private readonly shade = new Shade();
  private readonly spitting = new Droplets(SPITTING);
  private readonly flare = new Fire(14);
  private readonly smoke = new Puffs(SMOKE);

  constructor() {
    this.root.add(this.mesh, this.shade.mesh, this.spitting.mesh, this.flare.mesh, this.smoke.mesh);
  }

  /** Poses are of its underside. */
  place(piece: Piece, from: Pose, to: Pose, extent: Extent, tick: number): void {
    const { mesh } = this;
    const carried = smooth(progress(since(piece.moveTick, tick), 0, GRILL_TICKS.carry));
    const turned = progress(since(piece.flipTick, tick), 0, GRILL_TICKS.flip);
    const arc = Math.min(CARRY_ARC.slope * from.at.distanceTo(to.at), CARRY_ARC.highest);
    const lift = Math.max(arc * arch(carried), FLIP_HEIGHT_SHARE * extent.x * arch(turned));
    const halfTurns = (piece.flipped ? 0 : 1) + smooth(turned, 0.1, 0.9);
    const ground = from.at.clone().lerp(to.at, carried);
    mesh.position.copy(ground).y += lift + extent.y / 2;
    mesh.quaternion.slerpQuaternions(from.turn, to.turn, carried);
    mesh.rotateZ(Math.PI * halfTurns);
    showPiece(mesh, piece, 0);
    const onGrate = (place: Piece['place']): number => Number(place === 'grate');
    meatValues.overFire.set(mesh, lerp(onGrate(piece.from.place), onGrate(piece.place), carried));

    this.shade.fit(extent.x + 0.3, extent.z + 0.3);
    this.shade.place(
      ground.x + 0.03,
      ground.z,
      new Euler().setFromQuaternion(to.turn, 'YZX').y,
      lift,
    );
    this.shade.mesh.position.y += ground.y;
  }

  /** `openness` is 0 under the lid. */
  sizzle(piece: Piece, extent: Extent, openness: number, seconds: number): void {
    const shown = piece.place === 'grate' ? openness : 0;
    const under = this.mesh.position.clone().setY(0);
    const fatty = progress(piece.drip, DRIP_SPITS_FROM, 1);
    this.spitting.update(shown * (fatty > 0 ? lerp(0.35, 1, fatty) : 0), under, seconds);
    // Fat that is about to catch burns in small flames among the coals.
    const flame = Math.max(FLARE_HEIGHT * Math.sqrt(piece.flare), 0.42 * fatty);
    this.flare.burn(
      under.clone().setY(-0.25),
      shown * flame,
      0.55 * extent.x,
      0.5 * extent.z + 0.16,
    );
    const lower = piece.doneness[piece.flipped ? 0 : 1];
    const burning =
      progress(lower.browning, ...SMOKING_BROWNING) * progress(piece.heatUnder, 0.15, 0.6);
    const behind = under.clone().add(new Vector3(0, extent.y, -0.5 * extent.z));
    this.smoke.blow(behind, 0.6 * shown * Math.max(burning, piece.flare), lower.charred);
  }
}
