// The names of the foods along the rails, and of the shelves on their signs, in one draw.
import { attribute, texture, uv } from 'three/tsl';
import {
  type BufferGeometry,
  CanvasTexture,
  Mesh,
  PlaneGeometry,
  type Vector3,
} from 'three/webgpu';

import { loadTypeface } from '../../../../browser/typefaces.ts';
import { assemble, placed } from '../../../../render/modelling/parts.ts';
import { tagged } from '../../../../render/modelling/vertices.ts';
import { createOverlayMaterial } from '../../../../render/shading/overlay-material.ts';
import { RAIL, SIGN, type Tier } from './layout.ts';

interface Label {
  readonly text: string;
  readonly font: string;
  /** A display colour. */
  readonly ink: readonly number[];
  readonly at: Vector3;
  /** The most room that it has, in slice widths. */
  readonly width: number;
}

const CELL = { pixelsWide: 320, pixelsHigh: 64, height: 0.3, columns: 6 } as const;
const PIXELS_PER_WIDTH = CELL.pixelsHigh / CELL.height;
const HAND = "600 56px 'Caveat', cursive";
const PRINT = "bold 54px 'Courier Prime', monospace";
const INK = { pen: [0.14, 0.1, 0.08], enamel: [1, 0.97, 0.9] } as const;
/** It is this far proud of what it is written on. */
const CLEARANCE = 0.03;

export async function loadLabelTypefaces(): Promise<void> {
  await Promise.all([HAND, PRINT].map(loadTypeface));
}

function labelsOf(
  { name, places, pitch, rail, sign }: Tier,
  nameOf: (food: string) => string,
): Label[] {
  const foods = places.map(({ food, at }) => ({
    text: nameOf(food),
    font: HAND,
    ink: INK.pen,
    at: rail.clone().setX(at.x),
    width: pitch - 0.1,
  }));
  const title = { text: name.toUpperCase(), font: PRINT, ink: INK.enamel, at: sign };
  return [...foods, { ...title, width: SIGN.width - 0.18 }];
}

export function labels(tiers: readonly Tier[], nameOf: (food: string) => string): Mesh {
  const all = tiers.flatMap((tier) => labelsOf(tier, nameOf));
  const { pixelsWide, pixelsHigh, columns } = CELL;
  const rows = Math.ceil(all.length / columns);
  const canvas = new OffscreenCanvas(columns * pixelsWide, rows * pixelsHigh);
  const context = canvas.getContext('2d')!;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  const quads = all.map(({ text, font, ink, at, width }, index): BufferGeometry => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const middle = [(column + 0.5) * pixelsWide, (row + 0.5) * pixelsHigh] as const;
    context.font = font;
    context.fillText(text, ...middle, width * PIXELS_PER_WIDTH);
    const quad = new PlaneGeometry(pixelsWide / PIXELS_PER_WIDTH, CELL.height);
    const corners = quad.getAttribute('uv');
    for (let corner = 0; corner < corners.count; corner++) {
      const [u, v] = [corners.getX(corner), corners.getY(corner)];
      corners.setXY(corner, (column + u) / columns, (rows - 1 - row + v) / rows);
    }
    return placed(tagged(quad, 'ink', ink).translate(0, 0, CLEARANCE), at.toArray(), [
      -RAIL.lean,
      0,
      0,
    ]);
  });
  // Thin strokes fade in a small mipmap, so they are made bolder.
  const coverage = texture(new CanvasTexture(canvas), uv()).a.mul(1.25).min(1);
  const material = createOverlayMaterial(attribute<'vec3'>('ink', 'vec3').mul(coverage), coverage);
  return new Mesh(assemble(quads), material);
}
