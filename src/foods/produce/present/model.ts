// A fruit or a vegetable, whole or in the pieces that the knife really made of it.
import { type Material, Matrix4, Quaternion, Vector3 } from 'three/webgpu';

import { depthInside, type Outline } from '../../../engine/math/geometry.ts';
import { centroidOf, extentOf, gaugeOf } from '../../../engine/math/polygon.ts';
import { lerp, mean } from '../../../engine/math/scalar.ts';
import { smallStoneware } from '../../../render/crockery/stoneware.ts';
import { arch, Spring } from '../../../render/easing.ts';
import type { Portrait } from '../../../render/food/cooked.ts';
import { Figure } from '../../../render/food/figure.ts';
import type { FoodModels } from '../../../render/food/food-model.ts';
import { groundUnder } from '../../../render/food/ground-under.ts';
import { type Ground, Relief } from '../../../render/food/relief.ts';
import type { CutPiece } from '../../../sim/items/chopped.ts';
import type { Food } from '../../../sim/items/food.ts';
import { FAMILY, type Produce } from '../food.ts';
import { arrange, isSlice, type Seat } from './arrangement.ts';
import type { Look } from './look.ts';
import { LOOKS } from './looks.ts';
import { produceMaterial } from './material.ts';
import { inRoom, type Morsel, morselsOf } from './morsels.ts';
import { PieceMesh } from './piece-mesh.ts';
import { Shades } from './shades.ts';
import type { Solid } from './solid.ts';
import { radiiOf, wholeSolid } from './whole.ts';

const RATE_PER_SECOND = { parting: 16, spreading: 9, settling: 9 };
/** One item is drawn as about so many solids at most. */
const MOST_MORSELS = 110;
/** How far a slice leans on its neighbour under the knife, in radians. */
const LEANING = 0.6;
/** A piece that is this many times as thick as those that have been cut off is not a slice. */
const UNSLICED_FROM = 1.5;
/** What pulp loses of its height and gains in breadth, and the same for food that is dented by the blade. */
const SQUASH = { lower: 0.36, broader: 0.16 };
const DENT = { lower: 0.13, broader: 0.05 };
/** In grid widths, for the piece that is tossed least and most. */
const TOSS = [0.2, 0.55] as const;
/** What is laid on loose pieces sinks among them, to this share of their height. */
const BEARING = 0.85;
/** In cells of its relief: how far round a piece its neighbours shade it. */
const SHADING_BLUR = 2;
const SETTLED = 500;
const CROCKERY = smallStoneware([92, 118, 140]);
const FLIP_AXIS = new Vector3(0, 0, 1);

/** A morsel where the knife has left it. */
interface Stance {
  readonly shift: Vector3;
  readonly lean: Vector3;
}

function turnBy(vector: Vector3): Quaternion {
  return new Quaternion().setFromAxisAngle(vector.clone().normalize(), vector.length());
}

/** Flattens a morsel along whichever of its axes is laid upward. */
function slumping({ laid, slump }: Seat, share: number): Matrix4 {
  const down = new Matrix4().makeRotationFromQuaternion(laid);
  const breadth = lerp(1, slump.breadth, share);
  const flattened = new Matrix4()
    .makeScale(breadth, lerp(1, slump.depth, share), breadth)
    .multiply(down);
  return flattened.premultiply(down.transpose());
}

class Pieces extends Figure {
  height = 0;
  relief: Relief | undefined;
  private readonly mesh: PieceMesh;
  private readonly shades = new Shades();
  private readonly parting = new Spring(RATE_PER_SECOND.parting);
  private readonly spreading = new Spring(RATE_PER_SECOND.spreading);
  private readonly settling = new Spring(RATE_PER_SECOND.settling);
  private whole: { solid: Solid; outline: Outline; radii: Vector3; key: string } | undefined;
  /** By a piece's outline, so that a cut costs only the pieces that it parts. */
  private known = new WeakMap<Outline, Morsel[]>();
  private pieces: readonly CutPiece[] | undefined;
  private morsels: Morsel[] = [];
  private seats: Seat[] | null = null;
  /** Its seats before it was last tipped onto a heap or off one, and that heap. */
  private formerSeats: Seat[] | null = null;
  private bed: Relief | undefined;
  private skyline: Ground = () => 0;
  private stances: (readonly [before: Stance, after: Stance])[] = [];
  private posedAs = '';

