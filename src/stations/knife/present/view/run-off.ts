import { attribute, float, mix, positionGeometry, uniform, varying, vec2, vec3 } from 'three/tsl';
import { DoubleSide, Group, Mesh, type Node, type NodeMaterial, Vector2 } from 'three/webgpu';

import { GRID_SIZE, tileOrigin } from '../../../../engine/fields/layout.ts';
import type { FieldAtlas } from '../../../../render/fields/field-atlas.ts';
import { layered } from '../../../../render/modelling/surfaces.ts';
import { decode, develop } from '../../../../render/shading/colour.ts';
import { toWorld } from '../../../../render/shading/daylight.ts';
import { reshape } from '../../../../render/modelling/reshape.ts';
import { LAYER } from '../../../../render/shading/layers.ts';
import { createOverlayMaterial } from '../../../../render/shading/overlay-material.ts';
import { SpreadShading } from '../../../../render/spread/spread-shading.ts';
import type { DrawnItem, StationFrame } from '../../../../render/station-view.ts';
import type { Food } from '../../../../sim/items/food.ts';
import { foodOf, type Item } from '../../../../sim/items/item.ts';
import { RAIL_PLACES } from '../../../../sim/service/rail.ts';
import type { KnifeSetup, KnifeState } from '../../state.ts';
import { skirtGeometry } from './skirt-geometry.ts';

/** Where the plate's field is read, in texels out from the outline and along it. */
const TAPS = { outward: [0.5, 2.5, 5, 8], along: [-3, 0, 3] } as const;
/** How far a pool spreads for the square root of its thickness, and at most, in slice widths. */
const REACH = { gain: 0.115, most: 0.17 } as const;
const CHINA = vec3(1, 0.97, 0.9);

/** What has run off the slice: drips down its crust, and a pool at their foot. */
class RunOff {
  readonly mesh: Mesh;
  private readonly spread = new SpreadShading();
  private readonly origin = new Vector2();
  private readonly side = uniform(1);
  private fittedTo: string | null = null;

  constructor(atlas: FieldAtlas) {
    this.mesh = layered(undefined, this.createMaterial(atlas, this.spread), LAYER.halos);
    this.mesh.rotation.x = -Math.PI / 2;
  }

  /** It is modelled upright, in slice widths, which `thickness` is also in. */
  fit(food: Food, seed: number, thickness: number): void {
    const key = `${food.id} ${seed} ${thickness.toFixed(3)}`;
    if (key === this.fittedTo) return;
    this.fittedTo = key;
    reshape(this.mesh, skirtGeometry(food.cut(seed)[0]!, food.width, thickness));
    this.mesh.scale.setScalar(1 / food.width);
  }

  show(surface: number, kind: string, { flipped }: Item, { riders }: DrawnItem): void {
    this.origin.copy(tileOrigin(surface));
    this.spread.dress(kind);
    this.side.value = flipped ? -1 : 1;
    if (this.mesh.parent !== riders) riders.add(this.mesh);
  }

  private thicknessBeside(atlas: FieldAtlas, edge: Node<'vec4'>): Node<'float'> {
    const origin = uniform(this.origin);
    const along = vec2(edge.w.negate(), edge.z);
    let total: Node<'float'> = float(0);
    for (const out of TAPS.outward) {
      for (const aside of TAPS.along) {
        const offset = edge.zw.mul(out).add(along.mul(aside)).div(GRID_SIZE);
        total = total.add(atlas.sample(origin, edge.xy.add(offset)).z);
      }
    }
    return total.div(TAPS.along.length);
  }

  private createMaterial(atlas: FieldAtlas, spread: SpreadShading): NodeMaterial {
    const edge = attribute<'vec4'>('edge', 'vec4');
    const profile = attribute<'vec3'>('profile', 'vec3');
    const [pooled, lean, height] = [profile.x, profile.y, profile.z];
    const amount = this.thicknessBeside(atlas, edge).max(0).sqrt();
    const wave = (pitch: number): Node<'float'> =>
      edge.x
        .mul(pitch)
        .add(edge.y.mul(pitch * 0.83))
        .add(edge.x.mul(edge.y).mul(9))
        .sin();
    const reach = amount.mul(wave(19).mul(0.2).add(1)).mul(REACH.gain).min(REACH.most);
    const place = (flat: Node<'vec2'>, up: Node<'float'>): Node<'vec3'> =>
      vec3(flat, up.mul(this.side));

    // It comes down the crust in separate runs, which widen and join as more goes over.
    const runs = wave(23).mul(0.3).add(wave(47).mul(0.22)).add(height.abs().mul(0.2));
    const inRuns = varying(amount).min(0.8).add(runs).smoothstep(0.5, 0.68);
    const inPool = height.smoothstep(-0.8, -0.2).oneMinus();
    const fromFace = height.smoothstep(1.12, 1.2).oneMinus();
    const coverage = mix(inRuns, 1, inPool)
      .mul(varying(amount).smoothstep(0.04, 0.14))
      .mul(fromFace);
    const facing = place(edge.zw.mul(lean.sin()), lean.cos());
    const normal = varying(toWorld(facing)).normalize();
    const depth = mix(0.42, 0.15, pooled.mul(pooled)).add(pooled.smoothstep(0.88, 1).mul(0.3));
    const lit = decode(spread.over(CHINA, depth, float(0)))
      .mul(1.04)
      .add(spread.shine(normal));
    const opacity = coverage.mul(mix(0.5, 0.84, inPool));

    const material = createOverlayMaterial(develop(lit).rgb.mul(opacity), opacity);
    const spilled = positionGeometry.xy.add(edge.zw.mul(reach.mul(pooled)));
    material.positionNode = place(spilled, positionGeometry.z);
    material.side = DoubleSide;
    material.forceSinglePass = true;
    return material;
  }
}

/** One for each spread that has run off each slice. They hang on the slices. */
export class RunOffs {
  /** It holds as many as can be wanted at once until the cook begins, so that their pipelines are warmed. */
  readonly root = new Group();
  private readonly all: RunOff[] = [];

  constructor(private readonly atlas: FieldAtlas) {}

  dress({ jars, tasks }: KnifeSetup): void {
    for (const { mesh } of this.all) mesh.removeFromParent();
    if (jars.every(({ runniness }) => runniness === 0)) return;
    const tickets = new Set(tasks.map(({ portion }) => portion.ticket));
    tasks.slice(0, Math.min(tickets.size, RAIL_PLACES)).forEach(({ portion }, index) => {
      const runOff = (this.all[index] ??= new RunOff(this.atlas));
      runOff.fit(portion.food, 0, 0);
      this.root.add(runOff.mesh);
    });
  }

  update(frame: StationFrame<KnifeState, KnifeSetup>): void {
    const { state, own, kitchen } = frame;
    for (const { mesh } of this.all.slice(state.spills.length)) mesh.removeFromParent();
    state.spills.forEach(({ seed, of, surface }, index) => {
      const runOff = (this.all[index] ??= new RunOff(this.atlas));
      const slice = kitchen.items.find((item) => item.seed === seed);
      const drawn = slice && frame.drawn(slice);
      if (!slice || !drawn) return void runOff.mesh.removeFromParent();
      const food = foodOf(slice, frame);
      runOff.fit(food, seed, (drawn.size.y * food.width) / drawn.width);
      runOff.show(surface, own.jars.find(({ id }) => id === of)?.kind ?? '', slice, drawn);
    });
  }
}
