import type { Triple } from '../../../../render/modelling/parts.ts';
import { designOf } from '../../../../render/cutlery/designs.ts';
import { sectionsOf } from '../../../../render/cutlery/sections.ts';

/** A box along a piece's own axes, in slice widths. */
export interface Box {
  readonly centre: Triple;
  readonly halfSize: Triple;
}

/** Boxes as thin as a blade would slip through each other between two steps of a solver. */
const LEAST_HALF_SIZE = 0.02;

function boxRound(points: readonly Triple[]): Box {
  const span = (axis: 0 | 1 | 2): { middle: number; half: number } => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, half: Math.max((most - least) / 2, LEAST_HALF_SIZE) };
  };
  const [x, y, z] = [span(0), span(1), span(2)];
  return { centre: [x.middle, y.middle, z.middle], halfSize: [x.half, y.half, z.half] };
}

/** The boxes that a piece collides as, end to end from its working part to its handle. */
export function collisionBoxes(id: string): Box[] {
  const { members, joints } = designOf(id);
  const corners = members.flatMap((member) =>
    sectionsOf(member).flatMap(({ x, width, thickness, lift, offset }): Triple[] => [
      [x, lift, offset - width / 2],
      [x, lift + thickness + (member.dish ?? 0), offset + width / 2],
    ]),
  );
  return [-Infinity, ...joints].map((from, index) => {
    const to = joints[index] ?? Infinity;
    const within = corners.filter(([x]) => x >= from && x <= to);
    const [, y, z] = within[0]!;
    const ends = [from, to].filter(Number.isFinite).map((x): Triple => [x, y, z]);
    return boxRound([...within, ...ends]);
  });
}
