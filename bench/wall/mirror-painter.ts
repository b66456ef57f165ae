// The wall with no WebGPU: the mirror's display, painted texel by texel.
import type { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import { DISPLAY_CHANNELS, GRID_SIZE } from '../../src/engine/fields/layout.ts';
import { CHANNELS } from '../../src/sweep/pixels.ts';
import {
  CRUMB_SIZE,
  crumbBytes,
  FULL_BYTE,
  type Painter,
  PALETTE,
  paletteBytes,
  PORE,
} from './look.ts';

const FRACTION_BITS = 10;
const EXPONENT_BIAS = 15;
const ALPHA = 3;

/** By its bits, the value of each half float that is not negative. Subnormals are as good as zero here. */
const HALVES = Float32Array.from({ length: 1 << 15 }, (_, bits) => {
  const exponent = bits >> FRACTION_BITS;
  const fraction = (bits / (1 << FRACTION_BITS)) % 1;
  return exponent === 0 ? 0 : (1 + fraction) * 2 ** (exponent - EXPONENT_BIAS);
});

const placeIn = (places: number, share: number): number =>
  Math.round(Math.min(share, 1) * (places - 1));

export function mirrorPainter({ display }: CpuBackend, canvas: HTMLCanvasElement): Painter {
  const context = canvas.getContext('2d')!;
  const [palette, crumb] = [paletteBytes(), crumbBytes()];

  function paintSlice({ data, width }: ImageData, halves: Uint16Array): void {
    for (let y = 0; y < width; y++) {
      const up = 1 - (y + 0.5) / width;
      for (let x = 0; x < width; x++) {
        const across = (x + 0.5) / width;
        const texel = Math.floor(up * GRID_SIZE) * GRID_SIZE + Math.floor(across * GRID_SIZE);
        const inCrumb = Math.floor(up * CRUMB_SIZE) * CRUMB_SIZE + Math.floor(across * CRUMB_SIZE);
        const pore = crumb[inCrumb]! / FULL_BYTE;
        const browning = HALVES[halves[texel * DISPLAY_CHANNELS]!]! * (1 - PORE.paleness * pore);
        const depth = HALVES[halves[texel * DISPLAY_CHANNELS + 1]!]!;
        const row = placeIn(PALETTE.rows, depth / PALETTE.depth);
        const from =
          (row * PALETTE.columns + placeIn(PALETTE.columns, browning / PALETTE.browning)) *
          CHANNELS;
        const to = (y * width + x) * CHANNELS;
        for (let channel = 0; channel < ALPHA; channel++)
          data[to + channel] = palette[from + channel]! * (1 - PORE.shade * pore);
        data[to + ALPHA] = palette[from + ALPHA]!;
      }
    }
  }

  return ({ cell, corners }) => {
    const image = new ImageData(cell, cell);
    context.clearRect(0, 0, canvas.width, canvas.height);
    corners.forEach(({ x, y }, slice) => {
      paintSlice(image, display.tiles[slice]!.halves);
      context.putImageData(image, x, y);
    });
  };
}
