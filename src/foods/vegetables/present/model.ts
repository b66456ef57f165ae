import { Group, Mesh } from 'three/webgpu';

import { lerp, progress } from '../../../engine/math/scalar.ts';
import { arch, smooth } from '../../../render/easing.ts';
import type { Triple } from '../../../render/modelling/parts.ts';
import type { Portrait } from '../../../render/food/cooked.ts';
import { Figure } from '../../../render/food/figure.ts';
import type { FoodModels } from '../../../render/food/food-model.ts';
import { proportionsOf } from '../../../render/food/qualities.ts';
import { Shade, stillShade } from '../../../render/food/shade.ts';
import { CHIPS } from './chips.ts';
import { burial, createPieceMaterial, pinToGrid } from './piece-material.ts';
import { footprintOf, type PieceFood } from './piece.ts';
import { burialOf, heap, scatter, type Seat } from './pile.ts';
import { STIR_FRY } from './stir-fry.ts';

// Lengths are in grid widths.

const LOOKS: Readonly<Record<string, PieceFood>> = { stirFry: STIR_FRY, chips: CHIPS };
const TOSS = { lowest: 0.35, highest: 0.8, scatter: 0.8, staggerShare: 0.22 } as const;
/** Only the lowest pieces are worth a shade's draw. */
const SHADE = { spill: 0.11, highestSeat: 0.055 } as const;
/** A heap is narrower than the grid, so it can be shown larger. */
const SERVED_SCALE = 1.32;
/** A piece is a few pixels across on a phone, so its coarseness is drawn far larger than life. */
const SWELLING: Triple = [0, 2.5, 0];
const POKE = { reach: 0.3, squash: 0.45 } as const;

interface PieceView {
  readonly mesh: Mesh;
  readonly shade: Shade;
  readonly cooking: Seat;
  readonly served: Seat;
  /** How high it reaches while it cooks. */
  readonly top: number;
  /** 0..1, and unlike its neighbours', so that no two move alike. */
  readonly whim: number;
}

/** A food in many pieces, which are tossed one by one and served in a heap. */
class Pieces extends Figure {
  height = 0;

  constructor(
    private readonly views: readonly PieceView[],
    private readonly trimming: Group,
    private readonly heapAt: Triple,
    private readonly helpings: number,
  ) {
    super();
    this.body.add(trimming, ...views.flatMap(({ mesh, shade }) => [mesh, shade.mesh]));
  }

  protected pose(portrait: Portrait): void {
    const { item, food, cut, immersed } = portrait;
    // The whole is scaled upward, and so a coarser piece need only be broader.
    const breadth = proportionsOf(food, { swelling: SWELLING }).y;
    this.body.scale.setScalar(cut ? SERVED_SCALE : 1);
    this.trimming.visible = cut;
    this.trimming.scale.y = this.heapAt[1] > 0 ? 1 : 1 / breadth;
    const present = this.views.slice(0, (this.views.length * item.helpings) / this.helpings);
    const heaped = present.map(({ served }) => served);
    this.height = Math.max(0, ...present.map(({ top }) => top));
    this.views.forEach((view, index) => {
      const { mesh, shade } = view;
      if (cut) serve(view, this.heapAt);
      else cook(view, portrait);
      mesh.scale.z = breadth;
      mesh.visible = index < present.length;
      burial.set(mesh, cut ? burialOf(view.served, heaped) : 0);
      const seat = cut ? view.served : view.cooking;
      shade.mesh.visible = mesh.visible && !immersed && seat.y < SHADE.highestSeat;
      shade.place(mesh.position.x, mesh.position.z, mesh.rotation.y, 3 * mesh.position.y);
    });
  }
}

function serve({ mesh, served: { x, y, z, yaw, pitch }, whim }: PieceView, at: Triple): void {
  mesh.position.set(x + at[0], y + at[1], z + at[2]);
  mesh.rotation.set(0.6 * (whim - 0.5), yaw, pitch, 'YZX');
  mesh.scale.y = 1;
}

/** Turning the grid over mirrors it, so a toss takes each piece across the middle. */
function cook({ mesh, cooking, whim }: PieceView, portrait: Portrait): void {
  const { item, tick, immersed, seething = 0, flipShare, dent } = portrait;
  const start = TOSS.staggerShare * whim;
  const flown = progress(flipShare, start, start + 1 - TOSS.staggerShare);
  const mirrored = item.flipped ? flown : 1 - flown;
  const height = lerp(TOSS.lowest, TOSS.highest, (whim * 3.7) % 1) * arch(flown);

  const stir = seething * (immersed ? 1 : 0.15);
  const bob = stir * Math.sin(tick * lerp(0.13, 0.27, whim) + whim * 40);
  mesh.position.set(
    cooking.x * (1 - 2 * mirrored) + TOSS.scatter * (((whim * 7.3) % 1) - 0.5) * arch(flown),
    cooking.y + height + 0.012 * (stir + bob),
    cooking.z + 0.2 * (whim - 0.6) * arch(flown),
  );
  const yaw = lerp(cooking.yaw, Math.PI - cooking.yaw, mirrored) + 0.05 * bob;
  const tumble = 1.6 * (whim - 0.5) * arch(flown);
  mesh.rotation.set(Math.PI * smooth(mirrored) + 0.14 * bob, yaw, cooking.pitch + tumble, 'YZX');
  const underFinger = smooth(Math.hypot(cooking.x, cooking.z), POKE.reach, 0);
  mesh.scale.y = 1 - POKE.squash * dent * underFinger;
}

export const MODELS: FoodModels = (food, { atlas, materials }) => {
  const look = LOOKS[food.kind] ?? STIR_FRY;
  const material = createPieceMaterial(food, look, atlas);
  const pieces = look.cut(food.outlines.map(footprintOf));
  const [cooking, served] = [scatter(pieces), heap(pieces, look.heapRadius)];
  pieces.forEach(pinToGrid);
  const { model, shade, at } = look.trimming;
  const trimming = new Group().add(
    new Mesh(model(), materials.prop),
    stillShade(shade, shade, 0, 0),
  );
  trimming.position.set(...at);
  const views = (): PieceView[] =>
    pieces.map(({ geometry, lies, thickness }, index) => ({
      mesh: new Mesh(geometry, material),
      shade: new Shade(lies.length + SHADE.spill, lies.width + SHADE.spill),
      cooking: cooking[index]!,
      served: served[index]!,
      top: cooking[index]!.y + thickness / 2,
      whim: (index * 0.618) % 1,
    }));
  return {
    crockery: look.crockery,
    swelling: SWELLING,
    roomOnceCut: { x: look.servedReach, y: look.servedReach },
    build: () => new Pieces(views(), trimming.clone(), look.heapAt, food.helpings),
  };
};
