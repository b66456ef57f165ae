import { Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { OUTDOOR_TICKS, type OutdoorsState } from '../../../state.ts';
import { lerp, progress } from '../../../../../engine/math/scalar.ts';
import { ringPoints } from '../../../../../render/camera/framing.ts';
import { keepAlways } from '../../../../../render/detail/frills.ts';
import { arch, since, smooth } from '../../../../../render/easing.ts';
import { ContactShadow } from '../../../../../render/effects/contact-shadow.ts';
import { Halo } from '../../../../../render/effects/halo.ts';
import { Puffs } from '../../../../../render/effects/puffs.ts';
import { type PickTarget, pickTarget } from '../../../../../render/picking.ts';
import { highlight } from '../../../../../render/shading/highlight.ts';
import { innerHeat } from '../../../../../render/shading/prop-material.ts';
import type { StationFrame } from '../../../../../render/station-view.ts';
import { gasDemand } from '../../../rules/gas.ts';
import type { Feature } from '../feature.ts';
import { PITCH } from '../land.ts';
import type { Hearth } from '../layout.ts';
import {
  BOW_Y,
  bowGeometry,
  hearthBoardGeometry,
  NEST,
  spillGeometry,
  spindleGeometry,
} from './drill-geometry.ts';

const NEST_PLACE = new Vector3(...NEST);
const STROKE_REACH = 0.42;
const SPIN_RADIANS_PER_WIDTH = 14;
/** How warm the tinder is when it starts to smoke, and when it starts to glow. */
const TINDER = { smokesFrom: 0.25, glowsFrom: 0.7 } as const;
const TINDER_SMOKE = { puffs: 14, length: 1.5, foot: 0.2, head: 0.8, flightsPerSecond: 0.6 };
const UNLIT_GAS = { puffs: 14, length: 1.3, foot: 0.5, head: 1.3, flightsPerSecond: 1.1 };
const UNDER_THE_POT = new Vector3(0.2, 0.2, 0.7);
const DOWNWIND = new Vector3(1, 0.35, 0.3).normalize();

/** The bow drill and its ember, and the hiss of the gas that they are there to light. */
export class BowDrill implements Feature {
  readonly root = new Group();
  private readonly board: Mesh;
  private readonly spindle: Mesh;
  private readonly bow: Mesh;
  private readonly spill: Mesh;
  private readonly glow = new Halo([255, 120, 30], 0.8, 0.8);
  private readonly smoke = new Puffs(TINDER_SMOKE);
  private readonly gas = new Puffs(UNLIT_GAS);
  private readonly jet: Vector3;

  constructor(prop: Material, { fire, drill }: Hearth) {
    this.board = new Mesh(hearthBoardGeometry(), prop);
    this.spindle = new Mesh(spindleGeometry(), prop);
    this.bow = new Mesh(bowGeometry(), prop);
    this.spill = new Mesh(spillGeometry(), prop);
    this.jet = fire.clone().add(UNDER_THE_POT).sub(drill);
    keepAlways(this.glow.mesh);
    this.glow.mesh.rotation.x = -PITCH;
    this.glow.mesh.position.set(0, 0.16, 0.2);
    const shadow = new ContactShadow();
    shadow.fit(1.1, 0.45);
    shadow.place(-0.08, 0, 0.05, 0.5);
    this.root.add(this.board, this.spindle, this.bow, this.spill.add(this.glow.mesh));
    this.root.add(shadow.mesh, this.smoke.mesh, this.gas.mesh).position.copy(drill);
  }

  subject({ alight }: OutdoorsState): Vector3[] {
    return alight ? [] : ringPoints(this.root.position, 0.55);
  }

  update({ drill, alight, show: { relightTick } }: OutdoorsState, frame: StationFrame): void {
    // Coals need no ember.
    this.root.visible = drill !== null;
    if (!drill) return;
    const { strokeTick, ember } = drill;
    const { strokes, warmth } = drill.show;
    const drawn = smooth(since(strokeTick, frame.tick), 0, OUTDOOR_TICKS.bow);
    this.bow.position.x = lerp(-1, 1, drawn) * (strokes % 2 ? -STROKE_REACH : STROKE_REACH);
    this.spindle.rotation.y = SPIN_RADIANS_PER_WIDTH * this.bow.position.x;
    for (const mesh of [this.board, this.spindle, this.bow])
      highlight(mesh, frame.hovered === 'drill', frame.seconds);

    // The gas lights at once, so the twig starts at the burner and is carried back.
    const returned = smooth(since(relightTick, frame.tick), 0, 2 * OUTDOOR_TICKS.relight);
    this.spill.position.lerpVectors(this.jet, NEST_PLACE, returned).y += 0.5 * arch(returned);
    const glowing = ember ? 1 : 0.5 * progress(warmth, TINDER.glowsFrom, 1);
    innerHeat.set(this.spill, glowing);
    this.glow.shine(1.3 * glowing);
    this.smoke.blow(NEST_PLACE, ember ? 0.25 : 1.2 * progress(warmth, TINDER.smokesFrom, 1));
    const isHissing = !alight && gasDemand(frame) > 0;
    this.gas.blow(this.jet, isHissing ? 0.45 : 0, 0, DOWNWIND);
  }

  targets(): PickTarget[] {
    return [pickTarget('drill', this.root.position.clone().setY(BOW_Y), [1.4, 2 * BOW_Y, 0.8])];
  }
}