  constructor(
    private readonly usual: Produce,
    private readonly look: Look,
    material: Material,
  ) {
    super();
    this.mesh = new PieceMesh(material);
    this.body.add(this.mesh.mesh, this.shades.mesh);
  }

  protected override laidOut(): null {
    return null;
  }

  protected pose(portrait: Portrait): void {
    const { item, food, underKnife, flipShare, halfTurns } = portrait;
    const isNew = this.grow(food, item.seed);
    const isCut = isNew || item.chopped?.pieces !== this.pieces;
    if (isCut) this.cut(item.chopped?.pieces);
    if (isCut || portrait.under?.relief !== this.bed) this.seat(portrait, isCut);
    const seconds = portrait.reducedMotion ? Infinity : portrait.seconds;
    const parted = this.parting.follow(1, seconds);
    const spread = this.spreading.follow(
      Number(this.seats !== null && !underKnife),
      isNew ? Infinity : seconds,
    );
    const settled = this.settling.follow(1, seconds);
    const dent = underKnife?.dent ?? 0;
    const posedAs = [parted, spread, settled, dent, halfTurns]
      .map((each) => Math.round(each * SETTLED))
      .join();
    if (posedAs === this.posedAs) return;
    this.posedAs = posedAs;

    const flip = new Quaternion().setFromAxisAngle(FLIP_AXIS, Math.PI * halfTurns);
    const transforms = this.morsels.map((_, nth) => {
      const { position, turn, scale } = this.standing(nth, parted, dent, flip);
      const seat = this.seats?.[nth];
      const slumped = new Matrix4();
      if (seat) {
        const former = this.formerSeats?.[nth] ?? seat;
        const fallen = former.fallen.clone().slerp(seat.fallen, settled);
        position.lerp(former.position.clone().lerp(seat.position, settled), spread);
        turn.slerp(fallen.multiply(flip).multiply(seat.laid), spread);
        slumped.copy(slumping(seat, spread));
      }
      position.y += arch(flipShare) * lerp(...TOSS, spread * ((nth * 0.618) % 1));
      return new Matrix4().compose(position, turn, scale).multiply(slumped);
    });
    this.mesh.place(transforms, spread, this.skyline);
    this.shades.mesh.visible = !this.bed;
    this.castShades(transforms, spread);
    const tops = this.seats?.map(
      ({ position, depth, slump }) => position.y + (depth * slump.depth) / 2,
    ) ?? [0];
    this.height = lerp(2 * this.whole!.radii.y, BEARING * Math.max(0, ...tops), spread);
  }

  /** To this item's size. True if that has changed. */
  private grow(food: Food, seed: number): boolean {
    const outline = food.cut(seed)[0]!;
    const size = extentOf(outline, { x: 1, y: 0 }) / (2 * radiiOf(this.usual).x);
    const key = `${seed} ${size}`;
    if (key === this.whole?.key) return false;
    const grown = { ...this.usual, width: this.usual.width / size };
    this.whole = { key, outline, radii: radiiOf(grown), solid: wholeSolid(grown, this.look) };
    this.known = new WeakMap();
    this.morsels = [];
    return true;
  }

  private cut(pieces: readonly CutPiece[] | undefined): void {
    const whole = this.whole!;
    const all = pieces ?? [{ outline: whole.outline, shift: { x: 0, y: 0 }, squashed: 0 }];
    const mostTiers = Math.max(1, Math.floor(MOST_MORSELS / all.length));
    const pushed = inRoom({
      x: mean(all.map(({ shift }) => shift.x)),
      y: mean(all.map(({ shift }) => shift.y)),
    });
    // What has yet to be sliced stays upright.
    const sliced = all.filter(({ shift }) => shift.x !== 0 || shift.y !== 0);
    const thickest = UNSLICED_FROM * mean(sliced.map(({ outline }) => gaugeOf(outline).width));
    const shown = all.flatMap((piece) => {
      const known = this.known.get(piece.outline);
      const morsels =
        known && known.length <= mostTiers ? known : morselsOf(piece, whole, mostTiers);
      this.known.set(piece.outline, morsels);
      return morsels.map((morsel) => {
        const after = {
          shift: inRoom(piece.shift),
          lean: morsel.gauge.width < thickest ? this.leanOf(morsel, pushed) : new Vector3(),
        };
        return { morsel, stances: [this.stanceBefore(piece.outline), after] as const };
      });
    });
    this.pieces = pieces;
    this.morsels = shown.map(({ morsel }) => morsel);
    this.stances = shown.map(({ stances }) => stances);
    this.parting.follow(0, Infinity);
  }

