import { lerp, progress } from '../engine/math/scalar.ts';
import type { StrengthCurve } from './material.ts';
import type { PartState } from './state.ts';

/** Straight between the points, level beyond the ends, and 1 where there are none. */
export function factorOnCurve(curve: StrengthCurve | undefined, T: number): number {
  if (!curve?.[0]) return 1;
  let [lowT, lowFactor] = curve[0];
  if (T <= lowT) return lowFactor;
  for (const [highT, highFactor] of curve) {
    if (T < highT) return lerp(lowFactor, highFactor, progress(T, lowT, highT));
    lowT = highT;
    lowFactor = highFactor;
  }
  return lowFactor;
}

/** How much longer the part is than at its reference temperature, m. A held part cannot grow. */
export function expansionOf(part: PartState): number {
  const { alpha } = part.material;
  if (part.held || !alpha || part.length === 0) return 0;
  return alpha * part.length * (part.T - part.reference);
}

/** Pa, negative in compression. Only a held solid carries any. */
export function stressOf(part: PartState): number {
  const { E, alpha } = part.material;
  if (!part.held || part.phase !== 'solid' || !E || !alpha) return 0;
  return E * alpha * (part.reference - part.T);
}

export function isOverstressed(part: PartState): boolean {
  const { sigmaMax, sigmaTension, sigmaCompression, strengthCurve } = part.material;
  const stress = stressOf(part);
  const strength = (stress > 0 ? sigmaTension : sigmaCompression) ?? sigmaMax;
  if (strength === undefined) return false;
  return Math.abs(stress) > strength * factorOnCurve(strengthCurve, part.T);
}
