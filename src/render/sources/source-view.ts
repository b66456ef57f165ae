import type { Object3D } from 'three/webgpu';

import type { Environment } from '../../sim/sources/environment.ts';
import { FULL_OUTPUT } from '../../sim/sources/source.ts';
import { progress } from '../../engine/math/scalar.ts';

/** All that the picture of a heat source goes by. */
export interface Reading {
  /** Its share of full output, 0..1. */
  readonly heat: number;
  readonly refusing: boolean;
  /** The wind that reaches it, 0..1. */
  readonly gust: number;
  /** The clock for flicker, blinking and spin. It stands at 0 when motion is reduced. */
  readonly seconds: number;
}

export interface SourceView {
  readonly root: Object3D;
  update(reading: Reading): void;
}

export function readSource(
  output: number,
  refusing: boolean,
  env: Environment,
  seconds: number,
): Reading {
  const gust = env.sheltered ? 0 : env.gust;
  return { heat: progress(output, 0, FULL_OUTPUT), refusing, gust, seconds };
}
