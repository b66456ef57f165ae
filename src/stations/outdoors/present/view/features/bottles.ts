import { type BufferGeometry, Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { BOTTLE_LOW, OUTDOOR_TICKS, type OutdoorsState } from '../../../state.ts';
import { ringPoints } from '../../../../../render/camera/framing.ts';
import { arch, since, smooth } from '../../../../../render/easing.ts';
import { ContactShadow } from '../../../../../render/effects/contact-shadow.ts';
import { CHROME, glazed, matte, RUBBER, satin } from '../../../../../render/modelling/finishes.ts';
import { assemble, part, type Triple } from '../../../../../render/modelling/parts.ts';
import { puck, tube } from '../../../../../render/modelling/shapes.ts';
import { type PickTarget, pickTarget } from '../../../../../render/picking.ts';
import { highlight } from '../../../../../render/shading/highlight.ts';
import { CANISTER, canisterGeometry } from '../../../../../render/sources/canister.ts';
import type { Frame } from '../../../../../render/stage-types.ts';
import type { Feature } from '../feature.ts';
import type { Hearth } from '../layout.ts';

const IN_USE = new Vector3();
const SPARE = new Vector3(0.94, 0, 0.05);
/** The empty one is laid on its side. */
const DISCARDED = new Vector3(0.68, CANISTER.radius, 0.15);
const SWAP_ARC = { full: 1.3, empty: 0.35 } as const;
const WEATHERED = satin([150, 158, 160]);
const RUST = matte([168, 96, 56]);

function hoseGeometry(inlet: Vector3): BufferGeometry {
  const top = CANISTER.height;
  const path: Triple[] = [
    [0, top + 0.06, 0],
    [-0.3, top + 0.02, -0.1],
    [-0.6, 0.2, -0.45],
    [-0.7, inlet.y, -0.85],
    inlet.toArray(),
  ];
  return assemble([
    part(tube(path, 0.04, 24), satin([236, 112, 36])),
    part(puck(0.15, 0.13, 0.04), CHROME, [0, top - 0.02, 0]),
    part(puck(0.08, 0.07, 0.02, 12), RUBBER, [0, top + 0.11, 0]),
  ]);
}

/** The tired bottle on the hose, and the bright spare that takes its place. */
export class Bottles implements Feature {
  readonly root = new Group();
  private readonly empty: Mesh;
  private readonly full: Mesh;
  private readonly isSnug: boolean;
  private readonly shadows = [new ContactShadow(), new ContactShadow()] as const;

  constructor(prop: Material, { inlet, bottle, isSnug }: Hearth) {
    this.isSnug = isSnug;
    this.empty = new Mesh(canisterGeometry(WEATHERED, RUST), prop);
    this.full = new Mesh(canisterGeometry(glazed([30, 104, 200]), glazed([250, 244, 230])), prop);
    const hose = new Mesh(hoseGeometry(inlet.clone().sub(bottle)), prop);
    this.root.add(this.empty, this.full, hose).position.copy(bottle);
    for (const shadow of this.shadows) {
      shadow.fit(1.6 * CANISTER.radius, 1.6 * CANISTER.radius);
      this.root.add(shadow.mesh);
    }
  }

  subject({ bottle }: OutdoorsState): Vector3[] {
    // Among several stations it may be far from the one in view, until it matters.
    const isWanted = bottle?.swapTick === null && (this.isSnug || bottle.gas < BOTTLE_LOW);
    return isWanted ? ringPoints(this.root.position.clone().setY(0.4), CANISTER.radius) : [];
  }

  update({ bottle }: OutdoorsState, frame: Frame): void {
    // Coals need no gas.
    this.root.visible = bottle !== null;
    const swapTick = bottle?.swapTick ?? null;
    const swapped =
      swapTick === null ? 0 : smooth(since(swapTick, frame.tick), 0, OUTDOOR_TICKS.swap);
    this.full.position.lerpVectors(SPARE, IN_USE, swapped).y += SWAP_ARC.full * arch(swapped);
    this.empty.position.lerpVectors(IN_USE, DISCARDED, swapped).y += SWAP_ARC.empty * arch(swapped);
    this.empty.rotation.set(0, 0.3 * swapped, (-Math.PI / 2) * swapped);
    for (const mesh of [this.full, this.empty])
      highlight(mesh, frame.hovered === 'bottle', frame.seconds);
    const [underFull, underEmpty] = this.shadows;
    underFull.place(this.full.position.x, 0, this.full.position.z, 0.6);
    underEmpty.place(this.empty.position.x + 0.35 * swapped, 0, this.empty.position.z, 0.6);
  }

  targets(): PickTarget[] {
    const width = 2 * CANISTER.radius;
    return [IN_USE, SPARE].map((at) =>
      pickTarget(
        'bottle',
        at
          .clone()
          .add(this.root.position)
          .setY(CANISTER.height / 2),
        [width, CANISTER.height, width],
      ),
    );
  }
}
