// What is in hand once it has been begun: the rest of a block, or a fruit with its skin worn.
import {
  atan,
  float,
  mix,
  normalGeometry,
  positionGeometry,
  texture,
  uniform,
  vec2,
  vec3,
} from 'three/tsl';
import { Group, type Material, Mesh, Vector2, Vector3 } from 'three/webgpu';

import { tileOrigin } from '../../../../engine/fields/layout.ts';
import { rampColour } from '../../../../engine/math/ramp.ts';
import { lerp } from '../../../../engine/math/scalar.ts';
import { Spring } from '../../../../render/easing.ts';
import type { FieldAtlas } from '../../../../render/fields/field-atlas.ts';
import { foodMaterial } from '../../../../render/food/food-light.ts';
import { mottleMap } from '../../../../render/food/mottle.ts';
import { display } from '../../../../render/food/ramps.ts';
import { ellipsoid, tray } from '../../../../render/modelling/shapes.ts';
import { sculpted } from '../../../../render/modelling/vertices.ts';
import { through } from '../../../../sim/tuning.ts';
import { type Held, shredsLeft } from '../../rules/block.ts';
import { FACETS, PEEL, SKIN_WEAR } from '../../state.ts';
import type { GraterTuning } from '../../tuning.ts';

const BLOCK = { length: 0.36, height: 0.34, width: 0.25, stub: 0.2 } as const;
const FRUIT = { radius: 0.22, length: 0.26, tip: 0.045 } as const;
const PITH = display([252, 246, 224]);
const TURN_RATE_PER_SECOND = 16;
/** The place that is being rasped is shown turned this far up toward the cook, in radians. */
const SHOWN_AT = -0.35;

export class Remains {
  /** It stands on y = 0. */
  readonly root = new Group();
  /** For anything else that is made of it. */
  readonly material: Material;
  private readonly block: Mesh;
  private readonly fruit: Mesh;
  private readonly colour = uniform(new Vector3());
  private readonly softness = uniform(0);
  private readonly peel = uniform(new Vector2());
  private readonly turn = new Spring(TURN_RATE_PER_SECOND);

  constructor(atlas: FieldAtlas) {
    const { x, y, z } = positionGeometry;
    const skin = texture(mottleMap(), vec2(x.add(z), y.add(z)));
    // The teeth leave furrows along the face that they have been at.
    const furrows = z.mul(85).sin().mul(y.smoothstep(0.02, 0.08).oneMinus());
    this.material = foodMaterial({
      colour: mix(this.colour, this.colour.mul(vec3(1, 0.93, 0.72)), this.softness),
      normal: normalGeometry,
      slope: skin.gb
        .sub(0.5)
        .mul(this.softness.add(0.3))
        .add(vec2(0, furrows.mul(0.3))),
      gloss: this.softness.mul(0.85).add(0.15),
      openness: float(1),
    });
    const shape = tray([BLOCK.length, BLOCK.height, BLOCK.width], 0.03, 0.02);
    this.block = new Mesh(shape.translate(0, BLOCK.height / 2, 0), this.material);

    const round = atan(y.negate(), z)
      .div(2 * Math.PI)
      .fract();
    const along = x
      .div(2 * Math.PI * FRUIT.radius)
      .mul(0.8)
      .add(0.5);
    const pores = texture(mottleMap(), vec2(x.add(y), z.sub(y)).mul(2.2));
    const wear = atlas.sample(this.peel, vec2(round.clamp(0.004, 0.996), along)).r;
    const scuffed = wear.mul(pores.a.add(0.5)).smoothstep(0.02, SKIN_WEAR).mul(0.62);
    const bared = scuffed.max(wear.smoothstep(SKIN_WEAR - 0.04, SKIN_WEAR + 0.03));
    const rind = foodMaterial({
      colour: mix(this.colour, PITH, bared),
      normal: normalGeometry,
      slope: pores.gb.sub(0.5).mul(0.6),
      gloss: bared.oneMinus().mul(0.8),
      openness: float(1),
    });
    const ball = ellipsoid([FRUIT.radius, FRUIT.length, FRUIT.radius], 28).rotateZ(Math.PI / 2);
    const tipped = sculpted(ball, (point) => {
      point.x += Math.sign(point.x) * FRUIT.tip * (point.x / FRUIT.length) ** 40;
    });
    this.fruit = new Mesh(tipped, rind);
    this.fruit.position.y = FRUIT.radius;
    this.root.add(this.block, this.fruit);
  }

  update(held: Held, tuning: GraterTuning, seconds: number): void {
    const { block, item, food, shreds } = held;
    const peel = item.extras?.[PEEL];
    this.colour.value.fromArray(rampColour(food.ramp, 0)).divideScalar(255);
    this.softness.value = Math.min(
      2 * through(block.kelvin, tuning.softeningKelvin) * shreds.smearing,
      1,
    );
    this.block.visible = peel === undefined;
    this.fruit.visible = peel !== undefined;
    const left = shredsLeft(held, tuning);
    this.block.scale.y = lerp(BLOCK.stub, 1, left / (left + block.shed));
    if (peel !== undefined) this.peel.value.copy(tileOrigin(peel));
    const facing = (2 * Math.PI * (this.turn.follow(block.turns, seconds) + 0.5)) / FACETS;
    this.fruit.rotation.x = SHOWN_AT - facing;
  }
}
