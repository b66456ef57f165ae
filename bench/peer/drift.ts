// How far each way of toasting strays from the formula in doubles.
import type { FieldBackend } from '../../src/engine/fields/backend.ts';
import {
  fieldOf,
  SURFACE_WORDS,
  type SurfaceWords,
  TEXELS,
} from '../../src/engine/fields/layout.ts';
import { perform } from '../../src/engine/fields/perform.ts';
import { AMOUNT_ONE, amountOf } from '../../src/engine/math/fixed.ts';
import { lerp, mean } from '../../src/engine/math/scalar.ts';
import { timedOp } from '../kernels/workload.ts';
import { exactBrowning, START_DRYNESS } from './formula.ts';
import type { TslToast } from './tsl-toast.ts';

/** In units of browning, where golden is 0.5. */
export interface Drift {
  readonly largest: number;
  readonly mean: number;
}

/** Ten seconds: golden toast. */
export const DRIFT_TICKS = 600;
const COOLEST_HEAT = 0.05;
const HOTTEST_HEAT = 1.5;

/** A different heat for every texel, each exact both as an amount and as a float. */
const HEAT_RAMP = Float32Array.from(
  { length: TEXELS },
  (_, texel) => amountOf(lerp(COOLEST_HEAT, HOTTEST_HEAT, texel / TEXELS)) / AMOUNT_ONE,
);

export function rampSurface(): SurfaceWords {
  const words = new Uint32Array(SURFACE_WORDS);
  fieldOf(words, 'mask').fill(AMOUNT_ONE);
  fieldOf(words, 'dryness').fill(amountOf(START_DRYNESS));
  fieldOf(words, 'heat').set(Array.from(HEAT_RAMP, amountOf));
  return words;
}

/** It brings three.js, which the page's first screen should not wait for. */
export async function peerOnRamp(device: GPUDevice, slices: number): Promise<TslToast> {
  const { openTslToast } = await import('./tsl-toast.ts');
  return openTslToast(device, slices, HEAT_RAMP);
}

function driftOf(browning: ArrayLike<number>): Drift {
  const misses = Array.from(HEAT_RAMP, (heat, texel) =>
    Math.abs(browning[texel]! - exactBrowning(heat, DRIFT_TICKS)),
  );
  return { largest: Math.max(...misses), mean: mean(misses) };
}

export async function fixedPointDrift(backend: FieldBackend): Promise<Drift> {
  const op = timedOp('cook', [0], 0);
  backend.write(0, rampSurface());
  for (let tick = 0; tick < DRIFT_TICKS; tick++) perform(backend, op);
  const [words] = await backend.read([0]);
  return driftOf(Array.from(fieldOf(words!, 'browning'), (amount) => amount / AMOUNT_ONE));
}

export async function peerDrift(device: GPUDevice): Promise<Drift> {
  const peer = await peerOnRamp(device, 1);
  await peer.step(DRIFT_TICKS);
  const drift = driftOf(await peer.browning());
  await peer.dispose();
  return drift;
}
