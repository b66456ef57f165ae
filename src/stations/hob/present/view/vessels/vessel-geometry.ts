import { type BufferGeometry, Vector3 } from 'three/webgpu';

import { lerp } from '../../../../../engine/math/scalar.ts';
import { CHROME, type Finish, STEEL } from '../../../../../render/modelling/finishes.ts';
import {
  ALONG_X,
  assemble,
  LAID_FLAT,
  part,
  placed,
  type Triple,
} from '../../../../../render/modelling/parts.ts';
import {
  type Corner,
  ellipsoid,
  hoop,
  lathe,
  slab,
  tube,
} from '../../../../../render/modelling/shapes.ts';
import { FLOOR_Y, heightAt, type VesselShape } from './vessel-shapes.ts';

/** A handle points left and toward the cook, by this turn about y from +x. */
export const HANDLE_BEARING = Math.PI + 0.8;
const HANDLE_RISE_RADIANS = 0.24;
const HANDLE_MIDDLE = 0.8;
const WALL_THICKNESS = 0.035;
const WALL_STEPS = 10;
const SEGMENTS = 56;
/** With a wall lower than this a vessel is a grid of bars. */
const LOWEST_WALL = 0.1;

/** The outside of the wall from its foot to the rim, `proud` of the metal. */
export function outerProfile(shape: VesselShape, proud = 0): Corner[] {
  return innerProfile(shape).map(([radius, y], step) => [
    radius + WALL_THICKNESS + proud,
    y - FLOOR_Y * (1 - step / WALL_STEPS),
  ]);
}

function innerProfile(shape: VesselShape): Corner[] {
  return Array.from({ length: WALL_STEPS + 1 }, (_, step) => {
    const radius = lerp(shape.floor, shape.rim, step / WALL_STEPS);
    return [radius, heightAt(shape, radius)];
  });
}

/** A flat handle along x that ends in a ring to hang it by. */
function flatHandle(length: number, thickness: number, finish: Finish): BufferGeometry[] {
  const outline: Corner[] = [
    [-0.03, -0.24, 0.02],
    [0.25, -0.075, 0.2],
    [length, -0.125, 0.04],
    [length - 0.02, 0],
    [length, 0.125, 0.04],
    [0.25, 0.075, 0.2],
    [-0.03, 0.24, 0.02],
  ];
  return [
    part(slab(outline, thickness, thickness * 0.3), finish, [0, 0, 0], LAID_FLAT),
    part(ellipsoid([0.46 * length, 0.5 * thickness + 0.03, 0.07]), finish, [0.53 * length, 0, 0]),
    part(hoop(0.095, thickness * 0.3 + 0.02, 18), finish, [length + 0.05, 0, 0]),
  ];
}

const HANDLES: Readonly<Record<VesselShape['handle'], (finish: Finish) => BufferGeometry[]>> = {
  cast: (finish) => flatHandle(0.95, 0.085, finish),
  strap: (finish) => flatHandle(1.35, 0.04, finish),
  grip: (finish) => {
    const grip: Corner[] = [
      [0.08, 0.3],
      [0.125, 1.1, 0.3],
      [0.11, 1.35, 0.07],
      [0, 1.36],
    ];
    const socket: Corner[] = [
      [0.11, 0],
      [0.07, 0.12, 0.05],
      [0.09, 0.36],
    ];
    return [
      part(lathe(grip, 14), finish, [0, 0, 0], ALONG_X),
      part(lathe(socket, 14), STEEL, [0, 0, 0], ALONG_X),
      part(hoop(0.08, 0.014, 16), CHROME, [1.41, 0, 0]),
    ];
  },
  wire: (finish) => {
    const side: Triple[] = [
      [-0.02, 0, 0.22],
      [0.35, 0, 0.09],
      [1, 0, 0.14],
    ];
    const back = side.map(([x, y, z]): Triple => [x, y, -z]).toReversed();
    return [part(tube([...side, [1.15, 0, 0], ...back], 0.026, 32), finish)];
  },
};

