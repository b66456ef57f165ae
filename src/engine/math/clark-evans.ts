import { distanceBetween, type Point } from './geometry.ts';

/** Sorted by x, the search each way can stop where x alone is further than the best so far. */
function nearestDistance(sorted: readonly Point[], index: number): number {
  const point = sorted[index]!;
  let nearest = Infinity;
  for (const way of [-1, 1]) {
    for (
      let other = index + way;
      sorted[other] && Math.abs(sorted[other]!.x - point.x) < nearest;
      other += way
    ) {
      nearest = Math.min(nearest, distanceBetween(point, sorted[other]!));
    }
  }
  return nearest;
}

/**
 * Mean nearest-neighbour distance ÷ 0.5·√(area ÷ n), with no edge correction: 0 for a heap, about 1
 * for random scatter, 2 for a square lattice. Fewer than two points have no neighbours, and give 0.
 */
export function clarkEvansIndex(points: readonly Point[], area: number): number {
  if (points.length < 2) return 0;
  const spanOf = (axis: keyof Point): number =>
    points.reduce((most, point) => Math.max(most, Math.abs(point[axis] - points[0]![axis])), 0);
  // Along the longer side, or points on an upright line would all be searched against each other.
  const lying = spanOf('x') >= spanOf('y') ? points : points.map(({ x, y }) => ({ x: y, y: x }));
  const sorted = lying.toSorted((first, second) => first.x - second.x);
  const total = sorted.reduce((sum, _, index) => sum + nearestDistance(sorted, index), 0);
  return total / points.length / (0.5 * Math.sqrt(area / points.length));
}
