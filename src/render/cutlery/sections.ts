import { lerp } from '../../engine/math/scalar.ts';
import type { Member, Station } from './design.ts';

/** A member's cross-section at one place along it. */
export interface Section {
  readonly x: number;
  readonly width: number;
  readonly thickness: number;
  readonly lift: number;
  readonly offset: number;
}

const SMOOTHING_PASSES = 2;
/** The most slice widths between two sections. */
const LONGEST_GAP = 0.07;
const SECTIONS_PER_TOOTH = 5;

function toSection([x, width, thickness, lift = 0, offset = 0]: Station): Section {
  return { x, width, thickness, lift, offset };
}

function between(from: Section, to: Section, share: number): Section {
  const mix = (key: keyof Section): number => lerp(from[key], to[key], share);
  return toSection([mix('x'), mix('width'), mix('thickness'), mix('lift'), mix('offset')]);
}

/** Chaikin's corner cutting, which tends to a quadratic B-spline and so never overshoots. */
function cutCorners(sections: readonly Section[]): Section[] {
  const inner = sections.slice(1).flatMap((to, index) => {
    const from = sections[index]!;
    return [between(from, to, 0.25), between(from, to, 0.75)];
  });
  return [sections[0]!, ...inner, sections.at(-1)!];
}

/** A member's smooth outline from tip to tail, close enough together to carry its teeth. */
export function sectionsOf({ stations, serration }: Member): Section[] {
  let smoothed = stations.map(toSection);
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) smoothed = cutCorners(smoothed);
  const gap = serration ? serration.pitch / SECTIONS_PER_TOOTH : LONGEST_GAP;
  const filled = smoothed.slice(1).flatMap((to, index) => {
    const from = smoothed[index]!;
    // The sections of a repeated station coincide, and take no steps.
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.width - from.width) / gap);
    return Array.from({ length: steps }, (_, step) => between(from, to, (step + 1) / steps));
  });
  return [smoothed[0]!, ...filled];
}
