// What the texture unit does for a shader that stores to an rgba16float texture.
import { DISPLAY_CHANNELS, GRID_SIZE } from '../../layout.ts';

const HALF_FRACTION_BITS = 10;

export function displayIndexAt(width: number, surface: number, x: number, y: number): number {
  return ((surface * GRID_SIZE + y) * width + x) * DISPLAY_CHANNELS;
}

/** The bits of the half float equal to a reading that has at most 11 significant bits. */
export function halfFloatOf(reading: number): number {
  if (reading === 0) return 0;
  // A reading's unit is 2⁻¹⁴, the smallest normal half. The leading one carries into the exponent.
  const topBit = 31 - Math.clz32(reading);
  return (topBit << HALF_FRACTION_BITS) + ((reading << HALF_FRACTION_BITS) >>> topBit);
}
