import { Group, type Material, Mesh } from 'three/webgpu';

import type { HobFood } from '../../../stations/hob/rules/setup.ts';
import { lerp, progress } from '../../../engine/math/scalar.ts';
import { arch, smooth } from '../../../render/easing.ts';
import type { Triple } from '../../../render/modelling/parts.ts';
import type { Cooked } from '../../../render/food/cooked.ts';
import type { FoodFrame, FoodModel } from '../../../render/food/food-model.ts';
import { dentDepth, flipShare } from '../../../render/food/motion.ts';
import { Shade } from '../../../render/food/shade.ts';
import { burial, createPieceMaterial, pinToGrid } from './piece-material.ts';
import { footprintOf, type PieceFood } from './piece.ts';
import { burialOf, heap, scatter, type Seat } from './pile.ts';

// Lengths are in grid widths.

const TOSS = { lowest: 0.35, highest: 0.8, scatter: 0.8, staggerShare: 0.22 } as const;
/** Only the lowest pieces are worth a shade's draw. */
const SHADE = { spill: 0.11, highestSeat: 0.055 } as const;
/** A heap is narrower than the grid, so it can be shown larger. */
const SERVED_SCALE = 1.2;
const POKE = { reach: 0.3, squash: 0.45 } as const;

interface PieceView {
  readonly mesh: Mesh;
  readonly shade: Shade;
  readonly cooking: Seat;
  readonly served: Seat;
  /** 0..1, and unlike its neighbours', so that no two move alike. */
  readonly whim: number;
}

/** A food in many pieces, which are tossed one by one and served in a heap. */
export class Pieces implements FoodModel {
  readonly root = new Group();
  private readonly food: PieceFood;
  private readonly material: Material;
  private readonly trimming = new Group();
  /** Kept from one dress to the next, as the renderer holds buffers for each that it has seen. */
  private readonly spares: Pick<PieceView, 'mesh' | 'shade'>[] = [];
  private views: readonly PieceView[] = [];
  private helpings = 1;

  constructor(cooked: Cooked, food: PieceFood, prop: Material) {
    this.food = food;
    const { trimming } = food;
    const shade = new Shade(trimming.shade, trimming.shade);
    this.trimming.add(new Mesh(trimming.model(), prop), shade.mesh).position.set(...trimming.at);
    this.material = createPieceMaterial(cooked, food);
  }

  dress({ outlines, helpings }: HobFood): number {
    const pieces = this.food.cut(outlines.map(footprintOf));
    const [cooking, served] = [scatter(pieces), heap(pieces, this.food.heapRadius)];
    this.helpings = helpings;
    this.root.clear().add(this.trimming);
    for (const { mesh } of this.views) mesh.geometry.dispose();
    this.views = pieces.map((piece, index) => {
      const { mesh, shade } = (this.spares[index] ??= {
        mesh: new Mesh(undefined, this.material),
        shade: new Shade(),
      });
      pinToGrid(piece, index);
      mesh.geometry = piece.geometry;
      mesh.rotation.order = 'YZX';
      shade.fit(piece.lies.length + SHADE.spill, piece.lies.width + SHADE.spill);
      this.root.add(mesh, shade.mesh);
      const whim = (index * 0.618) % 1;
      return { mesh, shade, cooking: cooking[index]!, served: served[index]!, whim };
    });
    return Math.max(...pieces.map(({ thickness }, index) => cooking[index]!.y + thickness / 2));
  }

  update(frame: FoodFrame): void {
    this.root.scale.setScalar(frame.cut ? SERVED_SCALE : 1);
    this.trimming.visible = frame.cut;
    const present = (this.views.length * frame.hob.food.helpings) / this.helpings;
    const heaped = this.views.slice(0, present).map(({ served }) => served);
    this.views.forEach((view, index) => {
      const { mesh, shade } = view;
      if (frame.cut) serve(view, this.food.heapAt);
      else cook(view, frame);
      mesh.visible = index < present;
      burial.set(mesh, frame.cut ? burialOf(view.served, heaped) : 0);
      const seat = frame.cut ? view.served : view.cooking;
      shade.mesh.visible = mesh.visible && !frame.immersed && seat.y < SHADE.highestSeat;
      shade.place(mesh.position.x, mesh.position.z, mesh.rotation.y, 3 * mesh.position.y);
    });
  }
}

function serve({ mesh, served: { x, y, z, yaw, pitch }, whim }: PieceView, at: Triple): void {
  mesh.position.set(x + at[0], y + at[1], z + at[2]);
  mesh.rotation.set(0.6 * (whim - 0.5), yaw, pitch);
  mesh.scale.y = 1;
}

/** Turning the grid over mirrors it, so a toss takes each piece across the middle. */
function cook({ mesh, cooking, whim }: PieceView, { hob, tick, immersed }: FoodFrame): void {
  const { food } = hob;
  const start = TOSS.staggerShare * whim;
  const flown = progress(flipShare(food, tick), start, start + 1 - TOSS.staggerShare);
  const mirrored = food.flipped ? flown : 1 - flown;
  const height = lerp(TOSS.lowest, TOSS.highest, (whim * 3.7) % 1) * arch(flown);

  const isCooking = food.place === 'vessel';
  const stir = isCooking ? hob.bubbling * (immersed ? 1 : 0.15) : 0;
  const bob = stir * Math.sin(tick * lerp(0.13, 0.27, whim) + whim * 40);
  mesh.position.set(
    cooking.x * (1 - 2 * mirrored) + TOSS.scatter * (((whim * 7.3) % 1) - 0.5) * arch(flown),
    cooking.y + height + 0.012 * (stir + bob),
    cooking.z + 0.2 * (whim - 0.6) * arch(flown),
  );
  const yaw = lerp(cooking.yaw, Math.PI - cooking.yaw, mirrored) + 0.05 * bob;
  const tumble = 1.6 * (whim - 0.5) * arch(flown);
  mesh.rotation.set(Math.PI * smooth(mirrored) + 0.14 * bob, yaw, cooking.pitch + tumble);
  const underFinger = smooth(Math.hypot(cooking.x, cooking.z), POKE.reach, 0);
  mesh.scale.y = 1 - POKE.squash * dentDepth(food, tick) * underFinger;
}
