import { READ_CHUNK_SURFACES } from '../backend.ts';
import { WORD_BYTES } from '../kernels/memory-map.ts';
import {
  atlasSize,
  DISPLAY_CHANNELS,
  FIELD_COUNT,
  GRID_SIZE,
  SURFACE_WORDS,
  type SurfaceWords,
  tileOrigin,
} from '../layout.ts';
import type { Resources } from './kernel.ts';
import { StagingRing } from './staging-ring.ts';

const SURFACE_BYTES = SURFACE_WORDS * WORD_BYTES;
const FIELD_ROWS = { bytesPerRow: GRID_SIZE * WORD_BYTES, rowsPerImage: GRID_SIZE };
const SURFACE_EXTENT = [GRID_SIZE, GRID_SIZE, FIELD_COUNT];
const DISPLAY_ROW_BYTES = GRID_SIZE * DISPLAY_CHANNELS * Uint16Array.BYTES_PER_ELEMENT;
/** The judge's, and the thermal view's or a snapshot's. */
const OVERLAPPING_READS = 2;

/** As many at a time as a staging buffer holds. */
export function chunksOf(surfaces: readonly number[]): number[][] {
  return Array.from({ length: Math.ceil(surfaces.length / READ_CHUNK_SURFACES) }, (_, chunk) =>
    surfaces.slice(chunk * READ_CHUNK_SURFACES, (chunk + 1) * READ_CHUNK_SURFACES),
  );
}

/** The two storage textures, and whole tiles going in and out of them. */
export class Atlas {
  readonly display: GPUTexture;
  readonly resources: Resources;
  readonly #device: GPUDevice;
  readonly #fields: GPUTexture;
  readonly #staging: StagingRing;

  constructor(device: GPUDevice, capacity: number) {
    const { width, height } = atlasSize(capacity);
    const { STORAGE_BINDING, TEXTURE_BINDING, COPY_SRC, COPY_DST } = GPUTextureUsage;
    this.#device = device;
    this.#staging = new StagingRing(
      device,
      Math.min(capacity, READ_CHUNK_SURFACES) * SURFACE_BYTES,
      OVERLAPPING_READS,
    );
    this.#fields = device.createTexture({
      label: 'fields',
      size: [width, height, FIELD_COUNT],
      format: 'r32uint',
      usage: STORAGE_BINDING | COPY_SRC | COPY_DST,
    });
    this.display = device.createTexture({
      label: 'display',
      size: [width, height],
      format: 'rgba16float',
      usage: STORAGE_BINDING | TEXTURE_BINDING | COPY_SRC,
    });
    this.resources = {
      fields: {
        layout: {
          storageTexture: { format: 'r32uint', access: 'read-write', viewDimension: '2d-array' },
        },
        resource: this.#fields.createView({ dimension: '2d-array' }),
      },
      display: {
        layout: { storageTexture: { format: 'rgba16float', access: 'write-only' } },
        resource: this.display.createView(),
      },
    };
  }

  async read(surfaces: readonly number[]): Promise<SurfaceWords[]> {
    const read: SurfaceWords[] = [];
    for (const chunk of chunksOf(surfaces)) {
      const encoder = this.#device.createCommandEncoder();
      const collect = this.copyOut(chunk, encoder);
      this.#device.queue.submit([encoder.finish()]);
      read.push(...(await collect()));
    }
    return read;
  }

  async readDisplay(surface: number): Promise<Uint16Array> {
    const encoder = this.#device.createCommandEncoder();
    const contents = await this.#staging.submit(
      encoder,
      GRID_SIZE * DISPLAY_ROW_BYTES,
      (buffer) => {
        encoder.copyTextureToBuffer(
          { texture: this.display, origin: tileOrigin(surface) },
          { buffer, bytesPerRow: DISPLAY_ROW_BYTES },
          [GRID_SIZE, GRID_SIZE],
        );
      },
    );
    return new Uint16Array(contents);
  }

  write(surface: number, words: SurfaceWords): void {
    const tile = { texture: this.#fields, origin: tileOrigin(surface) };
    this.#device.queue.writeTexture(tile, words, FIELD_ROWS, SURFACE_EXTENT);
  }

  dispose(): void {
    this.#fields.destroy();
    this.display.destroy();
    this.#staging.dispose();
  }

  /** Up to `READ_CHUNK_SURFACES` of them. What it returns is called once the encoder is submitted. */
  copyOut(surfaces: readonly number[], encoder: GPUCommandEncoder): () => Promise<SurfaceWords[]> {
    const collect = this.#staging.fill(surfaces.length * SURFACE_BYTES, (buffer) => {
      surfaces.forEach((surface, index) => {
        const tile = { texture: this.#fields, origin: tileOrigin(surface) };
        encoder.copyTextureToBuffer(
          tile,
          { buffer, offset: index * SURFACE_BYTES, ...FIELD_ROWS },
          SURFACE_EXTENT,
        );
      });
    });
    return async () => {
      const contents = await collect();
      return surfaces.map(
        (_, index) => new Uint32Array(contents, index * SURFACE_BYTES, SURFACE_WORDS),
      );
    };
  }
}
