import { Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { onPosed } from '../../../../../render/cutlery/handling.ts';
import { type Chimney, GRILL_TICKS } from '../../../state.ts';
import { randomStream } from '../../../../../engine/math/random.ts';
import { progress } from '../../../../../engine/math/scalar.ts';
import { arch, since, smooth, Spring } from '../../../../../render/easing.ts';
import { type PickTarget, pickTarget } from '../../../../../render/picking.ts';
import { highlight } from '../../../../../render/shading/highlight.ts';
import { lump } from '../../../../../render/sources/coals.ts';
import type { Frame } from '../../../../../render/stage-types.ts';
import { CHIMNEY, ChimneyModel } from './chimney-model.ts';
import { Fire } from '../../../../../render/effects/fire.ts';
import { FLOOR, GRATE_CENTRE } from '../layout.ts';
import { Puffs } from '../../../../../render/effects/puffs.ts';

/** It is lit on the grate, tipped above it, and stood on the side table once it is empty. */
export const CHIMNEY_STAND = new Vector3(0, 0, 0.2).add(GRATE_CENTRE);
const TIPPING_PLACE = new Vector3(1.45, 2.05, 0).add(GRATE_CENTRE);
const REST = new Vector3(-6.7, 0, 3.3);
const TIP_RADIANS = 2.05;
/** Shares of the pour by which it is tipped, at which coals run out, and by which it is put away. */
const POUR = { tipped: 0.25, runs: [0.2, 0.85], away: [0.85, 1.4] } as const;
const PAPER_TICKS = 200;
/** The fire network lights a layer at a time, and the glow climbs after it. */
const CATCH_RATE_PER_SECOND = 5;
const FALLING_LUMPS = 9;
const SMOKE = { puffs: 14, length: 3.2, foot: 0.8, head: 2.2, flightsPerSecond: 0.45 };

function pourShare({ pourTick }: Chimney, tick: number): number {
  return pourTick === null ? 0 : (tick - pourTick) / GRILL_TICKS.pour;
}

/** The share of the coals that has left the chimney. */
export function pouredShare(chimney: Chimney, tick: number): number {
  return progress(pourShare(chimney, tick), ...POUR.runs);
}

export class ChimneyView {
  readonly root = new Group();
  private readonly model: ChimneyModel;
  private readonly falling: readonly Mesh[];
  private readonly paperFire = new Fire(12);
  private readonly crown = new Fire(10);
  private readonly catching = new Spring(CATCH_RATE_PER_SECOND);
  private readonly smoke = new Puffs(SMOKE);

  constructor(prop: Material) {
    const random = randomStream(1, 'pour');
    this.model = new ChimneyModel(prop);
    this.falling = Array.from({ length: FALLING_LUMPS }, () => {
      // Lumps are lit as the chimney's load is, which goes by their height in it.
      const shape = lump(random).translate(0, CHIMNEY.height - 0.3, 0);
      return new Mesh(shape, this.model.load.material);
    });
    this.root.add(this.model.root, ...this.falling);
    this.root.add(this.paperFire.mesh, this.crown.mesh, this.smoke.mesh);
  }

  update(chimney: Chimney, frame: Frame): void {
    const { model } = this;
    const { lightTick } = chimney;
    const caught = this.catching.follow(chimney.caught, frame.seconds);
    const pour = pourShare(chimney, frame.tick);
    const poured = pouredShare(chimney, frame.tick);
    const [tipped, away] = [smooth(pour, 0, POUR.tipped), smooth(pour, ...POUR.away)];
    model.root.position.lerpVectors(CHIMNEY_STAND, TIPPING_PLACE, tipped).lerp(REST, away);
    model.root.position.y += arch(away);
    model.root.rotation.set(0, 2.2 * away, TIP_RADIANS * tipped * (1 - away));
    model.caught.value = caught;
    model.fullness.value = 1 - smooth(poured, 0.6, 1);
    model.load.visible = poured < 0.9;
    highlight(model.can, frame.hovered === 'chimney', frame.seconds);

    const burnt = lightTick === null ? 0 : progress(since(lightTick, frame.tick), 0, PAPER_TICKS);
    const standing = pour > 0 ? 0 : 1;
    model.paper.visible = burnt < 1 && pour === 0;
    model.paper.scale.setScalar(1 - 0.3 * burnt);
    const paperFlame = standing * smooth(burnt, 0, 0.06) * smooth(burnt, 1, 0.5);
    this.paperFire.burn(
      CHIMNEY_STAND.clone().add(new Vector3(0, 0, 0.3)),
      0.8 * paperFlame,
      0.7,
      0.55,
    );

    const mouth = onPosed(model.root, new Vector3(0, CHIMNEY.height, 0));
    this.crown.burn(mouth, standing * smooth(caught, 0.8, 1), 0.36);
    // Coals smoke while they catch, and burn clean once they are ready.
    this.smoke.blow(mouth, standing * smooth(burnt, 0, 0.3) * smooth(caught, 1, 0.5) * 0.8, 0.15);
    this.spill(mouth, poured);
  }

  target(): PickTarget {
    const { radius, height } = CHIMNEY;
    const middle = CHIMNEY_STAND.clone().setY(height / 2);
    const target = pickTarget('chimney', middle, [2.6 * radius, height, 2.4 * radius]);
    target.anchor.y = height;
    return target;
  }

  /** A stream of lumps from the mouth to the floor. */
  private spill(mouth: Vector3, poured: number): void {
    this.falling.forEach((mesh, index) => {
      const flown = (poured * 2.5 + index / FALLING_LUMPS) % 1;
      const [whimX, whimZ] = [Math.sin(index * 7), Math.cos(index * 11)];
      mesh.visible = poured > 0 && poured < 1;
      mesh.position.set(
        mouth.x + flown * (0.5 * whimX - 0.4),
        mouth.y - CHIMNEY.height + (FLOOR.y - mouth.y + 0.4) * flown * flown,
        mouth.z + whimZ * (0.2 + 0.5 * flown),
      );
      mesh.rotation.y = 5 * flown + index;
    });
  }
}
