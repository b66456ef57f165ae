// One half of the fruit. It rests on its saucer, is held up to be looked at, or is pressed on the reamer.
import { Euler, Group, type Material, Mesh, Quaternion, Vector2, Vector3 } from 'three/webgpu';
import { uniform } from 'three/tsl';

import { tileOrigin } from '../../../../engine/fields/layout.ts';
import type { Point } from '../../../../engine/math/geometry.ts';
import { lerp } from '../../../../engine/math/scalar.ts';
import {
  type Colours,
  faceMaterial,
  GRID_WIDTHS,
  type Pulp,
  skinMaterial,
} from '../../../../render/citrus/materials.ts';
import {
  domeGeometry,
  faceGeometry,
  HALF_DEPTH,
  pipGeometry,
} from '../../../../render/citrus/shapes.ts';
import { arch, Spring } from '../../../../render/easing.ts';
import { ContactShadow } from '../../../../render/effects/contact-shadow.ts';
import type { FieldAtlas } from '../../../../render/fields/field-atlas.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import type { Force } from '../../commands.ts';
import { slopeOf } from '../../rules/reaming.ts';
import { wetnessOf } from '../../rules/fruit.ts';
import type { Half, JuicerState } from '../../state.ts';
import { CONE, DISH, PITCH, REST, STAND } from './layout.ts';

/** The middle of the face of a half that is held up, and the turn that shows it to the cook. */
export const HELD = STAND.clone().add(new Vector3(0, DISH.floorY + CONE.height + 0.36, -0.05));
export const HELD_TURN = new Quaternion().setFromEuler(new Euler(Math.PI / 2 - PITCH - 0.1, 0, 0));

const RATES = { mounting: 11, pressing: 20, leaning: 22, squashing: 14 };
/** The radians that it leans for each grid width that the hand is from the middle. */
const LEAN = { pressed: 0.85, held: 0.3 };
/** The share of its height that it keeps. */
const SQUASH: Readonly<Record<Force, number>> = { gentle: 1, firm: 0.93, hard: 0.8 };
const MOST_PIPS = 6;

export interface Handling {
  readonly juicer: JuicerState;
  readonly isMounted: boolean;
  readonly isPressed: boolean;
  readonly isHovered: boolean;
  readonly hand: Point;
  /** Of the fruit, in slice widths. */
  readonly width: number;
  readonly seconds: number;
}

export class HalfView {
  readonly root = new Group();
  readonly shadow = new ContactShadow('round');
  private readonly tile = uniform(new Vector2());
  private readonly dome: Mesh;
  private readonly pips: Mesh[];
  private readonly springs = {
    mounted: new Spring(RATES.mounting),
    pressed: new Spring(RATES.pressing),
    squash: new Spring(RATES.squashing),
    x: new Spring(RATES.leaning),
    y: new Spring(RATES.leaning),
    twist: new Spring(RATES.leaning),
  };

  constructor(colours: Colours, atlas: FieldAtlas, prop: Material) {
    const pulp: Pulp = (at) => atlas.sample(this.tile, at).xy;
    const pip = pipGeometry();
    this.dome = new Mesh(domeGeometry(), skinMaterial(colours, pulp));
    this.pips = Array.from({ length: MOST_PIPS }, () => new Mesh(pip, prop));
    this.root.add(this.dome, new Mesh(faceGeometry(), faceMaterial(colours, pulp)), ...this.pips);
  }

  /** A new fruit's halves start from the saucer. */
  reset(): void {
    for (const spring of Object.values(this.springs)) spring.reset();
    this.springs.mounted.follow(0, 0);
  }

  update(half: Half, handling: Handling): void {
    const { juicer, isMounted, isPressed, isHovered, hand, width, seconds } = handling;
    const { root, springs } = this;
    this.tile.value.copy(tileOrigin(half.surface));
    const mounted = springs.mounted.follow(Number(isMounted), seconds);
    const pressed = springs.pressed.follow(Number(isPressed), seconds);
    const squash = springs.squash.follow(isPressed ? SQUASH[juicer.force] : 1, seconds);
    const [x, y] = [
      springs.x.follow(hand.x - 0.5, seconds),
      springs.y.follow(hand.y - 0.5, seconds),
    ];
    const twist = springs.twist.follow(Math.atan(slopeOf(juicer.twisted)), seconds);

    // It sinks over the cone as it empties, until its pole rests on the tip.
    const tipY = DISH.floorY + CONE.height;
    const sunk = width * HALF_DEPTH * squash * lerp(0.72, 0.42, wetnessOf(half));
    const onCone = STAND.clone().add(new Vector3(0.1 * x, tipY - sunk, -0.1 * y));
    const resting = REST.centre.clone().setY(REST.centre.y + width * HALF_DEPTH);
    root.position.copy(resting).lerp(HELD.clone().lerp(onCone, pressed), mounted);
    root.position.y += 0.45 * arch(mounted);

    const lean = lerp(LEAN.held, LEAN.pressed, pressed) * mounted;
    const overturned = new Quaternion().setFromEuler(new Euler(Math.PI - 0.01, twist, 0));
    const turn = new Quaternion().slerp(HELD_TURN.clone().slerp(overturned, pressed), mounted);
    root.quaternion.setFromEuler(new Euler(-y * lean, 0, -x * lean)).multiply(turn);
    root.scale.set(1 + (1 - squash) / 3, squash, 1 + (1 - squash) / 3).multiplyScalar(width);

    highlight(this.dome, isHovered, seconds);
    this.shadow.placeRound(REST.centre, 0.36 * width, 0.1, 0.28 * (1 - mounted));
    this.pips.forEach((mesh, index) => {
      const pip = half.pips[index];
      mesh.visible = pip !== undefined;
      if (!pip) return;
      mesh.position
        .set(pip.x - 0.5, -0.12 * (1 - wetnessOf(half)), 0.5 - pip.y)
        .multiplyScalar(GRID_WIDTHS);
      mesh.rotation.y = Math.atan2(0.5 - pip.y, 0.5 - pip.x);
    });
  }
}
