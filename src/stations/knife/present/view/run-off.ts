import { attribute, float, mix, positionGeometry, uniform, varying, vec2, vec3 } from 'three/tsl';
import { DoubleSide, Mesh, type Node, type NodeMaterial, Vector2 } from 'three/webgpu';

import { GRID_SIZE, tileOrigin } from '../../../../engine/fields/layout.ts';
import type { Loaf } from '../../../../foods/bread/loaf.ts';
import type { FieldAtlas } from '../../../../render/fields/field-atlas.ts';
import { decode, develop } from '../../../../render/shading/colour.ts';
import { toWorld } from '../../../../render/shading/daylight.ts';
import { reshape } from '../../../../render/modelling/reshape.ts';
import { LAYER } from '../../../../render/shading/layers.ts';
import { createOverlayMaterial } from '../../../../render/shading/overlay-material.ts';
import type { SpreadShading } from '../../../../render/spread/spread-shading.ts';
import { skirtGeometry } from './skirt-geometry.ts';

/** Where the plate's field is read, in texels out from the outline and along it. */
const TAPS = { outward: [0.5, 2.5, 5, 8], along: [-3, 0, 3] } as const;
/** How far a pool spreads for the square root of its thickness, and at most, in slice widths. */
const REACH = { gain: 0.115, most: 0.17 } as const;
const CHINA = vec3(1, 0.97, 0.9);

/** What has run off the slice: drips down its crust, and a pool at their foot. */
export class RunOff {
  readonly mesh: Mesh;
  private readonly origin = new Vector2();
  private readonly side = uniform(1);
  private fittedTo: string | null = null;

  constructor(atlas: FieldAtlas, spread: SpreadShading) {
    this.mesh = new Mesh(undefined, this.createMaterial(atlas, spread));
    this.mesh.renderOrder = LAYER.halos;
  }

  fit(loaf: Loaf, seed: number): void {
    const key = JSON.stringify([loaf, seed]);
    if (key === this.fittedTo) return;
    this.fittedTo = key;
    reshape(this.mesh, skirtGeometry(loaf, seed));
  }

  /** `side` is -1 when the slice's back is uppermost. */
  show(surface: number, side: number): void {
    this.origin.copy(tileOrigin(surface));
    this.side.value = side;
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
