// One shelf's food. It is one mesh, but for the moments in which some of it moves.
import { type BufferGeometry, Group, type Material, Mesh, Triangle, Vector3 } from 'three/webgpu';

import { progress } from '../../../../engine/math/scalar.ts';
import { stockHotspot } from '../../../../recipe/controls.ts';
import { smooth } from '../../../../render/easing.ts';
import { shaded } from '../../../../render/larder/morsels.ts';
import type { ShelfProp } from '../../../../render/larder/shelf-prop.ts';
import { satin } from '../../../../render/modelling/finishes.ts';
import { assemble } from '../../../../render/modelling/parts.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import type { StationFrame } from '../../../../render/station-view.ts';
import { STOCK } from '../../../../sim/items/slot.ts';
import { shelfHotspot } from '../../controls.ts';
import { fittings } from './joinery.ts';
import { RISE, SHELF_DEPTH, SIGN, type Tier } from './layout.ts';

/** How a prop comes to meet the pointer, in slice widths and as a share of its size. */
const HOVER = { lift: 0.05, forward: 0.14, swell: 0.1 } as const;
/** How it rocks when a piece has been taken from it. */
const ROCKING = { ticks: 36, radians: 0.13, swings: 2.5 } as const;
/** Between where the camera stands indoors and out, and the cosine from there of what neither sees. */
const TO_CAMERAS = new Vector3(0, 0.6, 0.8);
const NEVER_SEEN = -0.42;
const STILL = 0.004;
const LOOKS = {
  plain: [satin([236, 228, 208]), [48, 78, 120]],
  chosen: [satin([255, 208, 92]), [184, 67, 31]],
} as const;

/** It is darker low down, among its neighbours, and toward the back. */
function nestled(supply: BufferGeometry): BufferGeometry {
  return shaded(supply.clone(), ({ y, z }) => 0.3 * smooth(y, 0.2, 0) + 0.25 * smooth(z, 0, -0.45));
}

/** Without the triangles that face away from every camera, which are about a fifth. */
function seenSide(shape: BufferGeometry): BufferGeometry {
  const [positions, indices] = [shape.getAttribute('position'), shape.index!.array];
  const [triangle, normal] = [new Triangle(), new Vector3()];
  const kept: number[] = [];
  for (let at = 0; at < indices.length; at += 3) {
    const corners = [indices[at]!, indices[at + 1]!, indices[at + 2]!] as const;
    triangle.setFromAttributeAndIndices(positions, ...corners).getNormal(normal);
    if (normal.dot(TO_CAMERAS) > NEVER_SEEN) kept.push(...corners);
  }
  return shape.setIndex(kept);
}

export class ShelfView {
  readonly root = new Group();
  private readonly tier: Tier;
  private readonly hotspot: string;
  private readonly together: Mesh;
  private readonly apart = new Group();
  private readonly plain: Mesh;
  private readonly chosen: Mesh;

  constructor(
    tier: Tier,
    index: number,
    props: ReadonlyMap<string, ShelfProp>,
    material: Material,
  ) {
    this.tier = tier;
    this.hotspot = shelfHotspot(index);
    const supplies = tier.places.map(({ food, scale }) =>
      seenSide(nestled(props.get(food)!.supply)).scale(scale, scale, scale),
    );
    const inPlace = supplies.map((supply, nth) =>
      supply.clone().translate(...tier.places[nth]!.at.toArray()),
    );
    const fitted = ([rail, enamel]: (typeof LOOKS)[keyof typeof LOOKS]): Mesh =>
      new Mesh(fittings(tier, rail, [...enamel]), material);
    this.together = new Mesh(assemble(inPlace), material);
    this.apart.add(...supplies.map((supply) => new Mesh(supply, material)));
    this.plain = fitted(LOOKS.plain);
    this.chosen = fitted(LOOKS.chosen);
    this.root.add(this.together, this.apart, this.plain, this.chosen);
  }

  update(isChosen: boolean, frame: StationFrame): void {
    const { hovered, drag, seconds, reducedMotion } = frame;
    this.chosen.visible = isChosen;
    this.plain.visible = !isChosen;
    highlight(this.plain, hovered === this.hotspot, seconds);
    const moving = this.tier.places.map(({ food, at }, nth) => {
      const mesh = this.apart.children[nth]!;
      const glow = highlight(mesh, (drag?.hotspot ?? hovered) === stockHotspot(food), seconds);
      const rocked = reducedMotion ? 0 : rocking(food, frame);
      mesh.position.set(0, HOVER.lift, HOVER.forward).multiplyScalar(glow).add(at);
      mesh.scale.setScalar(1 + HOVER.swell * glow);
      mesh.rotation.z = rocked;
      return glow > STILL || rocked !== 0;
    });
    this.apart.visible = moving.includes(true);
    this.together.visible = !this.apart.visible;
  }

  /** A food is picked anywhere in its part of the shelf, name and all. */
  targets(): PickTarget[] {
    const { places, pitch, sign } = this.tier;
    const foods = places.map(({ food, at }) =>
      pickTarget(stockHotspot(food), new Vector3(0, 0.22, 0.1).add(at), [
        pitch,
        0.85 * RISE,
        SHELF_DEPTH,
      ]),
    );
    return [...foods, pickTarget(this.hotspot, sign, [SIGN.width, 0.8 * RISE, 0.4])];
  }
}

function rocking(food: string, { kitchen, shownTick }: StationFrame): number {
  const from = kitchen.items.findLast((item) => item.food === food)?.show.from;
  const share =
    from?.slot === STOCK ? progress(shownTick, from.tick, from.tick + ROCKING.ticks) : 1;
  return share < 1
    ? ROCKING.radians * (1 - share) * Math.sin(2 * Math.PI * ROCKING.swings * share)
    : 0;
}
