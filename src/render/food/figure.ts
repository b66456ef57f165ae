import { Group, Mesh, type Object3D } from 'three/webgpu';

import { lerp, progress } from '../../engine/math/scalar.ts';
import { HANDLING_TICKS } from '../../sim/items/handling.ts';
import { type Item, sidesOf } from '../../sim/items/item.ts';
import { arch, since, smooth, Spring } from '../easing.ts';
import { highlight } from '../shading/highlight.ts';
import { type Lie, type Portrait, portraits } from './cooked.ts';
import type { FoodModel, Moment, Serving } from './food-model.ts';

const TURN_RATE_PER_SECOND = 13;
/** In grid widths: at the middle of a half turn, and of a flip, which must clear the food's ends. */
const LIFT = { turn: 0.06, flip: 0.6 } as const;
/** The shares of a poke by which the finger is fully in, and at which it lets go. */
const POKE_SHARES = { pressed: 0.25, released: 0.5 } as const;
const DENT = {
  raw: { depth: 1, recoveryTicks: 95 },
  wellDone: { depth: 0.1, recoveryTicks: 4 },
} as const;

function dentDepth({ pokeTick, firmness }: Item, tick: number): number {
  const age = since(pokeTick, tick);
  const pressed = smooth(age, 0, HANDLING_TICKS.poke * POKE_SHARES.pressed);
  const sinceRelease = Math.max(age - HANDLING_TICKS.poke * POKE_SHARES.released, 0);
  const recoveryTicks = lerp(DENT.raw.recoveryTicks, DENT.wellDone.recoveryTicks, firmness);
  const depth = lerp(DENT.raw.depth, DENT.wellDone.depth, firmness);
  return depth * pressed * Math.exp(-sinceRelease / recoveryTicks);
}

/** What every food's model does: it shows its item to its materials, takes half turns, and glows under the pointer. */
export abstract class Figure implements FoodModel {
  readonly root = new Group();
  abstract readonly height: number;
  /** Holds all its meshes. */
  protected readonly body = new Group();
  private readonly turn = new Spring(TURN_RATE_PER_SECOND);

  constructor() {
    this.root.add(this.body);
  }

  update(item: Item, moment: Moment): void {
    const { tick, seconds, served, hovered } = moment;
    const laid = served && this.laidOut(item, served);
    const flipShare = laid ? 1 : progress(since(item.flipTick, tick), 0, HANDLING_TICKS.flip);
    const lie = laid ?? {
      top: 0,
      halfTurns: Number(!item.flipped) + smooth(flipShare, 0.05, 0.95),
    };
    const { peaks } = served ?? item.inside;
    const portrait: Portrait = {
      ...moment,
      ...lie,
      item,
      cut: served?.cut ?? false,
      flipShare,
      dent: served ? 0 : dentDepth(item, tick),
      peaks: lie.top === 0 ? peaks : peaks.toReversed(),
    };
    const isNew = portraits.get(this.root)?.item.seed !== item.seed;
    const turned = this.turn.follow(
      Number(item.turned && !laid),
      isNew || served ? Infinity : seconds,
    );
    this.body.rotation.y = Math.PI * turned;
    this.body.position.y = LIFT.turn * arch(turned);
    portraits.set(this.root, portrait);
    this.body.traverse((part) => part instanceof Mesh && highlight(part, hovered, seconds));
    this.pose(portrait);
  }

  protected abstract pose(portrait: Portrait): void;

  /** How it is set before the judge, or null to leave it as it lies. */
  protected laidOut(item: Item, { cut }: Serving): Lie | null {
    return cut ? { top: sidesOf(item)[0], halfTurns: 0 } : null;
  }

  /** Flips a food that is one piece, modelled about its middle. Gives how high it has been thrown. */
  protected turnOver(whole: Object3D, { flipShare, halfTurns }: Portrait): number {
    const lift = LIFT.flip * arch(flipShare);
    whole.position.y = lift + (this.height * whole.scale.y) / 2;
    whole.rotation.z = Math.PI * halfTurns;
    return lift;
  }
}
