// Keeps the wall toasting by the clock, and out of the way of anything that is being timed.
import { signal } from '@preact/signals';

import type { FieldBackend } from '../../src/engine/fields/backend.ts';
import type { Gpu } from '../../src/engine/fields/gpu/adapter.ts';
import { MAX_SURFACES } from '../../src/engine/fields/layout.ts';
import { clamp } from '../../src/engine/math/scalar.ts';
import { TICKS_PER_SECOND } from '../../src/sim/clock.ts';
import { MS_PER_SECOND } from '../cooking.ts';
import { kernelsNamed, openGpuBackend, openMirror } from '../rig.ts';
import { gpuPainters } from './gpu-painter.ts';
import { hang, type Painter } from './look.ts';
import { mirrorPainter } from './mirror-painter.ts';
import { Toasting, WALL_KERNELS } from './toasting.ts';

const MS_PER_TICK = MS_PER_SECOND / TICKS_PER_SECOND;
/** After a longer gap, as when the tab was hidden, the toast goes on from where it was. */
const MOST_TICKS_A_FRAME = 2 * TICKS_PER_SECOND;
/** In CSS pixels. Any smaller is not toast, and a phone is spared the memory. */
const SMALLEST_CELL = 18;
const MOST_PIXEL_RATIO = 2;
/** How many times as long as a frame took the wall rests after it. A run has first call on the GPU. */
const REST = { inRun: 3, afterRun: 0.25 };
const LONGEST_REST_MS = 1000;

export const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

interface Showing {
  readonly backend: FieldBackend;
  readonly paint: Painter;
}

/** Null where there is too little memory. */
type Opener = (slices: number) => Promise<Showing | null>;

async function openerFor(gpu: Gpu | null, canvas: HTMLCanvasElement): Promise<Opener> {
  if (!gpu) {
    return async (slices) => {
      const backend = openMirror(slices + 1);
      return backend && { backend, paint: mirrorPainter(backend, canvas) };
    };
  }
  const painterOf = await gpuPainters(gpu.device, canvas);
  return async (slices) => {
    const backend = await openGpuBackend(gpu.device, slices + 1, kernelsNamed(WALL_KERNELS));
    if (backend?.display.kind !== 'gpu') return null;
    return { backend, paint: painterOf(backend.display.texture, slices) };
  };
}

export class Wall {
  readonly canvas = document.createElement('canvas');
  /** How many hang on it. Fewer than were asked for, if the canvas or the memory has no room. */
  readonly slices = signal(0);
  readonly isPaused = signal(false);
  readonly isBroken = signal(false);
  isInRun = true;
  wanted = 1;
  readonly #gpu: Gpu | null;
  #hung: (Showing & { readonly toasting: Toasting; readonly wanted: number }) | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  /** It owns the device, which is not the one that is timed. With none it runs on the mirror. */
  constructor(gpu: Gpu | null) {
    this.#gpu = gpu;
    void gpu?.device.lost.then(() => (this.isBroken.value = !this.#isClosed));
    this.#keepToasting().catch(() => (this.isBroken.value = !this.#isClosed));
  }

  get isOnGpu(): boolean {
    return this.#gpu !== null;
  }

  /** Frames and timed work take turns, so that no part of one overlaps the other. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.#lastTurn.then(work);
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  close(): void {
    this.#isClosed = true;
    this.#gpu?.device.destroy();
  }

  async #keepToasting(): Promise<void> {
    const open = await this.inTurn(() => openerFor(this.#gpu, this.canvas));
    let cookedToMs = performance.now();
    while (!this.#isClosed && !this.isBroken.value) {
      if (this.isPaused.value || this.#room() === 0) {
        await nextFrame();
        cookedToMs = performance.now();
        continue;
      }
      const ticks = Math.floor((performance.now() - cookedToMs) / MS_PER_TICK);
      cookedToMs += ticks * MS_PER_TICK;
      const frameMs = await this.inTurn(() =>
        this.#draw(open, Math.min(ticks, MOST_TICKS_A_FRAME)),
      );
      const restMs = frameMs * (this.isInRun ? REST.inRun : REST.afterRun);
      await new Promise((resolve) => setTimeout(resolve, Math.min(restMs, LONGEST_REST_MS)));
    }
  }

  /** In slices. None while the canvas is off the page. */
  #room(): number {
    const { clientWidth, clientHeight } = this.canvas;
    return Math.floor(clientWidth / SMALLEST_CELL) * Math.floor(clientHeight / SMALLEST_CELL);
  }

  /** Gives how long the frame took to reach the screen, in milliseconds. */
  async #draw(open: Opener, ticks: number): Promise<number> {
    if (this.#isClosed || this.#room() === 0) return 0;
    if (this.#hung?.wanted !== this.wanted) await this.#rehang(open);
    const { canvas } = this;
    const { backend, toasting, paint } = this.#hung!;
    const startMs = performance.now();
    // Where a processor does the painting, every pixel counts.
    const isOnHardware = this.#gpu?.adapter.software === false;
    const ratio = isOnHardware ? Math.min(devicePixelRatio, MOST_PIXEL_RATIO) : 1;
    const width = Math.round(canvas.clientWidth * ratio);
    const height = Math.round(canvas.clientHeight * ratio);
    const hanging = hang(this.slices.value, width, height);
    toasting.advance(ticks);
    if (hanging.cell > 0) {
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      paint(hanging);
    }
    await backend.finish();
    await nextFrame();
    return performance.now() - startMs;
  }

  async #rehang(open: Opener): Promise<void> {
    const { wanted } = this;
    for (
      let slices = clamp(wanted, 1, Math.min(this.#room(), MAX_SURFACES));
      slices > 0;
      slices >>= 1
    ) {
      const showing = await open(slices);
      if (!showing) continue;
      this.#hung?.backend.dispose();
      this.#hung = { ...showing, wanted, toasting: new Toasting(showing.backend, slices) };
      this.slices.value = slices;
      return;
    }
    throw new Error('there is too little memory for a slice');
  }
}
