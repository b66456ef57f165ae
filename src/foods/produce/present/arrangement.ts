// How pieces lie once they have left the knife: slices in a ring, each on the last, and dice in a heap.
import { Quaternion, Vector3 } from 'three/webgpu';

import { type Random, randomStream } from '../../../engine/math/random.ts';
import { clamp, sum } from '../../../engine/math/scalar.ts';
import { inRoom, type Morsel } from './morsels.ts';

export interface Seat {
  /** Of the morsel's middle. */
  readonly position: Vector3;
  /** It is first laid on a side, then flipped if it is, and then tipped and turned as it falls. */
  readonly laid: Quaternion;
  readonly fallen: Quaternion;
  /** Of its footprint, and from its top to its bottom as it is laid. */
  readonly radius: number;
  readonly depth: number;
}

const UP = new Vector3(0, 1, 0);
const ALONG = new Vector3(1, 0, 0);
/** In grid widths. */
const ROOM = 0.45;
/** A slice is less wide than this share of its height. */
const FLAT = 0.62;
/** The share of a layer that its pieces cover, and the share of its radius that the next layer has. */
const PACKING = 0.8;
const NARROWING = 0.72;
/** A layer sinks into the one below, to this share of that one's depth. */
const NESTLING = 0.8;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const STEEPEST_SHINGLE = 0.5;

const about = (axis: Vector3, angle: number): Quaternion =>
  new Quaternion().setFromAxisAngle(axis, angle);

export function isSlice({ gauge, size }: Morsel): boolean {
  return gauge.width < FLAT * size.y && gauge.length > gauge.width / FLAT;
}

/** On its broadest cut face, which for an end is the one toward the food's middle. */
function laidDown(morsel: Morsel, random: Random): Seat {
  const { gauge, size, middle } = morsel;
  const across = inRoom(gauge.across);
  const rest = { position: new Vector3(), fallen: new Quaternion() };
  if (isSlice(morsel)) {
    const laid = new Quaternion().setFromUnitVectors(
      across.dot(middle) > 0 ? across.negate() : across,
      UP,
    );
    return { ...rest, laid, radius: Math.sqrt(gauge.length * size.y) / 2, depth: gauge.width };
  }
  const isTumbled =
    gauge.length < 1.5 * size.y && size.y < 1.5 * gauge.width && random.between(0, 1) < 0.6;
  const laid = isTumbled ? new Quaternion().setFromUnitVectors(across, UP) : new Quaternion();
  const radius = Math.sqrt((gauge.length * (isTumbled ? size.y : gauge.width)) / Math.PI);
  return { ...rest, laid, radius, depth: isTumbled ? gauge.width : size.y };
}

const footprint = ({ radius }: Seat): number => (radius * radius) / PACKING;

function heap(seats: readonly Seat[], random: Random): void {
  let [floor, top, covered, room] = [0, 0, 0, ROOM];
  seats.forEach((seat, nth) => {
    if (covered > 0 && Math.sqrt(covered + footprint(seat)) > room)
      [floor, covered, room] = [floor + NESTLING * (top - floor), 0, room * NARROWING];
    const out = covered === 0 ? 0 : Math.sqrt(covered + footprint(seat) / 2);
    covered += footprint(seat);
    const tip = random.between(0, floor > 0 ? 0.5 : 0.16);
    const height = floor + seat.depth / 2 + 0.6 * seat.radius * Math.sin(tip);
    top = Math.max(top, floor + 0.9 * seat.depth);
    seat.position.setFromCylindricalCoords(out, nth * GOLDEN_ANGLE, height);
    seat.fallen.copy(about(UP, random.between(0, 2 * Math.PI))).multiply(about(ALONG, tip));
  });
}

function shingle(seats: readonly Seat[], random: Random): void {
  const broadest = Math.max(...seats.map(({ radius }) => radius));
  const out = Math.max(ROOM - broadest, ROOM / 2.2);
  // Where the ring leaves a hole, the last one fills it.
  const ring = out > 1.5 * broadest ? seats.slice(0, -1) : seats;
  for (const { position, depth } of seats) position.set(0, depth / 2, 0);
  const step = (2 * Math.PI) / ring.length;
  ring.forEach(({ position, fallen, radius, depth }, nth) => {
    const tip = Math.asin(clamp(depth / (2 * out * Math.sin(step / 2)), 0, STEEPEST_SHINGLE));
    position.setFromCylindricalCoords(out, nth * step, depth / 2 + 0.85 * radius * Math.sin(tip));
    fallen
      .copy(about(UP, nth * step))
      .multiply(about(new Vector3(0, 0, 1), tip))
      .multiply(about(UP, random.between(0, 2 * Math.PI)));
  });
}

/** A seat for each, in the same order. */
export function arrange(morsels: readonly Morsel[], seed: number): Seat[] {
  const random = randomStream(seed, 'arrangement');
  const seats = morsels.map((morsel) => laidDown(morsel, random));
  const isCrowded = sum(seats.map(footprint)) > ROOM * ROOM;
  if (isCrowded && seats.length > 2 && morsels.filter(isSlice).length > 0.7 * seats.length) {
    shingle(seats, random);
    return seats;
  }
  // The big ones go to the bottom, though not in strict order.
  const ranked = seats.map((seat) => ({ seat, rank: seat.radius * random.between(0.6, 1.4) }));
  heap(
    ranked.toSorted((first, second) => second.rank - first.rank).map(({ seat }) => seat),
    random,
  );
  return seats;
}
