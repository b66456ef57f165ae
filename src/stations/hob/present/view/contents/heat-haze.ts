import { mix, uniform, vec2, vec3 } from 'three/tsl';
import { Group, Vector3 } from 'three/webgpu';

import { flicker } from '../../../../../render/effects/flicker.ts';
import { TICKS_PER_SECOND } from '../../../../../sim/clock.ts';
import { isFlickering } from '../../../rules/pan.ts';
import { progress } from '../../../../../engine/math/scalar.ts';
import { arch } from '../../../../../render/easing.ts';
import { Halo } from '../../../../../render/effects/halo.ts';
import { LAYER } from '../../../../../render/shading/layers.ts';
import { createOverlayMaterial } from '../../../../../render/shading/overlay-material.ts';
import { Fire } from '../../../../../render/effects/fire.ts';
import { Droplets } from '../../../../../render/effects/droplets.ts';
import { clouds } from '../../../../../render/effects/patterns.ts';
import { across, along, strip, stripMesh } from '../../../../../render/effects/strips.ts';
import { radiusAt } from '../vessels/vessel-shapes.ts';
import type { HobFrame, VesselView } from '../vessels/vessels.ts';

const STRANDS = 26;
const SHIMMER_SHOWS_FROM = 0.3;
const LICK_TICKS = 0.7 * TICKS_PER_SECOND;
const LICK_HEIGHT = 1.5;
const SPARKS = {
  start: 1.2,
  reach: 0.4,
  height: 0.2,
  fall: -1.2,
  size: 0.035,
  flightsPerSecond: 1.7,
};

/** The air over a hot vessel: a faint quiver, and a wok's breath when it is at its peak. */
export class HeatHaze {
  readonly root = new Group();
  private readonly strength = uniform(0);
  private readonly peak = uniform(0);
  private readonly radius = uniform(1);
  private readonly glow = new Halo([255, 120, 30], 5, 5);
  private readonly sparks = new Droplets(SPARKS);
  private readonly lick = new Fire(16);

  constructor() {
    // The strands leave the front open, so that they never veil the food.
    const bearing = strip.x.sub(0.5).mul(4.2);
    const quiver = along.mul(15).sub(flicker.mul(12)).add(strip.y.mul(30)).sin().mul(0.035);
    const breadth = this.peak.mul(along.oneMinus()).mul(0.3).add(0.09);
    const x = bearing.sin().mul(this.radius).add(quiver).add(across.mul(breadth));
    const y = along.mul(strip.z.mul(0.4).add(0.75));

    const gaps = clouds(vec2(strip.y.add(across.mul(0.2)), along.mul(0.25).sub(flicker))).x;
    const core = across.mul(across).mul(-4).add(1).pow2();
    const ends = along.smoothstep(0, 0.15).mul(along.smoothstep(0.2, 1).oneMinus());
    const coverage = core.mul(ends).mul(gaps.smoothstep(0.15, 0.6)).mul(this.strength);
    const breath = mix(vec3(1, 0.7, 0.24), vec3(0.66, 0.76, 1), along.smoothstep(0.15, 0.6));
    const colour = mix(vec3(1, 0.97, 0.9), breath, this.peak);

    const material = createOverlayMaterial(colour.mul(coverage), coverage.mul(0.8));
    material.positionNode = vec3(x, y, bearing.cos().mul(this.radius).negate());
    this.sparks.colour.value.set(1, 0.72, 0.25);
    this.glow.mesh.rotation.x = -Math.PI / 2;
    this.root.add(stripMesh(material, STRANDS, 20, LAYER.glass), this.glow.mesh);
    this.root.add(this.sparks.mesh, this.lick.mesh);
  }

  update(vessel: VesselView, { state: hob, own, tick, clock: seconds }: HobFrame): void {
    const { rim, height } = vessel.shape;
    const isAtPeak = isFlickering(hob, own);
    const quiver = progress(hob.shimmer, SHIMMER_SHOWS_FROM, 1);
    const lick = arch(progress(tick - (hob.show.breathTick ?? -Infinity), 0, LICK_TICKS));
    this.root.visible = quiver > 0 || lick > 0;
    this.root.position.copy(vessel.bowl.position).y += 0.55 * height;
    this.radius.value = radiusAt(vessel.shape, 0.55 * height) - 0.1;
    this.peak.value = isAtPeak ? 1 : 0;
    this.strength.value = isAtPeak ? 0.8 : 0.16 * quiver;
    this.glow.mesh.position.y = 0.5 * height;
    this.glow.shine(isAtPeak ? 0.26 + 0.05 * Math.sin(9 * seconds) : 0);
    this.sparks.update(isAtPeak ? 0.7 : 0, new Vector3());
    this.lick.burn(
      new Vector3(0, -0.15, -0.45 * rim),
      LICK_HEIGHT * Math.sqrt(lick),
      0.5 * rim,
      0.2,
    );
  }
}
