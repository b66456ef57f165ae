import { clamp, progress } from '../engine/math/scalar.ts';
import { conductivityOf, type Material, type Phase, type PhaseChange } from './material.ts';

/** One straight piece of a material's temperature against its enthalpy. */
export interface Segment {
  /** The enthalpies it lies between, J/kg. */
  readonly from: number;
  readonly to: number;
  /** The temperatures at `from` and `to`, K. */
  readonly T: number;
  readonly endT: number;
  /** J/(kg·K), or 0 on a plateau, where the temperature stands still. */
  readonly c: number;
  /** The phase along a slope; on a plateau, the phase beneath it. */
  readonly phase: Phase;
  /** The conductivity of that phase, W/(m·K). */
  readonly k: number;
}

export interface Curve {
  /** Plateaus and slopes in turn. The first is a plateau at 0 K, which nothing can go below. */
  readonly segments: readonly Segment[];
  /** The least specific heat of any phase, J/(kg·K). */
  readonly leastC: number;
}

const curves = new WeakMap<Material, Curve>();

function buildCurve(material: Material): Curve {
  const { melt, boil } = material;
  const coldest: Phase = boil && !melt ? 'liquid' : 'solid';

  function segment(from: number, to: number, T: number, c: number, phase: Phase): Segment {
    return {
      from,
      to,
      T,
      endT: c > 0 ? Infinity : T,
      c,
      phase,
      k: conductivityOf(material, phase),
    };
  }

  const segments = [segment(-Infinity, 0, 0, 0, coldest)];
  let slope = segment(0, Infinity, 0, material.c, coldest);
  let leastC = material.c;

  function passThrough(change: PhaseChange, next: Phase): void {
    const from = slope.from + slope.c * (change.T - slope.T);
    const to = from + change.latent;
    segments.push(
      { ...slope, to: from, endT: change.T },
      segment(from, to, change.T, 0, slope.phase),
    );
    slope = segment(to, Infinity, change.T, change.c, next);
    leastC = Math.min(leastC, change.c);
  }

  if (melt) passThrough(melt, 'liquid');
  if (boil) passThrough(boil, 'gas');
  segments.push(slope);
  return { segments, leastC };
}

export function curveOf(material: Material): Curve {
  let curve = curves.get(material);
  if (!curve) {
    curve = buildCurve(material);
    curves.set(material, curve);
  }
  return curve;
}

/** Which segment holds `H` joules of `mass` kg. A corner belongs to the slope that meets it. */
export function segmentIndexAt(curve: Curve, mass: number, H: number): number {
  const last = curve.segments.length - 1;
  for (let index = 0; index < last; index++) {
    const segment = curve.segments[index]!;
    const end = mass * segment.to;
    if (H < end || (H === end && segment.c > 0)) return index;
  }
  return last;
}

export function temperatureAt(curve: Curve, mass: number, H: number): number {
  const segment = curve.segments[segmentIndexAt(curve, mass, H)]!;
  if (segment.c === 0) return segment.T;
  // Rounding must not carry a slope past the plateau that ends it.
  return Math.min(segment.T + (H - mass * segment.from) / (mass * segment.c), segment.endT);
}

/** The enthalpy at `T`. A plateau has many, and gives the one closest to `near`. */
export function enthalpyAt(curve: Curve, mass: number, T: number, near: number): number {
  let slope = curve.segments[1]!;
  for (let index = 2; index < curve.segments.length; index += 2) {
    const plateau = curve.segments[index]!;
    if (T < plateau.T) break;
    if (T === plateau.T) return clamp(near, mass * plateau.from, mass * plateau.to);
    slope = curve.segments[index + 1]!;
  }
  return mass * (slope.from + slope.c * (T - slope.T));
}

/** A body keeps its phase across a plateau until the change is complete, in either direction. */
export function phaseAt(curve: Curve, mass: number, H: number, previous: Phase): Phase {
  const index = segmentIndexAt(curve, mass, H);
  const segment = curve.segments[index]!;
  if (segment.c > 0) return segment.phase;
  const cameFromAbove = previous !== segment.phase && previous !== 'solid';
  return cameFromAbove ? curve.segments[index + 1]!.phase : segment.phase;
}

/** The share of the mass, 0 to 1, that has warmed out of `phase`. */
export function shareBeyond(curve: Curve, mass: number, H: number, phase: Phase): number {
  if (phase === 'solid' && curve.segments[0]!.phase === 'liquid') return 1;
  const plateau = curve.segments.find(
    (segment, index) => index > 0 && segment.c === 0 && segment.phase === phase,
  );
  if (!plateau || H <= mass * plateau.from) return 0;
  return progress(H, mass * plateau.from, mass * plateau.to);
}
