// What tells one fruit or vegetable from another: two painters, and a few liberties with its figure.
import type { Rgb } from '../../../engine/math/ramp.ts';
import { lerp } from '../../../engine/math/scalar.ts';

/** Noises at a point, each about -1..1. */
export type Grain = Readonly<Record<'broad' | 'fine' | 'streaks', number>>;

/** `along` is -1..1 from left to right, or bottom to top, and `angle` is 0 on top. */
export type SkinPainter = (along: number, angle: number, grain: Grain) => Rgb;

/** A point of a slice, whose skin is at a `radius` of 1. */
export interface InSection {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly angle: number;
}

/** A colour, and then how far it is jelly that can run out, 0..1. */
export type SectionPainter = (at: InSection, grain: Grain) => readonly [Rgb, jelly?: number];

/** Lengths are in grid widths. */
export interface Stalk {
  /** -1 for the left end, and 1 for the right. */
  readonly end: -1 | 1;
  readonly length: number;
  readonly radius: number;
  readonly colour: Rgb;
  readonly leaves?: number;
  readonly reach?: number;
}

export interface Look {
  readonly skin: SkinPainter;
  readonly section: SectionPainter;
  /** Of its skin and of its flesh, 0..1. */
  readonly gloss: readonly [skin: number, flesh: number];
  /** The share that its girth is more than its figure's. */
  readonly swell?: (along: number, angle: number) => number;
  /** How far each end is drawn out to a point, or dimpled if that is less than 0. */
  readonly ends?: readonly [left: number, right: number];
  /** Seeds and core reach this share of the way to each end. Without this, they go right through. */
  readonly heart?: number;
  readonly stalk?: Stalk;
  /** Its dice fall apart into flakes. */
  readonly isLayered?: true;
  /** It is served with no herbs. */
  readonly isSweet?: true;
  /** For one that stands on its stalk: radii and heights, from the bottom up. Its section is then upright too. */
  readonly upright?: readonly (readonly [radius: number, height: number])[];
}

export function blend(from: Readonly<Rgb>, to: Readonly<Rgb>, share: number): Rgb {
  const held = Math.min(Math.max(share, 0), 1);
  return [lerp(from[0], to[0], held), lerp(from[1], to[1], held), lerp(from[2], to[2], held)];
}

/** Which of so many sectors an angle is in, and how far it is from that one's middle, in radians. */
export function sectorOf(angle: number, count: number): { index: number; off: number } {
  const width = (2 * Math.PI) / count;
  const index = Math.round(angle / width);
  return { index: (index + count) % count, off: angle - index * width };
}

/** 1 inside each of a ring of seeds that point to the middle, and 0 outside them. */
export function seedRing(
  { radius, angle }: InSection,
  count: number,
  ring: number,
  [length, breadth]: readonly [number, number],
  scatter = 0,
): number {
  const { index, off } = sectorOf(angle + ring * 7, count);
  const stray = scatter * Math.sin(index * 12.9898 + ring * 40);
  const outward = radius - ring - stray;
  const distance = Math.hypot(
    outward / length,
    (off * radius + 4 * stray * outward) / (breadth * (1 + (0.35 * outward) / length)),
  );
  return Math.abs(outward) > length ? 0 : Math.min(Math.max((1 - distance) * 4, 0), 1);
}