  private seat(portrait: Portrait, isCut: boolean): void {
    const { food, item, under } = portrait;
    const relief = this.pieces && new Relief(food.width, groundUnder(portrait));
    this.formerSeats = isCut ? null : this.seats;
    this.seats = relief
      ? arrange(this.morsels, Boolean(this.look.isLayered), relief, item.seed)
      : null;
    this.relief = relief;
    this.bed = under?.relief;
    if (relief) this.skyline = relief.surface(SHADING_BLUR);
    if (isCut) this.mesh.fill(this.morsels, this.seats, this.whole!.radii);
    this.settling.follow(Number(isCut), Infinity);
    this.posedAs = '';
  }

  /** That of the piece that it was cut from, as near as can be told. */
  private stanceBefore(outline: Outline): Stance {
    const middle = centroidOf(outline);
    const parent = this.pieces?.find((each) => depthInside(each.outline, middle) > 0);
    const [morsel] = (parent && this.known.get(parent.outline)) ?? [];
    const stance = morsel && this.stances[this.morsels.indexOf(morsel)]?.[1];
    return stance ?? { shift: new Vector3(), lean: new Vector3() };
  }

  /** Slices fall the way that the knife has pushed them. Strips that are to be diced stay up. */
  private leanOf(morsel: Morsel, pushed: Vector3): Vector3 {
    if (!isSlice(morsel) || this.usual.verbs['chop']?.['diced']) return new Vector3();
    const across = inRoom(morsel.gauge.across);
    return new Vector3(0, 1, 0)
      .cross(across)
      .multiplyScalar(LEANING * Math.sign(across.dot(pushed)));
  }

  /** Its pose as a part of the whole food. */
  private standing(
    nth: number,
    parted: number,
    dent: number,
    flip: Quaternion,
  ): { position: Vector3; turn: Quaternion; scale: Vector3 } {
    const { middle, squashed, size } = this.morsels[nth]!;
    const [before, after] = this.stances[nth]!;
    const lower = (1 - SQUASH.lower * squashed) * (1 - DENT.lower * dent);
    const broader = (1 + SQUASH.broader * squashed) * (1 + DENT.broader * dent);
    const lean = before.lean.clone().lerp(after.lean, parted);
    const turn = turnBy(lean);
    const radius = this.whole!.radii.y;
    // A slice that leans has also dropped to the board.
    const height = lerp(radius + middle.y, size.y / 2, lean.length() / LEANING) * lower;
    const position = new Vector3(0, radius * lower, 0)
      .applyQuaternion(turn)
      .setY(height * Math.cos(lean.length()));
    position
      .add(before.shift.clone().lerp(after.shift, parted))
      .add({ x: middle.x, y: 0, z: middle.z });
    position.setY(position.y - radius * lower).applyQuaternion(flip).y += radius * lower;
    return { position, turn: turn.premultiply(flip), scale: new Vector3(1, lower, broader) };
  }

  private castShades(transforms: readonly Matrix4[], spread: number): void {
    const patches = this.morsels.map(({ size }, nth) => {
      const radius = this.seats?.[nth]?.radius ?? 0;
      const middle = new Vector3().setFromMatrixPosition(transforms[nth]!);
      return {
        middle,
        halfX: lerp(size.x / 2, radius, spread),
        halfZ: lerp(size.z / 2, radius, spread),
      };
    });
    this.shades.place(patches);
  }
}

export const MODELS: FoodModels = (food, { atlas }) => {
  const { whole } = food as Food & Produce;
  const look = LOOKS[whole]!;
  const material = produceMaterial(food as Food & Produce, look, atlas);
  // It takes its size from its outline.
  return {
    build: () => new Pieces(FAMILY.foods[whole]!, look, material),
    crockery: CROCKERY,
    swelling: [0, 0, 0],
  };
};
