import { mix, normalLocal, positionGeometry, uniform, varying, vec2, vec3 } from 'three/tsl';
import { Group, Mesh, type Vector3 } from 'three/webgpu';

import { flicker } from '../../../../render/effects/flicker.ts';
import { CLEAR, clouds, coat, filmMesh } from '../../../../render/effects/patterns.ts';
import { across, along, strip, stripMesh } from '../../../../render/effects/strips.ts';
import { type Corner, lathe } from '../../../../render/modelling/shapes.ts';
import { toEye, toWorld } from '../../../../render/shading/daylight.ts';
import { LAYER } from '../../../../render/shading/layers.ts';
import { createOverlayMaterial } from '../../../../render/shading/overlay-material.ts';

/** From the nozzle to the sugar, in slice widths. */
export const JET_LENGTH = 0.6;
const RADIUS = { nozzle: 0.03, widest: 0.068 } as const;
const STEPS = 12;
const TONGUES = { count: 16, reach: 0.24, breadth: 0.075 } as const;
const FAINTEST = 0.02;

/** The torch's flame: a blue cone along -x, and the tongues that spread where it lands. */
export class Jet {
  readonly cone = new Group();
  readonly splash: Mesh;
  private readonly strength = uniform(0);
  private readonly scorching = uniform(0);

  constructor() {
    this.cone.add(this.envelope());
    this.splash = this.tongues();
  }

  /** Sugar that is `scorching`, 0..1, turns the tongues yellow. */
  update(strength: number, scorching: number, landing: Vector3, seconds: number): void {
    this.cone.visible = this.splash.visible = strength > FAINTEST;
    this.cone.scale.x = Math.sqrt(strength) * (1 + 0.025 * Math.sin(seconds * 47));
    this.splash.position.copy(landing);
    this.strength.value = strength;
    this.scorching.value = scorching;
  }

  private envelope(): Mesh {
    const profile = Array.from({ length: STEPS + 1 }, (_, step): Corner => {
      const share = step / STEPS;
      const swell = Math.sin(0.75 * Math.PI * share);
      return [RADIUS.nozzle + (RADIUS.widest - RADIUS.nozzle) * swell, share * JET_LENGTH];
    });
    const travelled = positionGeometry.x.div(-JET_LENGTH);
    // How far from the axis a line of sight passes, as a share of the radius.
    const facing = varying(toWorld(normalLocal)).normalize().dot(varying(toEye)).abs();
    const square = varying(
      toWorld(vec3(1, 0, 0))
        .cross(toEye)
        .length(),
    );
    const offAxis = facing.div(square).min(1).pow2().oneMinus().max(0).sqrt();
    const streaks = clouds(
      vec2(travelled.mul(0.25).sub(flicker.mul(3)), positionGeometry.y.mul(5)),
    ).x;

    const fading = travelled.add(streaks.mul(0.3)).smoothstep(0.85, 1.25).oneMinus();
    const mantle = coat(
      CLEAR,
      mix(vec3(0.1, 0.26, 1), vec3(0.36, 0.34, 1), travelled),
      offAxis.smoothstep(0.35, 1).oneMinus().mul(fading).mul(0.8),
    );
    const inCone = offAxis.mul(0.62).add(travelled);
    const cone = coat(mantle, vec3(0.1, 0.72, 1), inCone.smoothstep(0.56, 0.66).oneMinus());
    const film = coat(cone, vec3(0.82, 0.98, 1), inCone.smoothstep(0.25, 0.52).oneMinus());
    const shape = lathe(profile, 20).rotateZ(Math.PI / 2);
    return filmMesh(film, LAYER.glass, shape);
  }

  private tongues(): Mesh {
    const bearing = strip.x.mul(2 * Math.PI);
    const outward = vec3(bearing.cos(), 0, bearing.sin());
    const gutter = flicker
      .mul(strip.y.mul(14).add(17))
      .add(strip.z.mul(40))
      .sin()
      .mul(0.22)
      .add(0.78);
    // The jet comes in from the right, so it spreads furthest to the left.
    const reach = gutter.mul(outward.x.mul(-0.35).add(0.75)).mul(this.strength).mul(TONGUES.reach);
    const rise = along.pow2().mul(this.scorching.mul(gutter).mul(0.2).add(0.03)).add(0.012);
    const sideways = vec3(outward.z, 0, outward.x.negate()).mul(across.mul(-TONGUES.breadth));

    const body = across
      .abs()
      .div(along.oneMinus().max(0).sqrt().mul(0.5).add(0.001))
      .smoothstep(0.2, 1)
      .oneMinus();
    const coverage = body.mul(along.smoothstep(0.05, 0.45)).mul(this.scorching.mul(0.5).add(0.26));
    const yellow = along.add(this.scorching).smoothstep(0.6, 1.1);
    const colour = mix(vec3(0.22, 0.3, 1.15), vec3(1.2, 0.66, 0.16), yellow);
    const material = createOverlayMaterial(colour.mul(coverage), coverage.mul(0.85));
    material.positionNode = outward
      .mul(reach.mul(along))
      .add(sideways)
      .add(vec3(0, rise, 0));
    return stripMesh(material, TONGUES.count, 5, LAYER.wires);
  }
}
