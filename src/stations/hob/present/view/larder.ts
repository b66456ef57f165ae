import { type BufferGeometry, Group, Mesh, Vector3 } from 'three/webgpu';

import { itemCalled } from '../../../../sim/items/item.ts';
import type { HobSetup } from '../../rules/state.ts';
import { randomStream } from '../../../../engine/math/random.ts';
import { progress } from '../../../../engine/math/scalar.ts';
import { arch } from '../../../../render/easing.ts';
import { COBALT, glazed, matte } from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { reshape } from '../../../../render/modelling/reshape.ts';
import {
  hoop,
  type Corner,
  ellipsoid,
  lathe,
  roundedBox,
  tray,
} from '../../../../render/modelling/shapes.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { butterDish } from '../../../../render/room/crockery.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import type { Materials } from '../../../../render/shading/materials.ts';
import { butterBlock, butterFinish } from '../../../../render/spread/butter-block.ts';
import { dewOn } from '../../../../render/spread/dew.ts';
import type { HobFrame } from './vessels/vessels.ts';
import { Droplets } from '../../../../render/effects/droplets.ts';
import { BOARD_TOP, BUTTER_DISH, SALT_PIG } from './layout.ts';

export const BOARD_SIZE = { width: 2.3, depth: 1.7 } as const;
const SALT = matte([255, 255, 252]);
const SALT_FLAKES = 26;
const PINCH = { start: 0.05, reach: 0.5, height: 0, fall: 0.9, size: 0.026, flightsPerSecond: 2.6 };
const PINCH_TICKS = 40;
const PACK = { scale: 1.5, floorY: 0.11 } as const;

function butterGeometry(softness: number): BufferGeometry {
  const block = part(butterBlock(0, softness), butterFinish(softness));
  const pack = assemble([block, ...dewOn(block, Math.max(-softness, 0), 1.4)]).rotateY(-0.4);
  return butterDish(pack.scale(PACK.scale, PACK.scale, PACK.scale).translate(0, PACK.floorY, 0));
}

function boardGeometry(): BufferGeometry {
  const { width, depth } = BOARD_SIZE;
  const walnut = { ...matte([186, 160, 150]), roughness: 0.7 };
  const groove = matte([140, 112, 104]);
  const level = (y: number): readonly [number, number, number] => [0, y - BOARD_TOP.y / 2, 0];
  return assemble([
    part(tray([width, BOARD_TOP.y, depth], 0.2, 0.04), walnut, level(-0.004)),
    part(tray([width - 0.2, BOARD_TOP.y, depth - 0.2], 0.16, 0.002), groove, level(-0.002)),
    part(tray([width - 0.3, BOARD_TOP.y, depth - 0.3], 0.12, 0.002), walnut, level(0)),
  ]);
}

/** A stoneware pot whose wide mouth leans toward the cook. */
function saltPigGeometry(): BufferGeometry {
  const random = randomStream(1, 'salt');
  const stoneware = glazed([226, 206, 168]);
  const belly: Corner[] = [
    [0, -0.36],
    [0.44, -0.36, 0.3],
    [0.42, 0.2, 0.24],
    [0.3, 0.28, 0.03],
    [0.32, 0.36],
    [0.28, 0.36],
    [0.27, 0.1],
  ];
  const flakes = Array.from({ length: SALT_FLAKES }, () => {
    const at = [random.between(-0.18, 0.18), 0.26, random.between(-0.18, 0.18)] as const;
    const turn = [random.between(0, 3), random.between(0, 3), 0] as const;
    return part(roundedBox([0.05, 0.05, 0.03], 0.003), SALT, at, turn);
  });
  const pot = assemble([
    part(lathe(belly), stoneware),
    part(hoop(0.305, 0.035, 28), COBALT, [0, 0.36, 0]),
    part(ellipsoid([0.29, 0.07, 0.29]), SALT, [0, 0.2, 0]),
    ...flakes,
  ]);
  const foot = part(hoop(0.24, 0.05, 24), stoneware, [0, 0.04, 0]);
  return assemble([pot.rotateX(0.5).translate(0, 0.42, 0), foot]);
}

/** The board, and the butter and salt on a day that has them. */
export class Larder {
  readonly root = new Group();
  private readonly board: Mesh;
  private readonly butter: Mesh;
  private readonly salt: Mesh;
  private readonly pinch = new Droplets(PINCH);

  constructor({ prop, timber }: Materials) {
    this.board = new Mesh(boardGeometry(), timber);
    this.butter = new Mesh(undefined, prop);
    this.salt = new Mesh(saltPigGeometry(), prop);
    this.board.position.copy(BOARD_TOP);
    this.butter.position.copy(BUTTER_DISH);
    this.butter.rotation.y = 0.1;
    this.salt.position.copy(SALT_PIG);
    this.pinch.colour.value.set(1, 1, 1);
  }

  /** Returns what now stands on the worktop. */
  dress({ hasButter, hasSalt, knob }: HobSetup): Mesh[] {
    const standing = [this.board];
    if (hasButter) reshape(this.butter, butterGeometry(knob.drawn['warmth'] ?? 0));
    if (hasButter) standing.push(this.butter);
    if (hasSalt) standing.push(this.salt);
    this.root.clear().add(...standing);
    if (hasSalt) this.root.add(this.pinch.mesh);
    return standing;
  }

  update(frame: HobFrame): void {
    highlight(this.butter, frame.hovered === 'butter', frame.seconds);
    highlight(this.salt, frame.hovered === 'salt', frame.seconds);
    const { salted } = frame.state.show;
    const item = salted && itemCalled(salted.item, frame);
    const drawn = item && frame.drawn(item);
    const hand = new Vector3(0, PINCH.fall + (drawn?.size.y ?? 0) / 2, 0).add(
      drawn?.position ?? SALT_PIG,
    );
    const ticks = salted && frame.shot === 'station' ? frame.tick - salted.tick : Infinity;
    this.pinch.update(arch(progress(ticks, 0, PINCH_TICKS)), hand);
  }

  targets(): PickTarget[] {
    const targets: PickTarget[] = [];
    if (this.butter.parent)
      targets.push(pickTarget('butter', BUTTER_DISH.clone().setY(0.25), [1.3, 0.5, 0.85]));
    if (this.salt.parent)
      targets.push(pickTarget('salt', SALT_PIG.clone().setY(0.5), [0.95, 0.9, 0.95]));
    return targets;
  }
}
