// What the page knows, and the two things that change it.
import { signal } from '@preact/signals';

import { ifAnswered } from '../../src/browser/optional.ts';
import {
  type AdapterDescription,
  DEVICE_WAIT_MS,
  type Gpu,
  openGpu,
} from '../../src/engine/fields/gpu/adapter.ts';
import type { Report } from '../report/report.ts';
import type { Settings } from '../section.ts';
import { type Host, runSuite, SECTIONS } from '../suite.ts';

export interface Progress {
  readonly label: string;
  readonly share: number;
}

/** Undefined while it is being looked for, and null where there is none. */
export const adapter = signal<AdapterDescription | null | undefined>(undefined);
export const progress = signal<Progress | null>(null);
export const report = signal<Report | null>(null);
export const failure = signal<string | null>(null);

const HOST: Host = {
  name: `${navigator.userAgent}, ${navigator.hardwareConcurrency} cores`,
  progress(label, share) {
    progress.value = { label, share };
    // A task rather than a frame, because a hidden tab has no frames.
    return new Promise((resolve) => setTimeout(resolve));
  },
};

async function openBrowserGpu(): Promise<Gpu | null> {
  return (await ifAnswered(DEVICE_WAIT_MS, () => openGpu(navigator.gpu))) ?? null;
}

export async function findAdapter(): Promise<void> {
  const gpu = await openBrowserGpu();
  gpu?.device.destroy();
  adapter.value = gpu?.adapter ?? null;
}

/** On a device of its own, so that a run which loses one does not spoil the next. */
export async function run(settings: Settings): Promise<void> {
  failure.value = null;
  progress.value = { label: 'Opening the GPU', share: 0 };
  const gpu = await openBrowserGpu();
  try {
    if (!gpu) throw new Error('the browser no longer offers a WebGPU adapter');
    report.value = await runSuite(gpu, SECTIONS, settings, HOST);
  } catch (error) {
    failure.value = error instanceof Error ? error.message : String(error);
  } finally {
    gpu?.device.destroy();
    progress.value = null;
  }
}
