// How a slice is coloured and where it hangs, as tables that the GPU's painter and the mirror's share.
import { rampColour } from '../../src/engine/math/ramp.ts';
import { randomStream } from '../../src/engine/math/random.ts';
import { lerp, progress } from '../../src/engine/math/scalar.ts';
import { SLICE_GRID_WIDTHS } from '../../src/foods/bread/loaf.ts';
import { breadLook } from '../../src/foods/bread/looks.ts';
import { CHANNELS } from '../../src/sweep/pixels.ts';
import { TOAST } from '../kernels/workload.ts';

export const FULL_BYTE = 255;

/** The palette runs across to this browning, and up to this depth inside the outline, in grid widths. */
export const PALETTE = { columns: 256, rows: 32, browning: 1.6, depth: 0.06 };
/** A pore keeps this much less of the browning round it, and of the light. */
export const PORE = { paleness: 0.4, shade: 0.13 };
export const CRUMB_SIZE = 256;

const { crust, pores } = breadLook('white');
/** The crust is the colour of crumb this brown, until the slice passes it. */
const CRUST_BROWNING = 0.66;
const CRUST_DARKENING = 0.12;
const EDGE_DEPTH = 0.008;
/** One of this radius, in slice widths, is as deep as any. */
const DEEPEST_PORE_RADIUS = 0.012;

/** RGBA, not premultiplied. */
export function paletteBytes(): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(PALETTE.columns * PALETTE.rows * CHANNELS);
  for (let row = 0; row < PALETTE.rows; row++) {
    const depth = (PALETTE.depth * row) / (PALETTE.rows - 1);
    const crustiness = 1 - progress(depth, crust.thickness, 1.6 * crust.thickness);
    for (let column = 0; column < PALETTE.columns; column++) {
      const browning = (PALETTE.browning * column) / (PALETTE.columns - 1);
      const ofCrust = Math.hypot(CRUST_BROWNING, browning) + CRUST_DARKENING * browning;
      const colour = rampColour(TOAST.food.ramp, lerp(browning, ofCrust, crustiness));
      const cover = FULL_BYTE * progress(depth, 0, EDGE_DEPTH);
      bytes.set([...colour, cover], (row * PALETTE.columns + column) * CHANNELS);
    }
  }
  return bytes;
}

/** How deep in a pore each point of a slice's grid is. */
export function crumbBytes(): Uint8Array<ArrayBuffer> {
  const random = randomStream(1, 'wall crumb');
  const bytes = new Uint8Array(CRUMB_SIZE * CRUMB_SIZE);
  for (const { count, radius, stretch } of pores) {
    for (let pore = 0; pore < count; pore++) {
      const widths = random.between(...radius);
      const across = (widths * CRUMB_SIZE) / SLICE_GRID_WIDTHS;
      const up = across * random.between(1, stretch);
      const [middleX, middleY] = [random.between(0, CRUMB_SIZE), random.between(0, CRUMB_SIZE)];
      const deepest = FULL_BYTE * Math.min(1, widths / DEEPEST_PORE_RADIUS);
      for (let y = Math.ceil(middleY - up); y < middleY + up; y++) {
        for (let x = Math.ceil(middleX - across); x < middleX + across; x++) {
          const inside = 1 - ((x - middleX) / across) ** 2 - ((y - middleY) / up) ** 2;
          const at = (y & (CRUMB_SIZE - 1)) * CRUMB_SIZE + (x & (CRUMB_SIZE - 1));
          bytes[at] = Math.max(bytes[at]!, deepest * inside);
        }
      }
    }
  }
  return bytes;
}

/** Slices spread out to fill the glass, up to this many cells apart. */
const LOOSEST = 1.25;

/** In pixels from the top left. */
export interface Hanging {
  readonly cell: number;
  readonly corners: readonly { readonly x: number; readonly y: number }[];
}

/** Square cells as large as fit, in reading order, with each row centred. */
export function hang(slices: number, width: number, height: number): Hanging {
  const cellFor = (columns: number): number =>
    Math.floor(Math.min(width / columns, height / Math.ceil(slices / columns)));
  let columns = 1;
  for (let tried = 2; tried <= slices; tried++)
    if (cellFor(tried) > cellFor(columns)) columns = tried;
  const cell = cellFor(columns);
  const rows = Math.ceil(slices / columns);
  const [across, down] = [width / columns, height / rows].map((room) =>
    Math.min(room, LOOSEST * cell),
  );
  const top = (height - down! * (rows - 1) - cell) / 2;
  const corners = Array.from({ length: slices }, (_, slice) => {
    const row = Math.floor(slice / columns);
    const left = (width - across! * (Math.min(columns, slices - row * columns) - 1) - cell) / 2;
    return { x: Math.floor(left + across! * (slice % columns)), y: Math.floor(top + down! * row) };
  });
  return { cell, corners };
}

/** Draws a backend's display on a canvas. */
export type Painter = (hanging: Hanging) => void;
