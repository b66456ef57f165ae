import type { BufferGeometry } from 'three/webgpu';

import { RAKE_HALF_WIDTH } from '../../../state.ts';
import { toolGeometry } from '../../../../../render/cutlery/utensils.ts';
import {
  BAKELITE,
  BEECH,
  BRASS,
  CHROME,
  type Finish,
  glazed,
  IVORY,
  matte,
  satin,
} from '../../../../../render/modelling/finishes.ts';
import {
  ALONG_X,
  assemble,
  part,
  placed,
  type Triple,
} from '../../../../../render/modelling/parts.ts';
import {
  type Corner,
  ellipsoid,
  hoop,
  lathe,
  puck,
  roundedBox,
  tray,
  tube,
} from '../../../../../render/modelling/shapes.ts';
import { GRATE_WIDTH } from '../layout.ts';

// Each tool has the middle of its head at the origin, and its handle along +x.

const IRON: Finish = { colour: [150, 148, 150], roughness: 0.35, metalness: 0.6 };
const RAKE_TINES = 10;
const RAKE_WIDTH = 2 * RAKE_HALF_WIDTH * GRATE_WIDTH;
const FAN = { radius: 0.56, ribs: 22 } as const;
/** How far apart the jaws of the tongs are at rest. */
export const JAW_GAP = 0.5;
export const NOZZLE: Triple = [0.4, 1.3, 0];

/** A steel shaft from the head, ending in a turned wooden grip with a ring to hang it by. */
function haft(length: number): BufferGeometry[] {
  const grip: Corner[] = [
    [0.05, 0],
    [0.085, 0.5, 0.3],
    [0.07, 0.92, 0.06],
    [0, 0.93],
  ];
  return [
    part(puck(0.026, length, 0.01, 8), IRON, [0, 0, 0], ALONG_X),
    part(puck(0.058, 0.1, 0.015, 12), BRASS, [length - 0.06, 0, 0], ALONG_X),
    part(lathe(grip, 12), BEECH, [length, 0, 0], ALONG_X),
    part(hoop(0.08, 0.014, 14), CHROME, [length + 0.98, 0, 0]),
  ];
}

export function tongsGeometry(): BufferGeometry {
  return toolGeometry('tongs').scale(1.45, 1.1, 1);
}

export function rakeGeometry(): BufferGeometry {
  const tines = Array.from({ length: RAKE_TINES }, (_, tine) => {
    const z = (tine / (RAKE_TINES - 1) - 0.5) * (RAKE_WIDTH - 0.1);
    const path: Triple[] = [
      [0, 0, z],
      [-0.16, -0.03, z],
      [-0.26, -0.2, z],
    ];
    return part(tube(path, 0.024, 5), IRON);
  });
  return assemble([part(tray([0.1, 0.06, RAKE_WIDTH], 0.04, 0.02), IRON), ...tines, ...haft(1.7)]);
}

export function forkGeometry(): BufferGeometry {
  const prongs = [-1, 1].map((side) => {
    const path: Triple[] = [
      [0.02, 0, 0],
      [-0.1, 0, side * 0.07],
      [-0.3, 0, side * 0.08],
      [-0.55, 0.02, side * 0.07],
    ];
    return part(tube(path, 0.018, 8), CHROME);
  });
  return assemble([...prongs, ...haft(1.3)]);
}

/** A round fan of palm leaf, whose ribs spread from the top of its handle. */
export function fanGeometry(): BufferGeometry {
  const { radius, ribs } = FAN;
  const leaves = Array.from({ length: ribs }, (_, rib) => {
    const angle = ((rib + 0.5) / ribs - 0.5) * Math.PI * 0.92;
    const half = radius * Math.cos(angle);
    const leaf = ellipsoid([half, 0.02, 0.06 * half + 0.02], 8).translate(-half, 0, 0);
    const straw = satin(rib % 2 ? [226, 190, 118] : [240, 212, 148]);
    return part(leaf, straw, [radius, 0.02, 0], [0, angle, 0]);
  });
  return assemble([
    part(puck(radius, 0.024, 0.01, 28), matte([206, 166, 96])),
    ...leaves,
    part(hoop(radius, 0.03, 28), satin([178, 52, 38]), [0, 0.025, 0]),
    part(puck(0.045, 0.95, 0.02, 10), satin([150, 98, 52]), [radius - 0.25, 0.045, 0], ALONG_X),
  ]);
}

/** A spray bottle that stands on y = 0 and points along +x. */
export function sprayGeometry(): BufferGeometry {
  const flask: Corner[] = [
    [0.26, 0],
    [0.32, 0.03, 0.03],
    [0.3, 0.62, 0.16],
    [0.1, 0.92, 0.1],
    [0.1, 1.1],
  ];
  const label: Corner[] = [
    [0.32, 0.16],
    [0.312, 0.42],
  ];
  const [, nozzleY] = NOZZLE;
  const trigger = roundedBox([0.06, 0.34, 0.09], 0.025);
  return assemble([
    part(lathe(flask), glazed([92, 172, 222])),
    part(lathe(label), IVORY),
    part(puck(0.125, 0.16, 0.02, 14), IVORY, [0, 1.04, 0]),
    part(roundedBox([0.54, 0.2, 0.19], 0.08, 0.04), IVORY, [0.04, nozzleY, 0]),
    part(puck(0.07, 0.11, 0.02, 10), glazed([226, 72, 48]), [0.3, nozzleY, 0], ALONG_X),
    placed(part(trigger, BAKELITE), [0.26, 1.08, 0], [0, 0, 0.35]),
  ]);
}
