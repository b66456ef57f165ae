// A plate from above, drawn flat from the fields that the judge was given. A replay has the same.
import { FOODS } from '../../content/catalogue.ts';
import { GRID_SIZE } from '../../engine/fields/layout.ts';
import type { PlateVerdict } from '../../game/service/plates.ts';
import { paintFaultMap } from '../fault-map.tsx';

export const PICTURE_PIXELS = 192;
const CHINA = {
  rim: '#fffdf8',
  well: '#f3ecdd',
  line: '#d9c9ab',
  shade: '#4a280b66',
  yolk: '#f5a81c',
};
/** As shares of the picture: the plate's radius and its well's, a slice by itself, and one of several. */
const SIZES = { plate: 0.48, well: 0.37, alone: 0.74, beside: 0.56, topping: 0.86, yolk: 0.14 };
/** How far from the middle each of several stacks lies. */
const APART = 0.14;
const SLANT_RADIANS = -0.14;

function disc(context: CanvasRenderingContext2D, radius: number, colour: string): void {
  context.beginPath();
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}

export function paintPlate(
  context: CanvasRenderingContext2D,
  pieces: PlateVerdict['pieces'],
): void {
  const face = new OffscreenCanvas(GRID_SIZE, GRID_SIZE);
  const stacks = pieces.filter(({ isOnTop }) => !isOnTop).length;
  context.reset();
  context.setTransform(
    PICTURE_PIXELS,
    0,
    0,
    PICTURE_PIXELS,
    PICTURE_PIXELS / 2,
    PICTURE_PIXELS / 2,
  );
  disc(context, SIZES.plate + 1 / PICTURE_PIXELS, CHINA.line);
  disc(context, SIZES.plate, CHINA.rim);
  disc(context, SIZES.well, CHINA.well);
  Object.assign(context, { shadowColor: CHINA.shade, shadowBlur: 5, shadowOffsetY: 2 });
  let stack = -1;
  for (const { face: picture, isOnTop } of pieces) {
    if (!isOnTop) stack++;
    const size = (stacks > 1 ? SIZES.beside : SIZES.alone) * (isOnTop ? SIZES.topping : 1);
    paintFaultMap(face.getContext('2d')!, {
      ...picture,
      fault: new Float32Array(picture.browning.length),
    });
    context.save();
    context.rotate(isOnTop ? -2 * SLANT_RADIANS : SLANT_RADIANS);
    context.translate(0, stacks > 1 ? APART * ((2 * stack) / (stacks - 1) - 1) : 0);
    context.drawImage(face, -size / 2, -size / 2, size, size);
    // A yolk is no part of any field.
    if (FOODS[picture.food]!.film?.makes === 'egg') disc(context, SIZES.yolk * size, CHINA.yolk);
    context.restore();
  }
}
