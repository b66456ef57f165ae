/** Mappable buffers used in turn, so that one can be filled while others are on their way back. */
export class StagingRing {
  readonly #device: GPUDevice;
  readonly #bytes: number;
  readonly #all: GPUBuffer[] = [];
  readonly #free: GPUBuffer[];

  constructor(device: GPUDevice, bytes: number, count: number) {
    this.#device = device;
    this.#bytes = bytes;
    this.#free = Array.from({ length: count }, () => this.#create());
  }

  /** Lets `copy` fill a buffer. What it returns gives the first `bytes` of that, once the copy is submitted. */
  fill(bytes: number, copy: (staging: GPUBuffer) => void): () => Promise<ArrayBuffer> {
    // A cook's schedule stays within the ring. A batch run may lengthen it.
    const staging = this.#free.shift() ?? this.#create();
    copy(staging);
    return async () => {
      await staging.mapAsync(GPUMapMode.READ, 0, bytes);
      const contents = staging.getMappedRange(0, bytes).slice(0);
      staging.unmap();
      this.#free.push(staging);
      return contents;
    };
  }

  /** The same, and submits the encoder. */
  submit(
    encoder: GPUCommandEncoder,
    bytes: number,
    copy: (staging: GPUBuffer) => void,
  ): Promise<ArrayBuffer> {
    const collect = this.fill(bytes, copy);
    this.#device.queue.submit([encoder.finish()]);
    return collect();
  }

  dispose(): void {
    for (const buffer of this.#all) buffer.destroy();
  }

  #create(): GPUBuffer {
    const buffer = this.#device.createBuffer({
      label: 'staging',
      size: this.#bytes,
      usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ,
    });
    this.#all.push(buffer);
    return buffer;
  }
}
