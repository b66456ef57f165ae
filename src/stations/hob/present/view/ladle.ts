import { CylinderGeometry, Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { GRID_MIDDLE, type Point } from '../../../../engine/math/geometry.ts';
import { bring, pose } from '../../../../render/cutlery/handling.ts';
import { toolGeometry } from '../../../../render/cutlery/utensils.ts';
import { Spring } from '../../../../render/easing.ts';
import { glazed } from '../../../../render/modelling/finishes.ts';
import { part } from '../../../../render/modelling/parts.ts';
import { puck } from '../../../../render/modelling/shapes.ts';
import { foodOf } from '../../../../sim/items/item.ts';
import { shareInCup } from '../../rules/film/film.ts';
import { ladleAt, workIn } from '../../rules/film/hand.ts';
import { RULES } from '../../rules/hob.ts';
import type { HobFrame } from './vessels/vessels.ts';

// Lengths are in slice widths, and angles in radians.

const BATTER = glazed([248, 224, 164]);
const RATES_PER_SECOND = { coming: 12, tipping: 16, aim: 40 } as const;
/** Its bowl, from the point that it pours on. It is held behind the stream, so that it hides no batter. */
const HELD = {
  offset: new Vector3(0.22, 0.62, -0.26),
  bearing: 0.85,
  rise: { level: 0.05, pouring: 0.6 },
};
const AWAY = new Vector3(1.6, 1.2, -1.2);
const SCOOP = { radius: 0.33, depth: 0.2 } as const;

/** Where the cook's hand is over the pan, a little ahead of the rules. */
export function handIn({ aim, kitchen, state }: HobFrame): Point {
  return (kitchen.focus === RULES.id && aim) || (state.hand?.at ?? GRID_MIDDLE);
}

/** The ladle, what is left in it, and the stream. */
export class Ladle {
  readonly root = new Group();
  private readonly ladle: Mesh;
  private readonly batter: Mesh;
  private readonly stream: Mesh;
  private readonly coming = new Spring(RATES_PER_SECOND.coming);
  private readonly tipping = new Spring(RATES_PER_SECOND.tipping);
  private readonly aim = {
    x: new Spring(RATES_PER_SECOND.aim),
    y: new Spring(RATES_PER_SECOND.aim),
  };

  constructor(material: Material) {
    this.batter = new Mesh(part(puck(SCOOP.radius, 0.012, 0.006, 28), BATTER), material);
    this.ladle = new Mesh(toolGeometry('ladle'), material).add(this.batter);
    const rope = new CylinderGeometry(0.075, 0.045, 1, 12, 1, true).translate(0, 0.5, 0);
    this.stream = new Mesh(part(rope, BATTER), material);
    this.root.add(this.ladle, this.stream);
  }

  /** `onPan` says where a point of the liquid's grid is. */
  update(onPan: (at: Point) => Vector3, frame: HobFrame): void {
    const work = frame.shot === 'station' ? workIn(frame.state, frame) : null;
    const left = work?.tool === 'ladle' ? shareInCup(work.item, foodOf(work.item, frame)) : 0;
    const isPouring = left > 0 && (frame.state.hand?.down ?? false);
    const held = this.coming.follow(Number(left > 0), frame.seconds);
    const tipped = this.tipping.follow(Number(isPouring), frame.seconds);
    const { x, y } = ladleAt(handIn(frame));
    const landing = onPan({
      x: this.aim.x.follow(x, frame.seconds),
      y: this.aim.y.follow(y, frame.seconds),
    });
    const { offset, bearing, rise } = HELD;
    const over = landing.clone().add(offset);
    const use = pose(over, bearing, rise.level + tipped * (rise.pouring - rise.level));
    bring(this.ladle, pose(over.clone().add(AWAY), bearing), use, held, 0);
    this.ladle.scale.setScalar(Math.min(1, 3 * held));
    this.ladle.visible = held > 0.01;
    this.batter.visible = left > 0;
    this.batter.position.set(-0.06 * tipped, SCOOP.depth * (0.5 + 0.5 * left), 0);
    this.batter.rotation.z = -0.45 * tipped;
    this.batter.scale.setScalar(0.7 + 0.3 * left - 0.1 * tipped);
    this.stream.visible = isPouring;
    this.stream.position.copy(landing);
    this.stream.scale.y = offset.y;
  }
}
