import { type BufferGeometry, Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import type { Rgb } from '../../../../../engine/math/ramp.ts';
import { OUTDOOR_TICKS, type OutdoorsState } from '../../../state.ts';
import { since, smooth } from '../../../../../render/easing.ts';
import { BEECH, BRASS, matte } from '../../../../../render/modelling/finishes.ts';
import { withPoses } from '../../../../../render/modelling/morph.ts';
import { assemble, part, placed } from '../../../../../render/modelling/parts.ts';
import { ellipsoid, puck, roundedBox } from '../../../../../render/modelling/shapes.ts';
import { type PickTarget, pickTarget } from '../../../../../render/picking.ts';
import { highlight } from '../../../../../render/shading/highlight.ts';
import type { Frame } from '../../../../../render/stage-types.ts';
import type { Feature } from '../feature.ts';
import type { Hearth } from '../layout.ts';

const POLE_RADIUS = 0.05;
const STRIPE_HEIGHT = 0.19;
const MOST_STRIPES = 14;
/** The bare length of a pole above the canvas. */
const POLE_HEAD = 0.16;
/** Folded, the poles stand at this share of their distance from the first. */
const FOLDED_SHARE = 0.17;
/** How far the pleat between two poles stands out: slack when it is open, and deep when folded. */
const PLEAT = { open: 0.07, folded: 0.32 } as const;

function canvas(from: Vector3, to: Vector3, height: number, dyes: readonly Rgb[]): BufferGeometry {
  const count = Math.min(Math.floor((height - POLE_HEAD) / STRIPE_HEIGHT), MOST_STRIPES);
  const stripes = Array.from({ length: count }, (_, stripe) => {
    const cloth = roundedBox([from.distanceTo(to), STRIPE_HEIGHT + 0.004, 0.02], 0.003);
    const y = height - POLE_HEAD - (stripe + 0.5) * STRIPE_HEIGHT;
    return part(cloth, matte(dyes[stripe % dyes.length]!), [0, y, 0]);
  });
  const bearing = Math.atan2(from.z - to.z, to.x - from.x);
  return placed(assemble(stripes), from.clone().lerp(to, 0.5).toArray(), [0, bearing, 0]);
}

function screen(
  feet: readonly Vector3[],
  height: number,
  dyes: readonly Rgb[],
  pleat: number,
): BufferGeometry {
  const poles = feet.flatMap(({ x, y, z }) => [
    part(puck(POLE_RADIUS, height, 0.02, 10), BEECH, [x, y, z]),
    part(ellipsoid([0.07, 0.07, 0.07], 10), BRASS, [x, y + height, z]),
  ]);
  const bays = feet.slice(1).flatMap((foot, bay) => {
    const { x, z } = foot.clone().sub(feet[bay]!).setLength(pleat);
    const crease = foot
      .clone()
      .lerp(feet[bay]!, 0.5)
      .add(new Vector3(z, 0, -x));
    return [canvas(feet[bay]!, crease, height, dyes), canvas(crease, foot, height, dyes)];
  });
  return assemble([...poles, ...bays]);
}

/** Striped canvas on poles, which unfolds round the windward side of the fire. */
export class Windbreak implements Feature {
  readonly root = new Group();
  private readonly mesh: Mesh;
  private readonly target: PickTarget;
  private readonly isSnug: boolean;

  constructor(prop: Material, { poles: open, poleHeight, isSnug }: Hearth, dyes: readonly Rgb[]) {
    this.isSnug = isSnug;
    const folded = open.map((foot) => open[0]!.clone().lerp(foot, FOLDED_SHARE));
    const geometry = withPoses(
      screen(folded, poleHeight, dyes, PLEAT.folded),
      screen(open, poleHeight, dyes, PLEAT.open),
    );
    this.mesh = new Mesh(geometry, prop);
    this.root.add(this.mesh);
    const grip = folded[1]!.clone().setY(folded[1]!.y + poleHeight - 0.5);
    this.target = pickTarget('windbreak', grip, [0.7, 1, 0.5]);
  }

  subject(): Vector3[] {
    return this.isSnug ? [this.target.anchor] : [];
  }

  update({ windbreakUp, show }: OutdoorsState, frame: Frame): void {
    const moved = smooth(since(show.windbreakTick, frame.tick), 0, OUTDOOR_TICKS.windbreak);
    this.mesh.morphTargetInfluences![0] = windbreakUp ? moved : 1 - moved;
    highlight(this.mesh, frame.hovered === 'windbreak', frame.seconds);
  }

  targets(): PickTarget[] {
    return [this.target];
  }
}
