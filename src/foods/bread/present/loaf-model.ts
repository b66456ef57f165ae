// A loaf that has yet to be sliced, or what is left of one. It is modelled as a slice is, only much deeper.
import { Group, type Material, Mesh, ShapeUtils, Vector2, type BufferGeometry } from 'three/webgpu';

import type { Outline } from '../../../engine/math/geometry.ts';
import { clipped, reachOf } from '../../../engine/math/polygon.ts';
import { clamp, lerp } from '../../../engine/math/scalar.ts';
import { smooth } from '../../../render/easing.ts';
import { itemValue, type Portrait } from '../../../render/food/cooked.ts';
import { Figure } from '../../../render/food/figure.ts';
import type { FoodKit } from '../../../render/food/food-model.ts';
import { Shade } from '../../../render/food/shade.ts';
import { reshape } from '../../../render/modelling/reshape.ts';
import { solid } from '../../../render/modelling/surfaces.ts';
import { skin, type Vertex } from '../../../render/modelling/vertices.ts';
import { develop } from '../../../render/shading/colour.ts';
import { browningOf } from '../../../sim/items/item.ts';
import { roundCorners } from '../../../engine/math/geometry.ts';
import {
  type Loaf,
  LOAF_GRID_WIDTHS,
  loafOutline,
  SLICE_GRID_WIDTHS,
  sliceOutline,
} from '../loaf.ts';
import { breadSurface, type Crumb, litBread } from './bread-material.ts';

/** Lengths are in slice widths. */
const RINGS = 44;
/** How far in from the crust each ring of the cut face is. */
const FACE_INSETS = [0.004, 0.02, 0.17];
/** The baker's slashes: how far apart, how slanted, how wide and how deep. */
const SLASH = { pitch: 0.36, slant: 0.45, width: 0.075, depth: 0.03 };
/** The far end is rounded over this length, by this share of its girth. */
const SHOULDER = { length: 0.16, share: 0.2 };
/** The share of its height that it loses under a blade that is pushed. */
const DENT = 0.1;
const ALONG = { x: 1, y: 0 };

/** Where a loaf starts and ends, at a place across it. */
function endsAt(outline: Outline, across: number): readonly [number, number] {
  const [near, far] = reachOf(outline, { x: 0, y: 1 });
  const offset = clamp(0.5 + across / LOAF_GRID_WIDTHS, near + 1e-3, far - 1e-3);
  const [from, to] = reachOf(clipped(outline, { normal: { x: 0, y: 1 }, offset }).crossings, ALONG);
  return [(from - 0.5) * LOAF_GRID_WIDTHS, (to - 0.5) * LOAF_GRID_WIDTHS];
}

/** Its cut face is toward +z. */
function loafGeometry(loaf: Loaf, outline: Outline, seed: number): BufferGeometry {
  const section = roundCorners(sliceOutline(loaf, seed), 1).map(({ x, y }) =>
    new Vector2(x - 0.5, y - 0.5).multiplyScalar(SLICE_GRID_WIDTHS),
  );
  const onGrid = (point: Vector2): number[] => [
    ...point.clone().divideScalar(SLICE_GRID_WIDTHS).addScalar(0.5),
  ];
  const face = FACE_INSETS.toReversed().map((inset) =>
    section.map((edge): Vertex => {
      const point = edge.clone().setLength(edge.length() - inset);
      return {
        position: [...point, endsAt(outline, point.x)[1]],
        uv: onGrid(point),
        crumb: [...onGrid(point), inset],
      };
    }),
  );
  const crust = Array.from({ length: RINGS + 1 }, (_, ring) =>
    section.map((edge): Vertex => {
      const [start, end] = endsAt(outline, edge.x);
      const z = lerp(end, start, ring / RINGS);
      const fromSlash = Math.abs(
        ((((z - start + SLASH.slant * edge.x) / SLASH.pitch + 10) % 1) - 0.5) * SLASH.pitch,
      );
      const burst = smooth(fromSlash, SLASH.width, 0) * smooth(edge.y, 0.36, 0.47);
      const rounding =
        1 -
        Math.sqrt(Math.max(0, 1 - smooth(z - start, SHOULDER.length, -SHOULDER.length / 4) ** 2));
      const point = edge
        .clone()
        .setLength((edge.length() - SLASH.depth * burst) * (1 - SHOULDER.share * rounding));
      const round = Math.atan2(edge.x, edge.y) / 2;
      return {
        position: [...point, z],
        uv: onGrid(edge),
        crumb: [round / SLICE_GRID_WIDTHS, z / SLICE_GRID_WIDTHS, 0.03 * burst],
      };
    }),
  );
  // The first ring of crust is there twice, so that the cut edge stays crisp.
  const loops = [...face, crust[0]!, ...crust];
  return skin(loops, ShapeUtils.triangulateShape(section, []).flat());
}

class WholeLoaf extends Figure {
  readonly height: number;
  private readonly whole = new Group();
  private readonly mesh: Mesh;
  private readonly shade = new Shade();
  private shown = '';

  constructor(
    private readonly loaf: Loaf,
    material: Material,
  ) {
    super();
    this.height = loaf.height / LOAF_GRID_WIDTHS;
    this.mesh = new Mesh(loafGeometry(loaf, loafOutline(loaf, 1), 0), material);
    this.mesh.rotation.y = Math.PI / 2;
    this.mesh.scale.setScalar(1 / LOAF_GRID_WIDTHS);
    this.body.add(this.whole.add(this.mesh), this.shade.mesh);
  }

  protected pose(portrait: Portrait): void {
    const { item, food, underKnife } = portrait;
    const outline = food.cut(item.seed)[0]!;
    const shown = JSON.stringify([item.seed, outline]);
    if (shown !== this.shown) reshape(this.mesh, loafGeometry(this.loaf, outline, item.seed));
    this.shown = shown;
    this.whole.scale.y = 1 - DENT * (underKnife?.dent ?? 0);
    const [from, to] = reachOf(outline, ALONG);
    this.shade.fit(to - from + 0.36, this.loaf.width / LOAF_GRID_WIDTHS + 0.3);
    this.shade.place((from + to) / 2 - 0.47, 0, 0, this.turnOver(this.whole, portrait));
  }
}

export function loafKit(loaf: Loaf, crumb: Crumb): FoodKit {
  const surface = breadSurface(
    crumb,
    itemValue(({ item }) => browningOf(item)),
  );
  const material = solid(develop(litBread(surface)));
  return { build: () => new WholeLoaf(loaf, material), swelling: [0, 0, 0] };
}
