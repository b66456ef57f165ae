import { type BufferGeometry, type Material, Mesh, PlaneGeometry } from 'three/webgpu';

import type { Rgb } from '../../../../engine/math/ramp.ts';
import { BRASS, matte } from '../../../../render/modelling/finishes.ts';
import { withPoses } from '../../../../render/modelling/morph.ts';
import { assemble, FACING_COOK, part } from '../../../../render/modelling/parts.ts';
import { ellipsoid, puck } from '../../../../render/modelling/shapes.ts';
import { sculpted } from '../../../../render/modelling/vertices.ts';
import { WALL_Z } from '../../../../render/room/dimensions.ts';

const TOWEL = { width: 0.85, drop: 1.45, hookY: 2.05, offWall: 0.14 } as const;
/** Far enough apart that a shot of the wall has one or two, and clear of a toaster's socket. The door is to the left of them all. */
const HOOK_XS = [-17.6, -12.6, -6.6, -1.2, 3.1, 8.6];
const LINEN: Rgb = [248, 242, 226];
const RED: Rgb = [204, 62, 52];
/** From the hook down, each as far as a share of the drop. */
const BANDS: readonly (readonly [to: number, colour: Rgb, rows: number])[] = [
  [0.68, LINEN, 6],
  [0.72, RED, 1],
  [0.76, LINEN, 1],
  [0.86, RED, 1],
  [1, LINEN, 2],
];
/** How far the hem swings in a full gust. */
const SWING_RADIANS = 1.25;
const FLAPS_RADIANS_PER_SECOND = 9;

/** It hangs from one point, in folds. `ripple` is the phase of a wave that runs down it, if it has one. */
function towel(x: number, swing: number, ripple: number | null): BufferGeometry[] {
  const bands = BANDS.map(([to, colour, rows], index) => {
    const from = BANDS[index - 1]?.[0] ?? 0;
    const cloth = new PlaneGeometry(1, to - from, 10, rows).translate(0, -(from + to) / 2, 0);
    sculpted(cloth, (point) => {
      const down = Math.max(-point.y, 0);
      const spread = 0.08 + Math.sqrt(down);
      const wave = ripple === null ? 0 : down * Math.sin(7 * down + ripple + x);
      const across = point.x * TOWEL.width * spread + 0.09 * wave;
      const length = down * (TOWEL.drop - 0.25 * Math.abs(point.x));
      const angle = swing * (0.35 + 0.65 * down);
      point.set(
        across * Math.cos(angle) + length * Math.sin(angle),
        across * Math.sin(angle) - length * Math.cos(angle),
        0.05 * spread * Math.cos(15 * point.x) + 0.07 * wave + 0.15 * swing * down,
      );
    });
    return part(cloth, matte(colour), [x, TOWEL.hookY, WALL_Z + TOWEL.offWall]);
  });
  return [
    ...bands,
    part(puck(0.025, 0.2, 0, 6), BRASS, [x, TOWEL.hookY, WALL_Z], FACING_COOK),
    part(ellipsoid([0.06, 0.06, 0.04], 8), BRASS, [x, TOWEL.hookY, WALL_Z + 0.22]),
  ];
}

/** Tea towels on hooks along the wall, which lift as a gust comes in at the door. */
export class Towels {
  readonly mesh: Mesh;

  constructor(prop: Material) {
    const all = (swing: number, ripple: number | null): BufferGeometry =>
      assemble(HOOK_XS.flatMap((x) => towel(x, swing, ripple)));
    const poses = [all(SWING_RADIANS, null), all(0, 0), all(0, Math.PI / 2)];
    this.mesh = new Mesh(withPoses(all(0, null), ...poses), prop);
  }

  /** `clock` is in seconds. */
  blow(gust: number, clock: number): void {
    const phase = FLAPS_RADIANS_PER_SECOND * clock;
    const flap = 2 * gust;
    // A light air hardly moves them, so that a strong one stands out.
    const lift = Math.min(2.4 * gust * gust, 1);
    this.mesh.morphTargetInfluences = [lift, flap * Math.cos(phase), -flap * Math.sin(phase)];
  }
}
