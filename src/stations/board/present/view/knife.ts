// The chef's knife. It hovers with its point at the hand, lies along the line, saws, and drops through.
import { type BufferGeometry, Euler, type Material, Mesh, Quaternion, Vector3 } from 'three/webgpu';

import type { Point } from '../../../../engine/math/geometry.ts';
import { lerp } from '../../../../engine/math/scalar.ts';
import { since, smooth } from '../../../../render/easing.ts';
import { BRASS, type Finish, satin } from '../../../../render/modelling/finishes.ts';
import { assemble, FACING_COOK, part } from '../../../../render/modelling/parts.ts';
import { reshape } from '../../../../render/modelling/reshape.ts';
import { type Corner, puck, roundedBox, slab } from '../../../../render/modelling/shapes.ts';
import { warped } from '../../../../render/modelling/vertices.ts';
import type { Pose } from '../../../../render/pose.ts';
import { SHORTEST_STROKE } from '../../rules/parting.ts';
import type { BoardState, Segment } from '../../rules/state.ts';
import { type Bearings, BOARD, placeOf } from './layout.ts';
import { sharpKnifeGeometry } from './sharp-knife.ts';

/** In slice widths. The edge is on y = 0, with the point toward -x. */
const BLADE = { length: 1.4, height: 0.3, spine: 0.024 } as const;
const HANDLE_LENGTH = 0.72;
const BRUSHED: Finish = { colour: [214, 218, 224], roughness: 0.36, metalness: 0.62 };
const HONED: Finish = { colour: [246, 248, 250], roughness: 0.3, metalness: 0.35 };
/** How far the blade slides for each length that the hand goes. */
const SLIDING = 0.5;
/** After a cut it drops, stays down, and is then lifted. */
const DROP_TICKS = 9;
const RATE_PER_SECOND = 30;
const LAID_DOWN: Pose = {
  position: new Vector3(0.56, BOARD.height + 0.035, 1.36),
  turn: new Quaternion().setFromEuler(new Euler(-Math.PI / 2, -Math.PI / 2 + 0.05, 0, 'YZX')),
};

export function knifeGeometry(): BufferGeometry {
  const { length, height, spine } = BLADE;
  const half = length / 2;
  const blade = (rise: number, back: number): Corner[] => [
    [half, rise, 0.012],
    [half, height - back, 0.01],
    [-0.25, height - back, 0.5],
    [-half + 2 * rise, 0.17 + rise / 3],
    [-0.3, rise, 0.55],
  ];
  // It is ground from the spine down to nothing.
  const ground = (shape: BufferGeometry): BufferGeometry =>
    warped(shape, (point) => void (point.z *= lerp(0.2, 1, point.y / height)));
  const grip: Corner[] = [
    [0, 0.01, 0.02],
    [0.5, 0.012, 0.2],
    [HANDLE_LENGTH - 0.04, -0.04, 0.06],
    [HANDLE_LENGTH, 0.135, 0.07],
    [0.3, 0.15, 0.2],
    [0, 0.135, 0.02],
  ];
  const rivets = [0.14, 0.34, 0.54].flatMap((x) =>
    [-1, 1].map((side) =>
      part(
        puck(0.02, 0.053, 0.004, 10),
        BRASS,
        [half + 0.06 + x, 0.24, 0],
        [side * FACING_COOK[0], 0, 0],
      ),
    ),
  );
  return assemble([
    part(ground(slab(blade(0, 0.02), 0.8 * spine, 0.002)), HONED),
    part(ground(slab(blade(0.035, 0), spine, 0.003)), BRUSHED),
    part(roundedBox([0.09, 0.15, 0.085], 0.03), BRUSHED, [half + 0.025, 0.232, 0]),
    part(slab(grip, 0.1, 0.012), satin([74, 46, 34]), [half + 0.06, 0.162, 0]),
    ...rivets,
  ]);
}

/** The handle is at whichever end is nearer the cook's right hand. */
function alongLine(segment: Segment, hand: Point, height: number, bearings: Bearings): Pose {
  const [from, to] = segment.map((point) => placeOf(point, bearings, height)) as [Vector3, Vector3];
  const way = to.clone().sub(from).normalize();
  if (way.z + 0.5 * way.x < 0) way.negate();
  const middle = from.lerp(to, 0.5);
  const slid = placeOf(hand, bearings, height).sub(middle).dot(way) * SLIDING;
  return {
    position: middle.addScaledVector(way, slid),
    turn: new Quaternion().setFromEuler(new Euler(0, Math.atan2(-way.z, way.x), 0)),
  };
}

function hovering(hand: Point, height: number, bearings: Bearings): Pose {
  const turn = new Quaternion().setFromEuler(new Euler(0.12, -0.62, 0.32, 'YZX'));
  const point = new Vector3(-BLADE.length / 2, 0.17, 0).applyQuaternion(turn);
  return { position: placeOf(hand, bearings, height).sub(point), turn };
}

export interface Handling extends Bearings {
  /** In the food's grid coordinates, or null while there is nothing to cut. */
  readonly hand: Point | null;
  /** The height of the plane that the hand moves on. */
  readonly level: number;
  /** How far the blade has sunk into the food, 0..1. */
  readonly sunk: number;
}

export class Knife {
  readonly mesh: Mesh;

  constructor(material: Material) {
    this.mesh = new Mesh(undefined, material);
  }

  dress(isSharp: boolean): void {
    reshape(this.mesh, isSharp ? sharpKnifeGeometry() : knifeGeometry());
  }

  update(board: BoardState, handling: Handling, tick: number, seconds: number): void {
    const { position, turn } = this.poseFor(board, handling, tick);
    const share = 1 - Math.exp(-RATE_PER_SECOND * seconds);
    this.mesh.position.lerp(position, share);
    this.mesh.quaternion.slerp(turn, share);
  }

  private poseFor({ stroke, show: { cut } }: BoardState, handling: Handling, tick: number): Pose {
    const { hand, height, level, sunk } = handling;
    const isDown = cut && (stroke?.stage === 'through' || since(cut.tick, tick) < DROP_TICKS);
    if (isDown) return alongLine(cut.segment, hand ?? cut.segment[0], 0, handling);
    if (!hand) return LAID_DOWN;
    if (!stroke) return hovering(hand, level, handling);
    const [from, to] = stroke.segment;
    const hasLine = Math.hypot(to.x - from.x, to.y - from.y) >= SHORTEST_STROKE;
    const edge = height * (0.96 - 0.86 * smooth(sunk, -0.3, 1.2));
    return hasLine
      ? alongLine(stroke.segment, hand, edge, handling)
      : hovering(hand, level, handling);
  }
}
