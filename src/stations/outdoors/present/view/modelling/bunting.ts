import { type BufferGeometry, Vector3 } from 'three/webgpu';

import type { Rgb } from '../../../../../engine/math/ramp.ts';
import { arch } from '../../../../../render/easing.ts';
import { BEECH, matte } from '../../../../../render/modelling/finishes.ts';
import { assemble, part, type Triple } from '../../../../../render/modelling/parts.ts';
import { puck, tube } from '../../../../../render/modelling/shapes.ts';
import type { FacetCorner, Facets, Give } from './facets.ts';

export interface Flags {
  readonly colours: readonly Rgb[];
  /** The width of a flag's free end, as a share of its head: 0 for a pennant and 1 for a square. */
  readonly hem: number;
}

const FLAG = { width: 0.42, drop: 0.52, pitch: 0.54 } as const;
const SAG_PER_UNIT = 0.09;
const LIFT: Give = [1.05 * FLAG.drop, 0.8 * FLAG.drop];
const FACING = new Vector3(-0.25, 0.3, 0.92);

/** Flags on a cord that is slung between the tops of poles. Returns the cord and poles. */
export function bunting(facets: Facets, tops: readonly Triple[], flags: Flags): BufferGeometry {
  const spans = tops.slice(1).map((top, span) => {
    const [from, to] = [new Vector3(...tops[span]!), new Vector3(...top)];
    const length = from.distanceTo(to);
    const cord = (share: number): Vector3 =>
      from
        .clone()
        .lerp(to, share)
        .sub(new Vector3(0, SAG_PER_UNIT * length * arch(share), 0));
    const count = Math.floor(length / FLAG.pitch);
    for (let index = 0; index < count; index++) {
      const colour = flags.colours[(index + span) % flags.colours.length]!;
      const head = (side: number): Vector3 =>
        cord((index + 0.5) / count + (side * FLAG.width) / (2 * length));
      const hem = (side: number): FacetCorner => {
        return [head(side * flags.hem).add(new Vector3(0, -FLAG.drop, 0.1)), colour, LIFT];
      };
      facets.add([[head(1), colour], [head(-1), colour], hem(-1), hem(1)], FACING, index * 1.3);
    }
    const path = [0, 0.25, 0.5, 0.75, 1].map((share) => cord(share).toArray());
    return part(tube(path, 0.018, 10), matte([238, 228, 206]));
  });
  const poles = tops.map(([x, y, z]) => part(puck(0.06, y + 0.15, 0.03, 6), BEECH, [x, 0, z]));
  return assemble([...spans, ...poles]);
}
