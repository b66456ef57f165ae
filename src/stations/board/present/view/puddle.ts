// The spill field, as juice on the wood.
import { mix, texture, uniform, uv, vec2, vec3 } from 'three/tsl';
import { type Mesh, type Node, PlaneGeometry, Vector2, Vector3 } from 'three/webgpu';

import { GRID_SIZE, tileOrigin } from '../../../../engine/fields/layout.ts';
import type { FieldAtlas } from '../../../../render/fields/field-atlas.ts';
import { mottleMap } from '../../../../render/food/mottle.ts';
import { layered } from '../../../../render/modelling/surfaces.ts';
import { LAYER } from '../../../../render/shading/layers.ts';
import { createOverlayMaterial } from '../../../../render/shading/overlay-material.ts';
import type { Food } from '../../../../sim/items/food.ts';
import { WHOLE_FLESH } from '../../rules/spill.ts';
import { MIDDLE } from './layout.ts';

/** As a share of the whole food's height: where the wood is wet, and where the juice is as deep as it looks. */
const DEPTH = { wet: 0.02, full: 0.2 };
const CLEARANCE = 0.004;
/** The way to the window, in grid widths. A puddle's edge catches the light on that side. */
const WINDOWWARD = vec2(-1.6 / GRID_SIZE, -0.9 / GRID_SIZE);
const SEED = vec3(0.98, 0.82, 0.42);

export class Puddle {
  readonly mesh: Mesh;
  private readonly tile = new Vector2();
  private readonly colour = new Vector3();

  constructor(atlas: FieldAtlas) {
    const within = (point: Node<'vec2'>): Node<'vec2'> =>
      point.clamp(1 / GRID_SIZE, 1 - 1 / GRID_SIZE);
    const depthAt = (point: Node<'vec2'>): Node<'float'> =>
      atlas.sample(uniform(this.tile), within(point)).r.div(WHOLE_FLESH);
    const wetAt = (point: Node<'vec2'>): Node<'float'> =>
      depthAt(point).smoothstep(0.5 * DEPTH.wet, 2 * DEPTH.wet);
    const mottle = texture(mottleMap(), uv().mul(0.7));
    const inland = uv().sub(0.5).abs().smoothstep(0.46, 0.495).length().oneMinus().max(0);
    const wet = wetAt(uv()).mul(inland);
    const deep = depthAt(uv()).smoothstep(0, DEPTH.full);
    const facing = wet.sub(wetAt(uv().add(WINDOWWARD)));
    const seeds = mottle.a.smoothstep(0.79, 0.83).mul(deep.smoothstep(0.3, 0.5));
    const covered = wet.mul(mix(0.42, 0.8, deep).max(seeds));
    const juice = uniform(this.colour)
      .mul(mix(0.95, 0.75, facing.negate().saturate()))
      .mul(mottle.r.mul(0.2).add(0.82));
    const glint = facing.smoothstep(0.45, 0.9).mul(wet).mul(deep.mul(0.5).add(0.05));
    const material = createOverlayMaterial(
      mix(juice, SEED, seeds).mul(covered).add(glint),
      covered,
    );
    this.mesh = layered(new PlaneGeometry(1, 1).rotateX(-Math.PI / 2), material, LAYER.shadows);
    this.mesh.position.copy(MIDDLE).y += CLEARANCE;
  }

  /** With no food, there is nothing to show. */
  show(surface: number, food: Food | undefined): void {
    this.mesh.visible = food !== undefined;
    if (!food) return;
    this.tile.copy(tileOrigin(surface));
    this.colour.set(...food.ramp[0]![1]).divideScalar(255);
    this.mesh.scale.setScalar(food.width);
  }
}
