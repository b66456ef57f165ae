import { type BufferGeometry, type Material, Mesh, Vector3 } from 'three/webgpu';

import { ringPoints } from '../camera/framing.ts';
import { Spring } from '../easing.ts';
import { BAKELITE, BRASS, CHROME } from '../modelling/finishes.ts';
import { assemble, part } from '../modelling/parts.ts';
import { type Corner, ellipsoid, lathe, puck } from '../modelling/shapes.ts';
import { type PickTarget, pickTarget } from '../picking.ts';
import { highlight } from '../shading/highlight.ts';
import type { Frame } from '../stage-types.ts';

/** The middle of the bell that stands behind the plate. */
export const BELL_CENTRE = new Vector3(2.4, 0.27, 0.12);
/** Closer in, so that a close shot of the plate holds it. */
export const NEAR_BELL_CENTRE = new Vector3(2.98, 0.27, 0.58);
const HOVER_SWELL = 0.06;
/** The share of its height that a ring knocks off it. */
const RUNG_DIP = 0.24;
const RECOVERY_RATE_PER_SECOND = 14;

function bellGeometry(): BufferGeometry {
  const base: Corner[] = [
    [0.37, 0],
    [0.38, 0.06, 0.03],
    [0.3, 0.1, 0.03],
    [0.1, 0.11],
    [0.1, 0.2],
  ];
  const dome: Corner[] = [
    [0.3, 0.13],
    [0.335, 0.13, 0.012],
    [0.32, 0.17],
    [0.3, 0.42, 0.25],
    [0, 0.43],
  ];
  return assemble([
    part(lathe(base, 32), BAKELITE),
    part(lathe(dome, 36), BRASS),
    part(puck(0.05, 0.035, 0.015), CHROME, [0, 0.42, 0]),
    part(puck(0.018, 0.12, 0.005, 8), CHROME, [0, 0.42, 0]),
    part(ellipsoid([0.07, 0.032, 0.07], 14), CHROME, [0, 0.55, 0]),
  ]);
}

function bellTarget(centre: Vector3): PickTarget {
  return pickTarget('bell', centre, [0.85, 0.7, 0.85]);
}

/** Ring it to serve. */
export class Bell {
  readonly mesh: Mesh;
  target = bellTarget(BELL_CENTRE);
  private readonly dip = new Spring(RECOVERY_RATE_PER_SECOND);

  constructor(material: Material) {
    this.mesh = new Mesh(bellGeometry(), material);
  }

  /** What a shot must hold to show it. */
  get skirt(): Vector3[] {
    return ringPoints(this.target.anchor, 0.45);
  }

  standAt(centre: Vector3): void {
    this.mesh.position.copy(centre).setY(0);
    this.target = bellTarget(centre);
  }

  update({ hovered, seconds, events }: Frame): void {
    if (events.some(({ kind }) => kind === 'served')) this.dip.follow(RUNG_DIP, Infinity);
    const dip = this.dip.follow(0, seconds);
    const size = 1 + HOVER_SWELL * highlight(this.mesh, hovered === 'bell', seconds);
    this.mesh.scale.set(size * (1 + dip / 4), size * (1 - dip), size * (1 + dip / 4));
  }
}
