import { mix, positionGeometry, uniform, varying, vec3, vec4 } from 'three/tsl';
import { Mesh, PlaneGeometry } from 'three/webgpu';

import { ALARM_SMOKE } from '../../sim/sources/environment.ts';
import { progress } from '../../engine/math/scalar.ts';
import { Spring } from '../easing.ts';
import { LAYER } from '../shading/layers.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';
import type { Frame } from '../stage-types.ts';
import { alarmFlash } from './smoke-alarm.ts';

/** How much the thickest haze hides. Smoke gathers overhead, and the food must stay readable. */
const COVERAGE = { low: 0.08, high: 0.66 } as const;
const FLASH_COVERAGE = 0.3;
const FAINTEST = 0.04;
const SETTLE_RATE_PER_SECOND = 4;
const CELLS = 24;

/** The smoke that hangs in the room, and the alarm's light on it. It is shaded at its vertices. */
export class Haze {
  readonly mesh: Mesh;
  private readonly thickness = uniform(0);
  private readonly flash = uniform(0);
  private readonly seconds = uniform(0);
  private readonly settling = new Spring(SETTLE_RATE_PER_SECOND);

  constructor() {
    const { x, y } = positionGeometry;
    const swell = x.mul(2.6).add(this.seconds.mul(0.5)).sin();
    const eddy = x.mul(5.3).add(y.mul(6)).sub(this.seconds.mul(0.8)).sin();
    const height = y.add(swell.mul(0.14)).add(eddy.mul(0.09)).add(this.thickness.mul(0.45));
    const smoke = mix(COVERAGE.low, COVERAGE.high, height.smoothstep(0.35, 1.6)).mul(
      this.thickness,
    );
    const red = positionGeometry.length().smoothstep(0.7, 1.4).mul(this.flash.mul(FLASH_COVERAGE));
    const added = mix(vec3(0.56, 0.54, 0.53).mul(smoke), vec3(1, 0.16, 0.1), red);
    const material = createOverlayMaterial(varying(added), varying(mix(smoke, 1, red)));
    material.vertexNode = vec4(x, y, 0, 1);
    material.depthTest = false;
    this.mesh = new Mesh(new PlaneGeometry(2, 2, CELLS, CELLS), material);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = LAYER.haze;
  }

  reset(): void {
    this.settling.reset();
  }

  update(frame: Frame): void {
    const { env } = frame.kitchen;
    const wanted = frame.shot === 'verdict' ? 0 : progress(env.smoke, 0, ALARM_SMOKE);
    this.thickness.value = this.settling.follow(wanted, frame.seconds);
    this.flash.value = alarmFlash(frame);
    this.seconds.value = frame.reducedMotion ? 0 : env.seconds;
    this.mesh.visible = this.thickness.value > FAINTEST;
  }
}
