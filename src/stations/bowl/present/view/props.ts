// The bowl, the board beside it, the whisk and an emptied shell. Lengths are in slice widths.
import { type BufferGeometry, Vector3 } from 'three/webgpu';

import type { Rgb } from '../../../../engine/math/ramp.ts';
import { lerp } from '../../../../engine/math/scalar.ts';
import { around, band, thrown } from '../../../../render/crockery/pottery.ts';
import {
  BEECH,
  CHROME,
  COBALT,
  glazed,
  matte,
  satin,
  STEEL,
} from '../../../../render/modelling/finishes.ts';
import { assemble, part, type Triple } from '../../../../render/modelling/parts.ts';
import {
  type Corner,
  ellipsoid,
  hoop,
  lathe,
  tray,
  tube,
} from '../../../../render/modelling/shapes.ts';
import { sculpted } from '../../../../render/modelling/vertices.ts';

export const BOWL = { centre: new Vector3(-0.75, 0, 1.15), radius: 1.12, height: 0.72 } as const;
export const BOARD = { centre: new Vector3(-3, 0.1, 1.3), width: 1.9, depth: 1.9 } as const;
export const SHELL = { radius: 0.215, length: 0.27, colour: [214, 158, 116] as Rgb };

const CANE = glazed([222, 178, 112]);
const CREAM = glazed([244, 238, 222]);
const COLLAR: readonly [Corner, Corner] = [
  [1.07, 0.52],
  [BOWL.radius, BOWL.height - 0.04],
];
/** The inside, from the floor's edge up. */
const FLOOR = { radius: 0.5, y: 0.09 } as const;
const INSIDE_RINGS = 10;
const BOSSES = 18;

/** The radius of the inside at a height. */
export function radiusAt(y: number): number {
  const risen = Math.max(0, (y - FLOOR.y) / (BOWL.height - FLOOR.y));
  return lerp(FLOOR.radius, BOWL.radius - 0.05, 1 - (1 - Math.min(risen, 1)) ** 2.4);
}

/** Cane outside and cream within, banded in blue, with a ring of bosses to grip it by. */
export function bowlGeometry(): BufferGeometry {
  const outside: Corner[] = [[0.5, 0], [0.52, 0.05], [0.93, 0.12, 0.36], [1.03, 0.5], ...COLLAR];
  const inside = Array.from({ length: INSIDE_RINGS + 1 }, (_, ring): Corner => {
    const y = lerp(BOWL.height - 0.03, FLOOR.y, Math.sin((ring / INSIDE_RINGS) * (Math.PI / 2)));
    return [radiusAt(y), y];
  });
  const lip: Corner[] = [
    COLLAR[1],
    [BOWL.radius + 0.01, BOWL.height, 0.025],
    [BOWL.radius - 0.05, BOWL.height, 0.025],
  ];
  return assemble([
    thrown(outside, CANE),
    thrown([...lip, ...inside, [0, FLOOR.y]], CREAM),
    band(...COLLAR, [0.3, 0.62], COBALT),
    band(inside[0]!, inside[1]!, [0.25, 0.75], COBALT),
    ...around(BOSSES, () =>
      part(ellipsoid([0.03, 0.1, 0.075], 8), CANE, [0.982, 0.36, 0], [0, 0, -0.4]),
    ),
  ]);
}

export function boardGeometry(): BufferGeometry {
  const { width, depth, centre } = BOARD;
  return part(tray([width + 0.2, centre.y, depth + 0.2], 0.22, 0.03), BEECH, [0, centre.y / 2, 0]);
}

/** With the tip of its wires at the origin, and its handle along +x. */
export function whiskGeometry(): BufferGeometry {
  const side: readonly Triple[] = [
    [1.05, 0.025, 0],
    [0.7, 0.12, 0],
    [0.3, 0.235, 0],
    [0.08, 0.17, 0],
  ];
  const loop: Triple[] = [
    ...side,
    [0, 0, 0],
    ...side.toReversed().map(([x, y]): Triple => [x, -y, 0]),
  ];
  const wires = [0, 1, 2, 3, 4].map((each) =>
    part(tube(loop, 0.0095, 28), CHROME, [0.008 * each, 0, 0], [(each * Math.PI) / 5, 0, 0]),
  );
  const along: Triple = [0, 0, -Math.PI / 2];
  const ferrule = lathe(
    [
      [0, 0],
      [0.06, 0, 0.015],
      [0.06, 0.16],
      [0, 0.16],
    ],
    14,
  );
  const handle = lathe(
    [
      [0.055, 0],
      [0.085, 0.5, 0.25],
      [0.07, 0.75, 0.05],
      [0, 0.76],
    ],
    14,
  );
  return assemble([
    ...wires,
    part(ferrule, STEEL, [1, 0, 0], along),
    part(handle, satin([196, 58, 44]), [1.16, 0, 0], along),
    part(hoop(0.05, 0.009, 14), STEEL, [1.95, 0, 0]),
  ]);
}

/** Half a shell with a broken edge, open toward +y about the origin. */
export function halfShellGeometry(): BufferGeometry {
  const { radius, length, colour } = SHELL;
  const curve = (inset: number): Corner[] =>
    [0, 1, 2, 3, 4, 5, 6].map((ring) => {
      const angle = (ring / 6) * (Math.PI / 2);
      return [(radius - inset) * Math.sin(angle), -(length - inset) * Math.cos(angle)];
    });
  const broken = (profile: readonly Corner[]): BufferGeometry =>
    sculpted(lathe(profile, 22), (point) => {
      const bearing = Math.atan2(point.z, point.x);
      if (point.y > -0.01)
        point.y += 0.02 * Math.sin(11 * bearing + 1.5) + 0.015 * Math.sin(3 * bearing);
    });
  return assemble([
    part(broken(curve(0)), satin(colour)),
    part(broken([[radius, 0], ...curve(0.012).toReversed()]), matte([250, 242, 228])),
  ]);
}
