// The juicer itself: an enamel stand and dish, a steel strainer, and a porcelain reamer.
import type { BufferGeometry } from 'three/webgpu';

import { smooth } from '../../../../render/easing.ts';
import {
  BEECH,
  BRASS,
  CHINA,
  CHROME,
  glazed,
  IVORY,
  matte,
  RUBBER,
  STEEL,
} from '../../../../render/modelling/finishes.ts';
import { assemble, part, placed } from '../../../../render/modelling/parts.ts';
import { type Corner, hoop, lathe, puck, tray, tube } from '../../../../render/modelling/shapes.ts';
import { sculpted } from '../../../../render/modelling/vertices.ts';
import { CONE, DISH, REST, SPOUT, STAND, TRAY } from './layout.ts';

const ENAMEL = glazed([112, 182, 172]);
const HOLE = matte([58, 52, 48]);
const RIDGES = 8;
/** Each ring of slots in the strainer: its radius, and how many it has. */
const SLOTS = [
  [0.335, 22],
  [0.445, 30],
] as const;
/** The spout is drawn out of the dish within this many radians of its bearing. */
const SPOUT_SPREAD = 0.42;

function stand(): BufferGeometry[] {
  const column: Corner[] = [
    [0.44, 0.05],
    [0.43, 0.13, 0.05],
    [0.17, 0.24, 0.16],
    [0.115, 0.56, 0.1],
    [0.15, 0.9, 0.1],
    [0.3, 1.03],
  ];
  return [
    part(puck(0.41, 0.025, 0.01, 32), RUBBER),
    part(
      lathe(
        [
          [0.46, 0.02],
          [0.465, 0.07, 0.02],
          [0.42, 0.075],
        ],
        40,
      ),
      CHROME,
    ),
    part(lathe(column, 40), ENAMEL),
    part(hoop(0.128, 0.024, 24), BRASS, [0, 0.56, 0]),
  ];
}

/** Its spout points along x. */
function dish(): BufferGeometry[] {
  const { radius, floorY, rimY } = DISH;
  const spouted = (profile: Corner[]): BufferGeometry =>
    sculpted(lathe(profile, 96).rotateY(-Math.PI / 2), (point) => {
      const near = smooth(Math.abs(Math.atan2(point.z, point.x)), SPOUT_SPREAD, 0);
      const high = smooth(point.y, floorY - 0.1, rimY);
      point.x += (SPOUT.reach - radius) * near * high;
      point.y -= (rimY - SPOUT.lipY) * near ** 3 * high;
    });
  const outside: Corner[] = [
    [0.2, floorY - 0.17],
    [0.5, floorY - 0.12, 0.16],
    [radius - 0.012, rimY - 0.1],
    [radius, rimY - 0.03],
  ];
  const inside: Corner[] = [
    [radius, rimY - 0.03],
    [radius + 0.012, rimY, 0.02],
    [radius - 0.035, rimY, 0.02],
    [radius - 0.05, rimY - 0.08],
    [radius - 0.075, floorY - 0.02],
  ];
  const handle = tube(
    [
      [-0.56, rimY - 0.07, 0],
      [-0.76, rimY - 0.03, 0],
      [-0.85, rimY - 0.16, 0],
      [-0.72, rimY - 0.3, 0],
      [-0.44, rimY - 0.27, 0],
    ],
    0.036,
    24,
  );
  return [part(spouted(outside), ENAMEL), part(spouted(inside), IVORY), part(handle, ENAMEL)];
}

function strainer(): BufferGeometry[] {
  const slots = SLOTS.flatMap(([radius, count]) =>
    Array.from({ length: count }, (_, slot) => {
      const hole = puck(0.013, 0.003, 0, 8).scale(3, 1, 1).translate(radius, DISH.floorY, 0);
      return part(hole.rotateY((2 * Math.PI * slot) / count), HOLE);
    }),
  );
  const plate = lathe(
    [
      [0.545, DISH.floorY - 0.01],
      [0.535, DISH.floorY + 0.014, 0.01],
      [0.51, DISH.floorY],
      [0, DISH.floorY],
    ],
    48,
  );
  return [part(plate, STEEL), ...slots];
}

function reamer(): BufferGeometry {
  const profile = Array.from({ length: 13 }, (_, step): Corner => {
    const share = Math.sin((Math.PI / 2) * (step / 12));
    return [CONE.radius * (1 - share ** 2.1) ** 0.8, CONE.height * share];
  });
  const ridged = sculpted(lathe(profile, 8 * RIDGES), (point) => {
    const groove = Math.abs(Math.sin((RIDGES / 2) * Math.atan2(point.x, point.z)));
    const scale = 1.06 - 0.3 * groove;
    point.set(point.x * scale, point.y, point.z * scale);
  });
  return part(ridged, CHINA, [0, DISH.floorY, 0]);
}

function crockery(): BufferGeometry[] {
  const { radius, centre } = REST;
  const saucer: Corner[] = [
    [0.25, 0],
    [0.3, 0.02],
    [radius, 0.1, 0.01],
    [radius - 0.02, 0.115, 0.01],
    [0.27, centre.y, 0.08],
    [0, centre.y],
  ];
  return [
    part(lathe(saucer, 40), IVORY, [centre.x, 0, centre.z]),
    part(hoop(radius - 0.015, 0.012, 40), ENAMEL, [centre.x, 0.108, centre.z]),
  ];
}

export function pressGeometry(): BufferGeometry {
  const press = assemble([...stand(), ...dish(), ...strainer(), reamer()]);
  return assemble([placed(press, STAND.toArray(), [0, -SPOUT.bearing, 0]), ...crockery()]);
}

/** For the timber material. */
export function trayGeometry(): BufferGeometry {
  const { width, depth, centre } = TRAY;
  return part(tray([width + 0.1, centre.y, depth + 0.1], 0.2, 0.025), BEECH, [
    centre.x,
    centre.y / 2,
    centre.z,
  ]);
}
