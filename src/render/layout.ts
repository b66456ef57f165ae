// Where the day's stations stand along the worktop. It knows no scene.
import { Vector3 } from 'three/webgpu';

import type { Fixtures, Span } from './station-view.ts';

type Lane = keyof Fixtures['extent'];
type Standing = Pick<Fixtures, 'extent' | 'sunk' | 'isBehind'>;

const LANES: readonly Lane[] = ['back', 'front'];

function middleOf({ extent: { back, front } }: Standing): number {
  return (Math.min(back[0], front[0]) + Math.max(back[1], front[1])) / 2;
}

/**
 * How far each is moved from where it would stand alone. Each keeps to its own side of the plate,
 * and goes only as far out as it must to clear the plate and those that are nearer to it. One that
 * stands on its own legs goes outermost, where a table can end.
 */
export function layOut(
  stations: readonly Standing[],
  plate: Span,
  isPlatter: boolean,
  indoors: boolean,
): Vector3[] {
  const inLine = stations.filter(({ isBehind }) => !isBehind);
  // Stations are drawn round a plain plate, and one by itself may have things on both sides of it.
  const edges = {
    left: { back: Infinity, front: isPlatter ? plate[0] : Infinity },
    right: { back: -Infinity, front: isPlatter || inLine.length > 1 ? plate[1] : -Infinity },
  };
  const distance = (station: Standing): number => Math.abs(middleOf(station) - plate[0]);
  const inTurn = inLine.toSorted(
    (first, second) => (first.sunk ?? 0) - (second.sunk ?? 0) || distance(first) - distance(second),
  );
  const offsets = new Map<Standing, Vector3>();
  for (const station of inTurn) {
    const { extent, sunk = 0 } = station;
    const isLeft = middleOf(station) < plate[0];
    const x = isLeft
      ? Math.min(0, ...LANES.map((lane) => edges.left[lane] - extent[lane][1]))
      : Math.max(0, ...LANES.map((lane) => edges.right[lane] - extent[lane][0]));
    for (const lane of LANES) {
      if (isLeft) edges.left[lane] = x + extent[lane][0];
      else edges.right[lane] = x + extent[lane][1];
    }
    offsets.set(station, new Vector3(x, indoors ? sunk : 0, 0));
  }
  return stations.map((station) => offsets.get(station) ?? new Vector3());
}

/** Out of doors, where a table's top is y = 0. */
export const GROUND_Y = -4;
