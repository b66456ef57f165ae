// How pieces lie once they have left the knife. They are dropped one by one: slices in a ring, and dice in a heap.
import { Quaternion, Vector3 } from 'three/webgpu';

import { type Random, randomStream } from '../../../engine/math/random.ts';
import { sum } from '../../../engine/math/scalar.ts';
import type { Disc, Relief } from '../../../render/food/relief.ts';
import { inRoom, type Morsel } from './morsels.ts';

type Slump = Readonly<Record<'depth' | 'breadth', number>>;

export interface Seat {
  /** Of the morsel's middle. */
  readonly position: Vector3;
  /** It is first laid on a side, then flipped if it is, and then tipped and turned as it falls. */
  readonly laid: Quaternion;
  readonly fallen: Quaternion;
  /** Of its footprint, and from its top to its bottom as it is laid. */
  readonly radius: number;
  readonly depth: number;
  /** The shares of that depth and of its breadth that it keeps as it lies. The radius is what is kept. */
  readonly slump: Slump;
}

const UP = new Vector3(0, 1, 0);
/** In grid widths. */
const ROOM = 0.5;
/** A slice is less wide than this share of its height. */
const FLAT = 0.62;
const SLUMP = {
  slice: { depth: 0.6, breadth: 0.92 },
  die: { depth: 0.92, breadth: 0.96 },
  flake: { depth: 0.24, breadth: 0.82 },
} as const;
/** A die tumbles to the lowest of many places, where a flake sticks almost where it lands. */
const PLACES_TRIED = { die: 24, flake: 3 } as const;
/** A place at the rim counts as this much higher, which gathers them into a mound. */
const MOUND_RISE = 0.2;
/** Edges are soft, so this share of a piece's radius bears weight. */
const FIRM = 0.84;
/** Dice nestle, so the next lies at this share of one's depth. */
const NESTLING = 0.78;
/** A ring of slices stays on a slice of bread. */
const RING = { radius: 0.43, narrowest: 0.21 } as const;

export function isSlice({ gauge, size }: Morsel): boolean {
  return gauge.width < FLAT * size.y && gauge.length > gauge.width / FLAT;
}

/** On its broadest cut face, which for an end is the one toward the food's middle. */
function laidDown(morsel: Morsel, isLayered: boolean, random: Random): Seat {
  const { gauge, size, middle } = morsel;
  const across = inRoom(gauge.across);
  const rest = { position: new Vector3(), fallen: new Quaternion() };
  if (isSlice(morsel)) {
    const laid = new Quaternion().setFromUnitVectors(
      across.dot(middle) > 0 ? across.negate() : across,
      UP,
    );
    const radius = (SLUMP.slice.breadth * Math.sqrt(gauge.length * size.y)) / 2;
    return { ...rest, laid, radius, depth: gauge.width, slump: SLUMP.slice };
  }
  const isTumbled =
    gauge.length < 1.5 * size.y && size.y < 1.5 * gauge.width && random.between(0, 1) < 0.6;
  const laid = isTumbled ? new Quaternion().setFromUnitVectors(across, UP) : new Quaternion();
  const slump = SLUMP[isLayered ? 'flake' : 'die'];
  const radius =
    slump.breadth * Math.sqrt((gauge.length * (isTumbled ? size.y : gauge.width)) / Math.PI);
  return { ...rest, laid, radius, depth: isTumbled ? gauge.width : size.y, slump };
}

function discAt({ radius }: Seat, out: number, bearing: number): Disc {
  return { x: out * Math.sin(bearing), z: out * Math.cos(bearing), radius: FIRM * radius };
}

function drop(seat: Seat, disc: Disc, relief: Relief, random: Random): void {
  const { y, rise } = relief.rest(disc);
  const normal = new Vector3(-rise.x, 1, -rise.y).normalize();
  const thickness = (seat.depth * seat.slump.depth) / normal.y;
  seat.position.set(disc.x, y + thickness / 2, disc.z);
  seat.fallen
    .setFromUnitVectors(UP, normal)
    .multiply(new Quaternion().setFromAxisAngle(UP, random.between(0, 2 * Math.PI)));
  relief.cover(disc, { y: y + thickness * (seat.slump === SLUMP.die ? NESTLING : 1), rise });
}

function heap(seats: readonly Seat[], relief: Relief, tries: number, random: Random): void {
  // The big ones go to the bottom, though not in strict order.
  const ranked = seats.map((seat) => ({ seat, rank: seat.radius * random.between(0.6, 1.4) }));
  for (const { seat } of ranked.toSorted((first, second) => second.rank - first.rank)) {
    const places = Array.from({ length: tries }, () => {
      const out = Math.max(ROOM - FIRM * seat.radius, 0) * Math.sqrt(random.between(0, 1));
      const disc = discAt(seat, out, random.between(0, 2 * Math.PI));
      return { disc, cost: relief.lowest(disc) + MOUND_RISE * (out / ROOM) ** 2 };
    });
    const { disc } = places.reduce((best, each) => (each.cost < best.cost ? each : best));
    drop(seat, disc, relief, random);
  }
}

/** The ends go underneath, and the broadest slice lies over the middle. */
function shingle(seats: readonly Seat[], relief: Relief, random: Random): void {
  const ring = seats.toSorted((first, second) => first.radius - second.radius);
  const last = ring.pop()!;
  ring.forEach((seat, nth) => {
    const out = Math.max(RING.radius - FIRM * seat.radius, RING.narrowest);
    // From side to side and away from the cook, so that they lean toward the cook.
    const bearing =
      ((nth % 2 === 0 ? -1 : 1) * Math.PI * (2 * Math.floor(nth / 2) + 1)) / ring.length;
    drop(seat, discAt(seat, out, bearing), relief, random);
  });
  drop(last, discAt(last, 0, 0), relief, random);
}

/** A seat for each, in the same order, on a relief which they then become part of. */
export function arrange(
  morsels: readonly Morsel[],
  isLayered: boolean,
  relief: Relief,
  seed: number,
): Seat[] {
  const random = randomStream(seed, 'arrangement');
  const seats = morsels.map((morsel) => laidDown(morsel, isLayered, random));
  const isCrowded = sum(seats.map(({ radius }) => radius * radius)) > (FIRM * ROOM) ** 2;
  if (isCrowded && seats.length > 2 && morsels.filter(isSlice).length > 0.7 * seats.length)
    shingle(seats, relief, random);
  else heap(seats, relief, PLACES_TRIED[isLayered ? 'flake' : 'die'], random);
  return seats;
}
