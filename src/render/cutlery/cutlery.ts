import type { BufferGeometry } from 'three/webgpu';

import { BRASS } from '../modelling/finishes.ts';
import { assemble, part } from '../modelling/parts.ts';
import { ellipsoid } from '../modelling/shapes.ts';
import type { Member } from './design.ts';
import { designOf } from './designs.ts';
import { polish } from './polish.ts';
import { sectionsOf } from './sections.ts';
import { sweep } from './sweep.ts';

const RING_POINTS = { model: 20, silhouette: 4 } as const;
const RIVET_RADII = [0.026, 0.008, 0.026] as const;

function solid(member: Member): BufferGeometry {
  const geometry = part(sweep(member, RING_POINTS.model), member.finish);
  return member.finish.metalness ? polish(geometry) : geometry;
}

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
  const solids = members.map(solid);
  return assemble([...solids, ...rivets.flatMap((x) => rivet(members.at(-1)!, x))]);
}

/** The same outline in a fifth of the triangles and with no finish, to cast shadows with. */
export function cutlerySilhouette(id: string): BufferGeometry {
  return assemble(designOf(id).members.map((member) => sweep(member, RING_POINTS.silhouette)));
}
