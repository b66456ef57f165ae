import { float, positionGeometry, uniform, uv, vec2, vec3 } from 'three/tsl';
import { type BufferGeometry, Mesh } from 'three/webgpu';

import { flicker } from '../../../../../render/effects/flicker.ts';
import { layered } from '../../../../../render/modelling/surfaces.ts';
import type { HobState } from '../../../rules/state.ts';
import { lerp, progress } from '../../../../../engine/math/scalar.ts';
import { Spring } from '../../../../../render/easing.ts';
import { lathe } from '../../../../../render/modelling/shapes.ts';
import { LAYER } from '../../../../../render/shading/layers.ts';
import { createOverlayMaterial } from '../../../../../render/shading/overlay-material.ts';
import { lather } from './lather.ts';
import { BURNER } from '../layout.ts';
import {
  bubbles,
  CLEAR,
  clouds,
  coat,
  filmMesh,
  skewed,
} from '../../../../../render/effects/patterns.ts';
import { outerProfile } from '../vessels/vessel-geometry.ts';
import type { VesselShape } from '../vessels/vessel-shapes.ts';

const RUN_RATE_PER_SECOND = 4;
const GOING_OVER = 0.97;
const PUDDLE_RADIUS = { first: 1.25, widest: 1.75 } as const;
/** The puddle is at its widest once this share of the liquid has gone. */
const WIDEST_SPILL = 0.15;

/** Foam that runs down the outside of a vessel, and the puddle that it leaves on the hob. */
export class BoilOver {
  readonly runs: Mesh;
  readonly puddle: Mesh;
  private readonly sleeves = new Map<VesselShape, BufferGeometry>();
  private readonly running = new Spring(RUN_RATE_PER_SECOND);
  private readonly reach = uniform(0);
  private readonly rimHeight = uniform(1);

  constructor() {
    const down = positionGeometry.y.div(this.rimHeight).oneMinus();
    const tongue = clouds(vec2(uv().x.mul(5), flicker.mul(0.03))).x.smoothstep(0.35, 0.8);
    const coverage = tongue.add(0.16).mul(this.reach).sub(down).smoothstep(-0.02, 0.03);
    const sliding = vec2(uv().x.mul(3), down.mul(0.4).sub(flicker.mul(0.12)));
    const { colour } = lather(sliding, flicker, vec3(0.93, 0.94, 0.93), vec3(0.5, 0.6, 0.64));
    const material = createOverlayMaterial(colour.mul(coverage), coverage);
    this.runs = layered(undefined, material, LAYER.wires + 0.2);

    const at = positionGeometry.xz;
    const cloud = clouds(at.mul(0.5));
    const shore = at.length().add(cloud.x.mul(0.3));
    const scum = bubbles(skewed(at, 20), float(0), shore.smoothstep(0.75, 1));
    const water = coat(CLEAR, vec3(0.7, 0.8, 0.84), shore.smoothstep(0.8, 1).mul(0.3).add(0.3));
    const film = coat(water, vec3(1), scum.wall.mul(0.7)).mul(shore.smoothstep(0.98, 1).oneMinus());
    this.puddle = filmMesh(film, LAYER.halos + 0.1);
    this.puddle.position.copy(BURNER).y += 0.052;
  }

  reset(shape: VesselShape): void {
    this.running.reset();
    this.fit(shape);
  }

  update({ foam, spilt }: HobState, shape: VesselShape, seconds: number): void {
    this.fit(shape);
    this.reach.value = this.running.follow(foam >= GOING_OVER ? 1 : 0, seconds);
    this.runs.visible = this.reach.value > 0.03;
    this.puddle.visible = spilt > 0;
    const grown = Math.sqrt(progress(spilt, 0, WIDEST_SPILL));
    this.puddle.scale.setScalar(lerp(PUDDLE_RADIUS.first, PUDDLE_RADIUS.widest, grown));
  }

  private fit(shape: VesselShape): void {
    const { rim, height } = shape;
    const sleeve =
      this.sleeves.get(shape) ??
      lathe(
        [...outerProfile(shape, 0.025), [rim + 0.06, height + 0.08, 0.06], [rim - 0.12, height]],
        48,
      );
    this.sleeves.set(shape, sleeve);
    this.runs.geometry = sleeve;
    this.rimHeight.value = height;
  }
}
