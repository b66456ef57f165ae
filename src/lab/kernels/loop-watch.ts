import { signal } from '@preact/signals';

import type { FieldBackend } from '../../engine/fields/backend.ts';
import { GpuBackend } from '../../engine/fields/gpu/gpu-backend.ts';
import type { CompiledKernel } from '../../engine/fields/kernels/compiled-kernel.ts';
import { WORD_BYTES } from '../../engine/fields/kernels/memory-map.ts';
import { EndlessLoop, type SourceLine } from '../../engine/fields/kernels/shader-source.ts';
import { coalesced } from '../../ui/turns.ts';
import { guardedWgsl, OVERRUN } from './guarded-wgsl.ts';
import { isMetered } from './metering.ts';

/**
 * Builds edited kernels for one device so that their loops can be called off, and finds out when
 * one has been. From then until that look, every edited kernel leaves its long loops early.
 */
export class LoopWatch {
  /** A new one each time that a loop overruns. */
  readonly overrun = signal<EndlessLoop | undefined>(undefined);
  /** It sees only work that has been submitted. */
  readonly look = coalesced(() => this.#readWord());
  readonly #device: GPUDevice;
  readonly #word: GPUBuffer;
  readonly #staging: GPUBuffer;
  /** A loop's number is its place here, from 1. */
  readonly #loops: (SourceLine & Pick<EndlessLoop, 'kernel'>)[] = [];

  constructor(device: GPUDevice) {
    const { STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
    this.#device = device;
    this.#word = device.createBuffer({ size: WORD_BYTES, usage: STORAGE | COPY_SRC | COPY_DST });
    this.#staging = device.createBuffer({ size: WORD_BYTES, usage: MAP_READ | COPY_DST });
  }

  async build(backend: FieldBackend, kernel: CompiledKernel): Promise<CompiledKernel> {
    if (!(backend instanceof GpuBackend) || !isMetered(kernel)) return backend.build(kernel);
    const { name, wgsl, bindings } = kernel;
    let binding = 0;
    while (Object.values(bindings).includes(binding)) binding++;
    const guarded = {
      ...kernel,
      wgsl: guardedWgsl(kernel, binding, (loop) => this.#numberOf({ name, wgsl }, loop)),
      bindings: { ...bindings, [OVERRUN]: binding },
    };
    const built = await backend.build(guarded, {
      [OVERRUN]: { layout: { buffer: { type: 'storage' } }, resource: { buffer: this.#word } },
    });
    return { ...built, wgsl, bindings };
  }

  #numberOf(kernel: EndlessLoop['kernel'], { file, line }: SourceLine): number {
    const known = this.#loops.findIndex(
      (loop) => loop.kernel.wgsl === kernel.wgsl && loop.file === file && loop.line === line,
    );
    return known < 0 ? this.#loops.push({ kernel, file, line }) : known + 1;
  }

  async #readWord(): Promise<void> {
    if (this.#loops.length === 0) return;
    const encoder = this.#device.createCommandEncoder();
    encoder.copyBufferToBuffer(this.#word, 0, this.#staging, 0, WORD_BYTES);
    encoder.clearBuffer(this.#word);
    this.#device.queue.submit([encoder.finish()]);
    await this.#staging.mapAsync(GPUMapMode.READ);
    const loop = this.#loops[new Uint32Array(this.#staging.getMappedRange())[0]! - 1];
    this.#staging.unmap();
    if (loop) this.overrun.value = new EndlessLoop(loop.kernel, loop);
  }
}
