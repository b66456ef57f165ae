// The toast step as a three.js user would write it: TSL compute on float storage buffers.
import { Fn, instancedArray, instanceIndex, min, mix, uniform } from 'three/tsl';
import { WebGPURenderer } from 'three/webgpu';

import { TEXELS } from '../../src/engine/fields/layout.ts';
import {
  BROWNING_PER_TICK,
  DRYING_PER_TICK,
  MOST_BROWNING,
  START_DRYNESS,
  WET_PACE,
} from './formula.ts';

export interface TslToast {
  /** One dispatch a tick, all in one submit. Resolves when the GPU is done. */
  step(this: void, ticks: number): Promise<void>;
  browning(): Promise<Float32Array>;
  dispose(): Promise<void>;
}

// A renderer wants a canvas and a frame loop even if it only computes, and Node has neither.
const NO_FRAMES = { requestAnimationFrame: (): number => 0, cancelAnimationFrame: (): void => {} };
const NO_CANVAS = { width: 1, height: 1, style: {} } as HTMLCanvasElement;

/** `heatMap` is one slice's worth, which every slice is given a copy of. */
export async function openTslToast(
  device: GPUDevice,
  slices: number,
  heatMap: Float32Array,
): Promise<TslToast> {
  (globalThis as { self?: object }).self ??= NO_FRAMES;
  const renderer = new WebGPURenderer({ device, canvas: NO_CANVAS });
  await renderer.init();

  const texels = slices * TEXELS;
  const heatMaps = new Float32Array(texels);
  for (let slice = 0; slice < slices; slice++) heatMaps.set(heatMap, slice * TEXELS);
  const heats = instancedArray(heatMaps, 'float').toReadOnly();
  const drynesses = instancedArray(new Float32Array(texels).fill(START_DRYNESS), 'float');
  const brownings = instancedArray(texels, 'float');
  const dryingRate = uniform(DRYING_PER_TICK);
  const browningRate = uniform(BROWNING_PER_TICK);
  const wetPace = uniform(WET_PACE);

  const toast = Fn(() => {
    const heat = heats.element(instanceIndex).toVar();
    const dryness = drynesses.element(instanceIndex);
    const browning = brownings.element(instanceIndex);
    const dry = min(dryness.add(dryingRate.mul(heat)), 1).toVar();
    const pace = mix(wetPace, 1, dry.mul(dry));
    dryness.assign(dry);
    browning.assign(min(browning.add(browningRate.mul(heat).mul(pace)), MOST_BROWNING));
  })().compute(texels);

  return {
    async step(ticks) {
      await renderer.compute(Array.from({ length: ticks }, () => toast));
      await device.queue.onSubmittedWorkDone();
    },
    browning: async () => new Float32Array(await renderer.getArrayBufferAsync(brownings.value)),
    dispose: async () => renderer.dispose(),
  };
}
