// What food is kept in on a shelf. Each takes one piece, and sets out copies of it.
import { BoxGeometry, type BufferGeometry, TorusGeometry } from 'three/webgpu';

import type { Rgb } from '../../engine/math/ramp.ts';
import { blend } from '../modelling/blend.ts';
import { CHINA, COBALT, glazed, matte, satin } from '../modelling/finishes.ts';
import { assemble, part, placed, type Triple } from '../modelling/parts.ts';
import { type Corner, lathe } from '../modelling/shapes.ts';
import { warped } from '../modelling/vertices.ts';
import { painted, speck } from './morsels.ts';
import type { ShelfProp } from './shelf-prop.ts';

/** Where a piece lies, and its turns about y and then, if it is tipped toward the cook, x. */
export type Seat = readonly [x: number, y: number, z: number, yaw: number, tip?: number];

const WICKER: readonly Rgb[] = [
  [222, 176, 108],
  [150, 100, 52],
];
const WEAVE = { stakes: 28, rows: 5 } as const;
const DEAL: Rgb = [226, 190, 136];
/** A tray is propped up at the back, as a butcher's is. */
const TRAY_SLOPE = 0.5;

/** Two before, two behind and higher, and one on top. */
export const HEAP: readonly Seat[] = [
  [-0.27, 0.08, 0.11, 0.4, 0.3],
  [0.27, 0.08, 0.11, 2.2],
  [-0.19, 0.22, -0.17, 3.6],
  [0.2, 0.22, -0.17, 5.4, 0.2],
  [0, 0.19, 0.15, -0.4, 0.45],
];

/** Long things, side by side from front to back, each a little higher. */
export const BUNDLE: readonly Seat[] = [
  [0.02, 0.13, 0.21, 0.06],
  [-0.03, 0.21, 0, -0.08],
  [0.02, 0.31, -0.2, 0.1],
];

/** From the back to the front, `pitch` apart. With a `rise`, each lies on the one behind. */
export function rowOf(count: number, pitch: number, rise = 0): Seat[] {
  return Array.from({ length: count }, (_, index): Seat => {
    const [aside, z] = [index % 2 === 0 ? -1 : 1, (index - (count - 1) / 2) * pitch];
    return [rise * aside, rise * index, z, 0.05 * aside];
  });
}

export function copies(piece: BufferGeometry, seats: readonly Seat[]): BufferGeometry {
  return assemble(
    seats.map(([x, y, z, yaw, tip = 0]) =>
      placed(piece.clone().rotateY(yaw), [x, y, z], [tip, 0, 0]),
    ),
  );
}

function ring(radius: number, thickness: number): BufferGeometry {
  return new TorusGeometry(radius, thickness, 5, WEAVE.stakes).rotateX(Math.PI / 2);
}

/** Squares off a round thing, and makes it less deep than it is wide. */
function oblong(shape: BufferGeometry): BufferGeometry {
  return warped(shape, (point) => {
    const round = Math.hypot(point.x, point.z);
    const square = Math.max((point.x ** 6 + point.z ** 6) ** (1 / 6), 1e-6);
    point.x *= round / square;
    point.z *= (0.78 * round) / square;
  });
}

function basket(): BufferGeometry {
  const { stakes, rows } = WEAVE;
  const wall = Array.from({ length: rows }, (_, row): Corner => [0.41 + 0.02 * row, 0.05 * row]);
  const profile: Corner[] = [...wall, [0.45, 0.19], [0.39, 0.06], [0, 0.06]];
  const woven = painted(lathe(profile, stakes), 0.8, (_, index) => {
    const [stake, row] = [Math.floor(index / profile.length), index % profile.length];
    return WICKER[row < rows ? (stake + row) % 2 : 1]!;
  });
  const plait = painted(ring(0.48, 0.032), 0.7, (point) =>
    blend(WICKER[0]!, WICKER[1]!, 0.6 * speck(point)),
  );
  const whole = assemble([woven, plait.translate(0, 0.21, 0)]).scale(1, 1, 0.8);
  // Its back is the higher, so that it shows what it holds.
  return warped(whole, (point) => (point.y *= 1 - 0.9 * point.z));
}

