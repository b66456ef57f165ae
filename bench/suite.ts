// Runs a selection. However it ends, the report holds what was really measured, and says how it ended.
import { ifAnswered } from '../src/browser/optional.ts';
import { RULES_VERSION } from '../src/content/tuning.ts';
import type { Gpu } from '../src/engine/fields/gpu/adapter.ts';
import { messageOf } from '../src/formats/text/input-error.ts';
import type { Report } from './report/report.ts';
import type { Ending } from './results/conditions.ts';
import { asText } from './results/values.ts';
import type { Bench, Findings, Section } from './section.ts';
import type { Selection } from './selection.ts';
import { AT_ONCE, race, repeating, type Undisturbed } from './timing.ts';

/** Firefox takes 100 ms to report work done, so a sample is made to last this many such waits. */
const WAITS_PER_SAMPLE = 10;
const WAIT_TRIALS = 5;
const WAIT_SAMPLING = { rounds: 1, sampleMs: 5 };
/** A readback fails a moment before its device is said to be lost. */
const NEWS_OF_LOSS_MS = 250;

export interface Host {
  readonly name: string;
  readonly browser: string;
  readonly stop?: AbortSignal;
  readonly undisturbed?: Undisturbed;
  /** How long it has been out of sight, in all. */
  readonly hiddenMs?: () => number;
  progress(label: string, share: number): void;
  /** Resolves when the host has seen to whatever else it has to do. */
  breathe?(): Promise<void>;
  /** Takes the report each time that it grows. */
  show?(report: Report): void;
}

/** The best of several trials: every sample is sized by it, so a busy moment would lengthen them all. */
async function emptySubmitMs({ queue }: GPUDevice, undisturbed: Undisturbed): Promise<number> {
  const wait = repeating(() => {
    queue.submit([]);
    return queue.onSubmittedWorkDone();
  });
  const waits = Array.from({ length: WAIT_TRIALS }, () => wait);
  const trials = await race(waits, { ...WAIT_SAMPLING, undisturbed });
  return Math.min(...trials.map(({ medianMs }) => medianMs));
}

function openingReport(gpu: Gpu | null, { settings }: Selection, host: Host): Report {
  return {
    date: new Date().toISOString(),
    commit: (import.meta.env['TOASTSIM_COMMIT'] as string | undefined) || null,
    rules: RULES_VERSION,
    browser: asText(host.browser),
    adapter: gpu && asText(gpu.adapter.name),
    software: gpu?.adapter.software ?? false,
    host: asText(host.name),
    settings: { ...settings, slices: [...settings.slices], kernels: [...settings.kernels] },
    waitMs: 0,
    paused: false,
    ending: { kind: 'running' },
    chapters: [],
  };
}

function runSection(section: Section, bench: Bench, gpu: Gpu | null): Promise<Findings> {
  return section.needsGpu === false ? section.run(bench) : section.run({ ...bench, ...gpu! });
}

class Run {
  report: Report;
  readonly #gpu: Gpu | null;
  readonly #host: Host;
  readonly #startMs = performance.now();
  readonly #hiddenAtStartMs: number;

  constructor(gpu: Gpu | null, selection: Selection, host: Host) {
    this.#gpu = gpu;
    this.#host = host;
    this.#hiddenAtStartMs = host.hiddenMs?.() ?? 0;
    this.report = openingReport(gpu, selection, host);
    host.show?.(this.report);
  }

  /** The first ending is the true one. Work that is under way gives up at its next step. */
  end(kind: Ending['kind'], reason = ''): void {
    if (this.report.ending.kind !== 'running') return;
    this.#amend({ ending: reason ? { kind, reason: asText(reason) } : { kind } });
  }

  async measure({ sections: chosen, settings: asked }: Selection): Promise<void> {
    const sections = chosen.filter(({ needsGpu = true }) => this.#gpu || !needsGpu);
    if (sections.length === 0) return this.end('failed', 'all that was chosen needs WebGPU');
    const undisturbed: Undisturbed = (work) =>
      (this.#host.undisturbed ?? AT_ONCE)(async () => {
        this.#goOn();
        return work();
      });
    const waitMs = this.#gpu ? await emptySubmitMs(this.#gpu.device, undisturbed) : 0;
    const sampleMs = Math.max(asked.sampleMs, WAITS_PER_SAMPLE * waitMs);
    this.#goOn();
    this.#amend({ waitMs });

    for (const [index, section] of sections.entries()) {
      const bench: Bench = {
        ...this.#gpu,
        settings: { ...asked, sampleMs, undisturbed },
        waitMs,
        now: () => performance.now() - this.#startMs - this.#hiddenMs(),
        progress: async (label, share) => {
          this.#goOn();
          this.#host.progress(`${section.title}: ${label}`, (index + share) / sections.length);
          await this.#host.breathe?.();
        },
        show: async (findings) => {
          await this.#vouch();
          this.#amend({
            chapters: [...this.report.chapters.slice(0, index), { ...findings, section }],
          });
        },
      };
      this.#gpu?.device.pushErrorScope('validation');
      await bench.show(await runSection(section, bench, this.#gpu));
      await this.#gpu?.device.popErrorScope();
    }
  }

  #hiddenMs(): number {
    return (this.#host.hiddenMs?.() ?? 0) - this.#hiddenAtStartMs;
  }

  #amend(changes: Partial<Report>): void {
    this.report = { ...this.report, ...changes, paused: this.#hiddenMs() > 0 };
    this.#host.show?.(this.report);
  }

  #goOn(): void {
    if (this.report.ending.kind !== 'running') throw new Error('the run is over');
  }

  /** Work that WebGPU has refused, or that a lost device has dropped, takes no time and must not pass for fast. */
  async #vouch(): Promise<void> {
    const error = await this.#gpu?.device.popErrorScope();
    this.#gpu?.device.pushErrorScope('validation');
    if (error) throw new Error(`WebGPU refused some work: ${error.message}`);
    await this.#host.breathe?.();
    this.#goOn();
  }
}

export async function runSuite(gpu: Gpu | null, selection: Selection, host: Host): Promise<Report> {
  const run = new Run(gpu, selection, host);
  const interrupted = new Promise<void>((resolve) => {
    const stop = (): void => resolve(run.end('stopped'));
    if (host.stop?.aborted) stop();
    host.stop?.addEventListener('abort', stop);
    void gpu?.device.lost.then(({ message }) => resolve(run.end('lost', message)));
  });
  try {
    await Promise.race([run.measure(selection), interrupted]);
    run.end('finished');
  } catch (error) {
    await ifAnswered(NEWS_OF_LOSS_MS, () => interrupted);
    if (run.report.ending.kind === 'running') console.error(error);
    run.end('failed', messageOf(error));
  }
  return run.report;
}
