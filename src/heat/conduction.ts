// Links that are given as a shape, and so conduct as the phases along them do.
import { clamp, lerp, progress } from '../engine/math/scalar.ts';
import { type Curve, curveOf } from './enthalpy.ts';
import { conductivityOf, type Material } from './material.ts';
import {
  type HeatState,
  join,
  linkAt,
  type LinkState,
  type Path,
  partAt,
  type PartState,
} from './state.ts';

function variesWithPhase(material: Material): boolean {
  return curveOf(material).segments.some(({ k }) => k !== material.k);
}

/** The greatest k of the phases that lie between two temperatures. */
export function greatestConductivity({ segments }: Curve, TA: number, TB: number): number {
  const low = Math.min(TA, TB);
  const high = Math.max(TA, TB);
  let slope = 1;
  while (segments[slope]!.endT <= low && slope + 2 < segments.length) slope += 2;
  let greatest = segments[slope]!.k;
  for (; segments[slope]!.endT < high; slope += 2) {
    greatest = Math.max(greatest, segments[slope + 2]!.k);
  }
  return greatest;
}

/**
 * The mean of k between two temperatures, which is Kirchhoff's transform. It gives the exact steady
 * flow wherever a front lies between the two, and does not jump as one passes.
 */
export function meanConductivity(curve: Curve, TA: number, TB: number): number {
  if (TA === TB) return greatestConductivity(curve, TA, TB);
  const { segments } = curve;
  const low = Math.min(TA, TB);
  const high = Math.max(TA, TB);
  let mean = 0;
  for (let slope = 1; slope < segments.length; slope += 2) {
    const { T, endT, k } = segments[slope]!;
    mean += k * ((clamp(endT, low, high) - clamp(T, low, high)) / (high - low));
  }
  return mean;
}

/** The two stretches of a path in series, W/K, given the conductivity of each. */
export function conductanceAlong(
  { area, lengthInA, lengthInB }: Path,
  kA: number,
  kB: number,
): number {
  if (kA === kB || lengthInB === 0) return (kA * area) / (lengthInA + lengthInB);
  if (lengthInA === 0) return (kB * area) / lengthInB;
  return area / (lengthInA / kA + lengthInB / kB);
}

/** The temperature where a path's two stretches meet: the one at which both carry the same heat. */
export function junctionTemperature(
  { lengthInA, lengthInB }: Path,
  curveA: Curve,
  curveB: Curve,
  TA: number,
  TB: number,
): number {
  if (lengthInA === 0) return TA;
  if (lengthInB === 0) return TB;
  const surplusAt = (T: number): number =>
    lengthInB * meanConductivity(curveA, TA, T) * (TA - T) -
    lengthInA * meanConductivity(curveB, T, TB) * (T - TB);
  // The surplus falls in straight pieces, which bend where either material changes phase.
  let low = Math.min(TA, TB);
  let high = Math.max(TA, TB);
  for (const { segments } of [curveA, curveB]) {
    for (const { T } of segments) {
      if (T <= low || T >= high) continue;
      if (surplusAt(T) > 0) low = T;
      else high = T;
    }
  }
  const atLow = surplusAt(low);
  const atHigh = surplusAt(high);
  return atLow > atHigh ? lerp(low, high, progress(0, atLow, atHigh)) : low;
}

function conductivityToward({ material, phase, T }: PartState, farT: number): number {
  if (T === farT) return conductivityOf(material, phase);
  return meanConductivity(curveOf(material), T, farT);
}

/** W/K, at this moment. */
export function conductanceOf(state: HeatState, link: LinkState): number {
  if (!link.path) return link.conductance;
  const a = partAt(state, link.a);
  const b = partAt(state, link.b);
  if (a.material === b.material && a.phase === b.phase) {
    const k = conductivityOf(a.material, a.phase);
    return conductanceAlong(link.path, k, k);
  }
  const T = junctionTemperature(link.path, curveOf(a.material), curveOf(b.material), a.T, b.T);
  return conductanceAlong(link.path, conductivityToward(a, T), conductivityToward(b, T));
}

/** Returns the new link's index. It keeps the path only if a change of phase can matter to it. */
export function joinAlong(state: HeatState, a: number, b: number, path: Path): number {
  const first = partAt(state, a).material;
  const second = partAt(state, b).material;
  const conductance = conductanceAlong(path, first.k, second.k);
  if (!Number.isFinite(conductance)) {
    throw new RangeError('area and length give a conductance that cannot be represented');
  }
  const index = join(state, a, b, conductance);
  if (variesWithPhase(first) || variesWithPhase(second)) linkAt(state, index).path = path;
  return index;
}