/** Paints on the upright streaks of spun metal, which the room's plain reflection cannot give. */
function spun(wall: BufferGeometry, { metalness = 0 }: Finish): BufferGeometry {
  const [position, paint] = [wall.getAttribute('position'), wall.getAttribute('paint')];
  for (let index = 0; index < paint.count; index++) {
    if (position.getY(index) <= FLOOR_Y + 0.001) continue;
    const bearing = Math.atan2(position.getX(index), position.getZ(index));
    const streaks = Math.cos(bearing + 0.5) ** 24 * 1.6 + Math.cos(bearing - 0.8) ** 60 * 0.7;
    const gain = lerp(1, 0.35 + streaks, metalness);
    paint.setXYZ(
      index,
      paint.getX(index) * gain,
      paint.getY(index) * gain,
      paint.getZ(index) * gain,
    );
  }
  return wall;
}

function bowl(shape: VesselShape): BufferGeometry[] {
  const { rim, height, inside, outside } = shape;
  const rivetY = height - 0.1;
  const rivets = [-0.13, 0.13].map((turn) => {
    const rivet = ellipsoid([0.035, 0.04, 0.04], 8).translate(rim - 0.03, rivetY, 0);
    return part(rivet, STEEL, [0, 0, 0], [0, HANDLE_BEARING + turn, 0]);
  });
  const isCast = shape.handle === 'cast';
  const lip = shape.lip ?? (isCast ? inside : { ...STEEL, roughness: 0.3 });
  const helper = hoop(0.26, 0.045, 20)
    .scale(0.8, 1, 1.2)
    .translate(-rim - 0.08, height - 0.04, 0);
  const innerWall = innerProfile(shape).toReversed();
  return [
    spun(part(lathe([[0, 0], ...outerProfile(shape)], SEGMENTS), outside), outside),
    spun(part(lathe([...innerWall, [0.5, FLOOR_Y], [0, FLOOR_Y]], SEGMENTS), inside), inside),
    part(hoop(rim + WALL_THICKNESS / 2, isCast || shape.lip ? 0.042 : 0.026), lip, [0, height, 0]),
    ...(isCast ? [part(helper, inside, [0, 0, 0], [0, HANDLE_BEARING, 0])] : rivets),
  ];
}

function grid({ rim, inside }: VesselShape): BufferGeometry[] {
  const rings = [1, 0.72, 0.45, 0.18].map((share) => hoop(rim * share, 0.04, 40));
  const spokes = [0, 1, 2, 3].map((spoke) => {
    const ends = [-rim, rim].map((x): Triple => [x, 0, 0]);
    return tube(ends, 0.035, 1).rotateY((Math.PI * spoke) / 4);
  });
  return [...rings, ...spokes].map((bar) => part(bar, inside, [0, FLOOR_Y / 2, 0]));
}

export function hasFloor({ height }: VesselShape): boolean {
  return height >= LOWEST_WALL;
}

export function bowlGeometry(shape: VesselShape): BufferGeometry {
  return assemble(hasFloor(shape) ? bowl(shape) : grid(shape));
}

export function handleGeometry(shape: VesselShape): BufferGeometry {
  const handle = assemble(HANDLES[shape.handle](shape.handleFinish));
  placed(handle, [shape.rim + 0.04, shape.height - 0.05, 0], [0, 0, HANDLE_RISE_RADIANS]);
  return handle.rotateY(HANDLE_BEARING);
}

/** Where a hand would take it, in the vessel's axes. */
export function gripPoint({ rim, height }: VesselShape): Vector3 {
  const grip = new Vector3(rim + HANDLE_MIDDLE, height + HANDLE_MIDDLE * HANDLE_RISE_RADIANS, 0);
  return grip.applyAxisAngle(new Vector3(0, 1, 0), HANDLE_BEARING);
}