function crate(paint: Rgb): BufferGeometry {
  const slat = (size: Triple, at: Triple, colour: Rgb): BufferGeometry =>
    part(new BoxGeometry(...size), matte(colour), at);
  const end = blend(DEAL, [120, 76, 40], 0.3);
  return assemble([
    slat([0.98, 0.03, 0.72], [0, 0.05, 0], blend(DEAL, [40, 24, 14], 0.6)),
    slat([1.02, 0.075, 0.025], [0, 0.05, 0.37], DEAL),
    slat([1.02, 0.075, 0.025], [0, 0.145, 0.37], paint),
    ...[0.05, 0.17, 0.29, 0.41].map((y) => slat([1.02, 0.095, 0.025], [0, y, -0.37], end)),
    ...[-1, 1].flatMap((side) => [
      ...[0.05, 0.145].map((y) => slat([0.025, 0.075, 0.72], [side * 0.498, y, 0], end)),
      slat([0.05, 0.21, 0.05], [side * 0.46, 0.105, 0.33], end),
      slat([0.05, 0.48, 0.05], [side * 0.46, 0.24, -0.33], end),
    ]),
  ]);
}

function enamelTray(): BufferGeometry {
  const profile: Corner[] = [
    [0.44, -0.02],
    [0.5, 0.055],
    [0.48, 0.055],
    [0.44, 0.012],
    [0.41, 0],
    [0, 0],
  ];
  const rim = part(ring(0.497, 0.014), COBALT, [0, 0.055, 0]);
  return oblong(assemble([part(lathe(profile, WEAVE.stakes), CHINA), rim]));
}

export function inBasket(piece: BufferGeometry, seats = HEAP): ShelfProp {
  return { piece, supply: assemble([basket(), copies(piece, seats)]) };
}

/** One of its slats is painted. */
export function inCrate(piece: BufferGeometry, paint: Rgb, seats = HEAP): ShelfProp {
  return { piece, supply: assemble([crate(paint), copies(piece, seats)]) };
}

export function onTray(piece: BufferGeometry, seats: readonly Seat[]): ShelfProp {
  const laid = assemble([enamelTray(), copies(piece, seats)]);
  const prop = part(new BoxGeometry(0.7, 0.3, 0.05), matte(DEAL), [0, 0.15, -0.27]);
  return { piece, supply: assemble([placed(laid, [0, 0.2, 0], [TRAY_SLOPE, 0, 0]), prop]) };
}

/** With whatever stands on it. */
export function roundBoard(...things: BufferGeometry[]): BufferGeometry {
  const profile: Corner[] = [
    [0.47, 0],
    [0.5, 0.025],
    [0.49, 0.05],
    [0.46, 0.056],
    [0, 0.056],
  ];
  const wood = part(lathe(profile, 24).scale(1, 1, 0.82), satin([140, 88, 52]));
  return assemble([wood, ...things.map((thing) => thing.clone().translate(0, 0.056, 0))]);
}

/** A glazed bowl, whose lip is 0.27 high and 0.42 from its middle. */
export function pudding(glaze: Rgb): BufferGeometry {
  const outside: Corner[] = [
    [0.2, 0],
    [0.21, 0.03],
    [0.33, 0.1],
    [0.4, 0.2],
    [0.43, 0.27],
  ];
  const inside: Corner[] = [
    [0.43, 0.27],
    [0.41, 0.28],
    [0.39, 0.26],
    [0.3, 0.12],
    [0, 0.08],
  ];
  return assemble([part(lathe(outside, 22), glazed(glaze)), part(lathe(inside, 22), CHINA)]);
}
