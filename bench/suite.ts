import type { Gpu } from '../src/engine/fields/gpu/adapter.ts';
import type { Chapter, Report } from './report/report.ts';
import type { Section, Settings } from './section.ts';
import { BRUSH_SECTION } from './sections/brush.ts';
import { DAYS_SECTION } from './sections/days.ts';
import { FIRE_SECTION } from './sections/fire.ts';
import { FRAMES_SECTION } from './sections/frames.ts';
import { HEAT_SECTION } from './sections/heat.ts';
import { KERNELS_SECTION } from './sections/kernels.ts';
import { MIRROR_SECTION } from './sections/mirror.ts';
import { MORNING_SECTION } from './sections/morning.ts';
import { PEER_SECTION } from './sections/peer.ts';
import { SWEEP_SECTION } from './sections/sweep.ts';
import { race, repeating } from './timing.ts';

/** A section listed here appears in the page, the JSON, the Markdown and `--only`. */
export const SECTIONS: readonly Section[] = [
  KERNELS_SECTION,
  BRUSH_SECTION,
  PEER_SECTION,
  SWEEP_SECTION,
  DAYS_SECTION,
  MIRROR_SECTION,
  MORNING_SECTION,
  FRAMES_SECTION,
  HEAT_SECTION,
  FIRE_SECTION,
];

export const QUICK: Settings = {
  slices: [1, 16],
  rounds: 3,
  sampleMs: 10,
  longRounds: 2,
  mostDayTicks: 90,
  everyDay: false,
};
export const FULL: Settings = {
  slices: [1, 16, 256, 1024],
  rounds: 5,
  sampleMs: 30,
  longRounds: 3,
  mostDayTicks: 600,
  everyDay: true,
};

/** Firefox takes 100 ms to report work done, so a sample is made to last this many such waits. */
const WAITS_PER_SAMPLE = 10;
const WAIT_TRIALS = 5;

export interface Host {
  readonly name: string;
  progress(label: string, share: number): void | Promise<void>;
}

/** The best of several trials: every sample is sized by it, so a busy moment would lengthen them all. */
async function emptySubmitMs({ queue }: GPUDevice, sampling: Settings): Promise<number> {
  const wait = repeating(() => {
    queue.submit([]);
    return queue.onSubmittedWorkDone();
  });
  const trials = await race(
    Array.from({ length: WAIT_TRIALS }, () => wait),
    sampling,
  );
  return Math.min(...trials.map(({ medianMs }) => medianMs));
}

/** A dispatch that WebGPU refuses takes no time, and must not pass for a fast one. */
async function withoutGpuErrors<Result>(
  device: GPUDevice,
  work: () => Promise<Result>,
): Promise<Result> {
  device.pushErrorScope('validation');
  const result = await work();
  const error = await device.popErrorScope();
  if (error) throw new Error(`WebGPU refused some work: ${error.message}`);
  return result;
}

export async function runSuite(
  gpu: Gpu,
  sections: readonly Section[],
  asked: Settings,
  host: Host,
): Promise<Report> {
  let loss: GPUDeviceLostInfo | undefined;
  void gpu.device.lost.then((info) => (loss = info));
  const waitMs = await emptySubmitMs(gpu.device, asked);
  const settings = { ...asked, sampleMs: Math.max(asked.sampleMs, WAITS_PER_SAMPLE * waitMs) };

  const chapters: Chapter[] = [];
  for (const section of sections) {
    const progress = async (label: string, share: number): Promise<void> =>
      host.progress(`${section.title}: ${label}`, (chapters.length + share) / sections.length);
    const findings = await withoutGpuErrors(gpu.device, () =>
      section.run({ ...gpu, settings, progress }),
    );
    if (loss) throw new Error(`the GPU was lost: ${loss.message}`);
    chapters.push({ ...findings, section });
  }
  const { name: adapter, software } = gpu.adapter;
  return { adapter, software, host: host.name, settings, waitMs, chapters };
}
