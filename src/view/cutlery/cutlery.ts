import type { BufferGeometry } from 'three/webgpu';

import { BRASS } from '../modelling/finishes.ts';
import { assemble, part } from '../modelling/parts.ts';
import { ellipsoid } from '../modelling/shapes.ts';
import type { Member } from './design.ts';
import { designOf } from './designs.ts';
import { sectionsOf } from './sections.ts';
import { sweep } from './sweep.ts';

const RIVET_RADII = [0.026, 0.008, 0.026] as const;

/** The two domed heads of a rivet through a handle. */
function rivet(handle: Member, x: number): BufferGeometry[] {
  const { lift, thickness, offset } = sectionsOf(handle).find((section) => section.x >= x)!;
  const heights = [lift, lift + thickness];
  return heights.map((y) => part(ellipsoid(RIVET_RADII, 10), BRASS, [x, y, offset]));
}

/**
 * A new model of a piece, for the prop material. It lies flat with its handle toward +x, its
 * cutting edge toward +z, and the middle of its working part's underside at the origin.
 */
export function cutleryGeometry(id: string): BufferGeometry {
  const { members, rivets = [] } = designOf(id);
  const solids = members.map((member) => part(sweep(member), member.finish));
  return assemble([...solids, ...rivets.flatMap((x) => rivet(members.at(-1)!, x))]);
}
