import type { Mesh, Object3D } from 'three/webgpu';

import type { Item } from '../../sim/items/item.ts';
import type { Lie, Portrait } from './cooked.ts';
import { Figure } from './figure.ts';
import type { Shade } from './shade.ts';

/** How far the deepest poke squashes the whole of it. */
const SQUASH = { down: 0.14, out: 0.035 } as const;

/** A piece of meat, which is whole until the judge has it carved. */
export class Joint extends Figure {
  constructor(
    readonly height: number,
    private readonly whole: Mesh,
    private readonly shade: Shade,
    private readonly carved: Object3D,
  ) {
    super();
    this.body.add(whole, shade.mesh, carved);
  }

  /** The darker side goes uppermost, so that no char is hidden on the plate. */
  protected override laidOut({ doneness: [front, back] }: Item): Lie {
    return { top: back.browning > front.browning ? 1 : 0, halfTurns: 0 };
  }

  protected pose(portrait: Portrait): void {
    const { dent, cut } = portrait;
    const spread = 1 + SQUASH.out * dent;
    this.whole.scale.set(spread, 1 - SQUASH.down * dent, spread);
    this.shade.place(0, 0, 0, this.turnOver(this.whole, portrait));
    this.whole.visible = this.shade.mesh.visible = !cut;
    this.carved.visible = cut;
  }
}
