import {
  mix,
  normalGeometry,
  positionGeometry,
  texture,
  uniform,
  uv,
  varying,
  vec2,
} from 'three/tsl';
import {
  type BufferGeometry,
  DoubleSide,
  Group,
  Mesh,
  type Node,
  PlaneGeometry,
  Vector3,
} from 'three/webgpu';

import { onPosed } from '../../../../../render/cutlery/handling.ts';
import { solid } from '../../../../../render/modelling/surfaces.ts';
import { sculpted } from '../../../../../render/modelling/vertices.ts';
import { SMOKES_FROM, type Towel } from '../../../state.ts';
import { lerp, progress } from '../../../../../engine/math/scalar.ts';
import { arch, since, smooth } from '../../../../../render/easing.ts';
import { type PickTarget, pickTarget } from '../../../../../render/picking.ts';
import { develop, linearColour } from '../../../../../render/shading/colour.ts';
import { skylight, sunlight, toEye, toWorld } from '../../../../../render/shading/daylight.ts';
import { highlight, hoverLight } from '../../../../../render/shading/highlight.ts';
import { incandescence } from '../../../../../render/sources/incandescence.ts';
import type { Frame } from '../../../../../render/stage-types.ts';
import { crustMap } from '../fire/charcoal.ts';
import { Fire } from '../../../../../render/effects/fire.ts';
import { BOARD_TOP, RIM, TOWEL_REST } from '../layout.ts';
import { Puffs } from '../../../../../render/effects/puffs.ts';

/** It lies along x, from the corner of the board to over the rim of the bowl. */
const SIZE = { length: 1.9, width: 0.82 } as const;
const YAW = 0.8;
const SAFE_PLACE = new Vector3(3.9, 0.01, 3.3);
const AWAY_TICKS = 24;
const LINEN = linearColour([246, 240, 226]);
const STRIPE = linearColour([52, 104, 168]);
const SCORCH = linearColour([150, 92, 36]);
const CHAR = linearColour([26, 22, 21]);
const SMOKE = { puffs: 12, length: 2.2, foot: 0.3, head: 1.3, flightsPerSecond: 0.55 };

function towelGeometry(): BufferGeometry {
  const geometry = new PlaneGeometry(SIZE.length, SIZE.width, 40, 24).rotateX(-Math.PI / 2);
  return sculpted(geometry, (point) => {
    const { x, z } = point;
    const gathered = smooth(x, -0.9, 0.7);
    const folds =
      (1 + Math.sin(z * 19 + x * 2.2 + Math.sin(x * 3.1 + z * 7))) * lerp(0.02, 0.05, gathered);
    const drape = (RIM.y + 0.02) * smooth(x, 0.3, 0.62) + BOARD_TOP.y * smooth(x, -0.1, -0.45);
    const along = x + 0.04 * Math.sin(z * 9);
    point.set(along, 0.015 + folds + drape, z * lerp(1, 0.72, gathered));
  });
}

/** A tea towel that scorches, catches and burns away from the end nearest the fire. */
export class TowelView {
  readonly root = new Group();
  private readonly cloth: Mesh;
  private readonly scorched = uniform(0);
  private readonly burnt = uniform(0);
  private readonly alight = uniform(0);
  private readonly fire = new Fire(12);
  private readonly smoke = new Puffs(SMOKE);

  constructor() {
    const ragged = texture(crustMap, positionGeometry.xz.mul(0.7)).g.sub(0.5);
    const fromFire = uv().x.oneMinus().add(ragged.mul(0.22)).add(0.06);
    const pastFront = this.burnt.mul(1.05).sub(fromFire);
    const bands = uv().sub(0.5).abs().sub(vec2(0.36, 0.3)).abs();
    const striped = (at: Node<'float'>): Node<'float'> =>
      at.sub(0.035).abs().smoothstep(0.014, 0.022).oneMinus();
    const dyed = mix(
      LINEN,
      STRIPE,
      striped(bands.y)
        .add(striped(bands.x.mul(2)))
        .mul(0.75)
        .min(1),
    );
    const browned = pastFront.add(this.scorched.mul(0.36)).smoothstep(0, 0.26);
    const colour = mix(mix(dyed, SCORCH, browned), CHAR, pastFront.smoothstep(-0.07, 0));
    const edge = pastFront.abs().smoothstep(0, 0.025).oneMinus().mul(this.alight);
    const normal = toWorld(normalGeometry);
    const daylight = varying(skylight(normal).add(sunlight(normal)).mul(0.9));
    const hover = varying(hoverLight(normal.dot(toEye).oneMinus()));

    const material = solid(develop(colour.mul(daylight).add(incandescence(edge)).add(hover)));
    // Char crumbles away behind the flames.
    material.positionNode = positionGeometry.setX(
      positionGeometry.x.min(
        this.burnt
          .mul(-0.7 * SIZE.length)
          .add(SIZE.length * 0.6)
          .add(positionGeometry.z.mul(31).sin().mul(0.05)),
      ),
    );
    material.side = DoubleSide;
    this.cloth = new Mesh(towelGeometry(), material);
    this.root.add(this.cloth, this.fire.mesh, this.smoke.mesh);
  }

  update({ warmth, flame, left, awayTick }: Towel, tableY: number, frame: Frame): void {
    const { cloth } = this;
    const away = awayTick === null ? 0 : smooth(since(awayTick, frame.tick), 0, AWAY_TICKS);
    cloth.position.lerpVectors(TOWEL_REST, SAFE_PLACE, away).y += 1.5 * arch(away) + tableY * away;
    cloth.rotation.y = YAW * (1 - away);
    cloth.scale.y = lerp(1, 0.5, away);
    highlight(cloth, frame.hovered === 'towel', frame.seconds);

    const smoulder = progress(warmth, SMOKES_FROM, 1);
    this.scorched.value = left < 1 ? 1 : smoulder;
    this.burnt.value = 1 - left;
    this.alight.value = Math.min(flame * 3, 1);
    const front = onPosed(cloth, new Vector3((left - 0.58) * SIZE.length, 0.15, 0));
    this.fire.burn(front, 1.3 * flame, 0.22, 0.34);
    this.smoke.blow(front, Math.max(Math.sqrt(smoulder), flame), lerp(0.1, 0.8, flame));
  }

  /** Where water should be aimed. */
  get flames(): Vector3 {
    return this.fire.mesh.position;
  }

  target(): PickTarget {
    return pickTarget('towel', this.cloth.position.clone().setY(0.1), [1.4, 0.3, 0.9]);
  }
}
