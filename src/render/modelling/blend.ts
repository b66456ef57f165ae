import type { Rgb } from '../../engine/math/ramp.ts';
import { lerp } from '../../engine/math/scalar.ts';

export function blend(from: Readonly<Rgb>, to: Readonly<Rgb>, share: number): Rgb {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
}
