import {
  cameraProjectionMatrix,
  mix,
  modelViewMatrix,
  positionGeometry,
  uv,
  varying,
  vec2,
  vec3,
  vec4,
} from 'three/tsl';
import { type Mesh, Vector3 } from 'three/webgpu';

import { wind } from './wind.ts';
import { clouds } from './patterns.ts';
import { strip, stripMesh } from './strips.ts';
import { LAYER } from '../shading/layers.ts';
import { ObjectValue } from '../shading/object-value.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';
import { flicker } from './flicker.ts';

/** Lengths are in slice widths. */
export interface Plume {
  readonly puffs: number;
  readonly length: number;
  /** A puff's width where it starts, and where it ends. */
  readonly foot: number;
  readonly head: number;
  readonly flightsPerSecond: number;
}

const FAINTEST = 0.02;
const UP = new Vector3(0, 1, 0);
const PALE = vec3(0.93, 0.91, 0.89);
const SOOTY = vec3(0.2, 0.185, 0.18);

const shape = {
  length: new ObjectValue(),
  foot: new ObjectValue(),
  head: new ObjectValue(),
  flightsPerSecond: new ObjectValue(),
} as const;
const thickness = new ObjectValue();
const soot = new ObjectValue();

const clock = flicker.mul(shape.flightsPerSecond.node).add(strip.x);
const flown = clock.fract();
const width = mix(shape.foot.node, shape.head.node, flown).mul(strip.y.mul(0.5).add(0.75));
const bearing = strip.z.mul(40).add(clock.floor().mul(2.4)).add(flown.mul(2));
const stray = vec2(bearing.cos(), bearing.sin()).mul(width.mul(0.25));
const travel = flown.mul(shape.length.node);
const blown = travel.mul(flown).mul(wind.open.add(0.12));
const middle = modelViewMatrix.mul(vec4(stray.x.add(blown), travel, stray.y, 1));

const corner = uv().sub(0.5);
const curls = clouds(
  varying(
    corner
      .mul(0.5)
      .add(strip.yz)
      .add(vec2(0, flown.mul(-0.3))),
  ),
);
const round = corner.dot(corner).mul(-4).add(1).max(0);
const billow = round.mul(curls.x.add(curls.z.mul(0.2))).smoothstep(0.12, 0.85);
const ends = flown.smoothstep(0, 0.1).mul(flown.oneMinus()).mul(thickness.node);
const coverage = billow.mul(varying(ends)).min(1);
const sunned = corner.y.sub(corner.x).mul(0.22).add(curls.y.mul(0.25)).add(0.86);
const material = createOverlayMaterial(
  mix(PALE, SOOTY, soot.node).mul(sunned).mul(coverage),
  coverage,
);
material.vertexNode = cameraProjectionMatrix.mul(
  middle.add(vec4(positionGeometry.xy.mul(width), 0, 0)),
);

/** Smoke, steam or mist that billows from one place. It is a function of time alone. */
export class Puffs {
  readonly mesh: Mesh;

  constructor(plume: Plume) {
    // It is drawn before flames, which soot would turn green.
    this.mesh = stripMesh(material, plume.puffs, 1, LAYER.wires);
    shape.length.set(this.mesh, plume.length);
    shape.foot.set(this.mesh, plume.foot);
    shape.head.set(this.mesh, plume.head);
    shape.flightsPerSecond.set(this.mesh, plume.flightsPerSecond);
  }

  /** `level` and `blackness` are 0..1. */
  blow(source: Vector3, level: number, blackness = 0, heading = UP): void {
    this.mesh.visible = level > FAINTEST;
    this.mesh.position.copy(source);
    this.mesh.quaternion.setFromUnitVectors(UP, heading);
    thickness.set(this.mesh, level);
    soot.set(this.mesh, blackness);
  }
}
