import type { BufferGeometry } from 'three/webgpu';

import { BAKELITE, CHROME } from '../../../../../render/modelling/finishes.ts';
import { assemble, part, type Triple } from '../../../../../render/modelling/parts.ts';
import { hoop, ellipsoid, tube } from '../../../../../render/modelling/shapes.ts';

const UPRIGHTS = 44;
const HOOP_HEIGHTS = [0.45, 0.57, 0.69, 0.81, 0.93];
const TOP = 1.05;
const WIRE = 0.008;
/** Its handle points back and to the left, clear of the vessel's. */
const HANDLE_BEARING = 2.5;

/** A wire chip basket, for a vessel whose rim has a radius and a height of 1. */
export function basketGeometry(): BufferGeometry {
  const radiusAt = (y: number): number => 0.86 + 0.08 * y;
  const uprights = Array.from({ length: UPRIGHTS }, (_, index) => {
    const ends = [0.35, TOP].map((y): Triple => [radiusAt(y), y, 0]);
    return tube(ends, WIRE, 1).rotateY((2 * Math.PI * index) / UPRIGHTS);
  });
  const hoops = HOOP_HEIGHTS.map((y) => hoop(radiusAt(y), WIRE, 32).translate(0, y, 0));
  const rim = hoop(radiusAt(TOP), 0.022).translate(0, TOP, 0);
  const stays = [-1, 1].map((side) => {
    const stay: Triple[] = [
      [0.93, TOP, 0.14 * side],
      [1.15, TOP + 0.14, 0.08 * side],
      [1.5, TOP + 0.22, 0.03 * side],
    ];
    return tube(stay, 0.018, 6);
  });
  const grip = part(
    ellipsoid([0.34, 0.06, 0.08], 12),
    BAKELITE,
    [1.72, TOP + 0.27, 0],
    [0, 0, 0.2],
  );
  const wires = [...uprights, ...hoops, rim, ...stays].map((wire) => part(wire, CHROME));
  return assemble([...wires, grip]).rotateY(HANDLE_BEARING);
}
