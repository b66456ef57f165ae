import { clamp, lerp } from '../../engine/math/scalar.ts';

/** One number a pixel, row 0 first. */
export class Raster {
  readonly width: number;
  readonly height: number;
  readonly values: Float32Array;

  constructor(width: number, height: number, fill = 0) {
    this.width = width;
    this.height = height;
    this.values = new Float32Array(width * height).fill(fill);
  }

  /** The index of a pixel, wrapping round the edges. */
  wrap(x: number, y: number): number {
    return ((y + this.height) % this.height) * this.width + ((x + this.width) % this.width);
  }

  at(x: number, y: number): number {
    return this.values[this.wrap(x, y)]!;
  }

  /** Bilinear, at coordinates 0..1, held at the edges. */
  sample(u: number, v: number): number {
    const x = clamp(u * this.width - 0.5, 0, this.width - 1.001);
    const y = clamp(v * this.height - 0.5, 0, this.height - 1.001);
    const { values, width } = this;
    const index = Math.floor(y) * width + Math.floor(x);
    const share = x - Math.floor(x);
    const lower = lerp(values[index]!, values[index + 1]!, share);
    const upper = lerp(values[index + width]!, values[index + width + 1]!, share);
    return lerp(lower, upper, y - Math.floor(y));
  }

  map(convert: (value: number, index: number) => number): Raster {
    const result = new Raster(this.width, this.height);
    for (let index = 0; index < this.values.length; index++) {
      result.values[index] = convert(this.values[index]!, index);
    }
    return result;
  }

  mean(): number {
    return this.values.reduce((total, value) => total + value, 0) / this.values.length;
  }

  /** A tent blur: two box blurs of this radius in pixels. */
  blurred(radius: number): Raster {
    return this.smeared(radius).smeared(radius).smeared(radius).smeared(radius);
  }

  /** Box-blurs the rows and transposes, so that a second call does the columns. */
  private smeared(radius: number): Raster {
    const { width, height, values } = this;
    const result = new Raster(height, width);
    for (let y = 0; y < height; y++) {
      const row = y * width;
      let total = values[row]! * radius;
      for (let x = 0; x < radius; x++) total += values[row + x]!;
      for (let x = 0; x < width; x++) {
        total += values[row + Math.min(x + radius, width - 1)]!;
        result.values[x * height + y] = total / (2 * radius + 1);
        total -= values[row + Math.max(x - radius, 0)]!;
      }
    }
    return result;
  }
}
