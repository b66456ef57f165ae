import { float, mix, normalLocal, positionGeometry, step, uniform, varying, vec3 } from 'three/tsl';
import { type BufferGeometry, Group, type Material, Mesh } from 'three/webgpu';

import type { Rgb } from '../../../../engine/math/ramp.ts';
import { ContactShadow } from '../../../../render/effects/contact-shadow.ts';
import { layered, solid } from '../../../../render/modelling/surfaces.ts';
import { TICKS_PER_SECOND } from '../../../../sim/clock.ts';
import { lerp, progress } from '../../../../engine/math/scalar.ts';
import { arch, smooth } from '../../../../render/easing.ts';
import { BRASS, matte, satin } from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { type Corner, lathe, puck } from '../../../../render/modelling/shapes.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { develop, linearColour } from '../../../../render/shading/colour.ts';
import { skylight, sunlight, toWorld } from '../../../../render/shading/daylight.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import { LAYER } from '../../../../render/shading/layers.ts';
import type { HobFrame } from './vessels/vessels.ts';
import { createGlassMaterial } from './glassware.ts';
import { SAND_GLASS } from './layout.ts';

/** From the neck to the end of a bulb, and to the outside of the frame. */
const BULB_LENGTH = 0.92;
export const GLASS_HALF_HEIGHT = 1;
const BULB_RADIUS = 0.33;
const NECK_RADIUS = 0.035;
/** Shares of a bulb's length: where it is widest, and how deep all the sand is in each. */
const WIDEST_AT = 0.68;
const FULL_DEPTH = { upper: 0.62, lower: 0.4 } as const;
const PROFILE_STEPS = 14;
const TURN_TICKS = 22;
const SAND: Rgb = [232, 92, 70];

function bulbRadius(fromNeck: number): number {
  const swell = lerp(NECK_RADIUS, BULB_RADIUS, smooth(fromNeck, -0.06, WIDEST_AT));
  return swell * (1 - 0.3 * progress(fromNeck, WIDEST_AT, 1) ** 2);
}

/** The profile between two heights, given as shares of a bulb's length from the neck. */
function profile(from: number, to: number, inset: number): Corner[] {
  const steps = PROFILE_STEPS * (to - from);
  return Array.from({ length: steps + 1 }, (_, index) => {
    const level = lerp(from, to, index / steps);
    return [bulbRadius(Math.abs(level)) - inset, level * BULB_LENGTH];
  });
}

/** The ends are open rings, as a cook who looks down could see no sand past a disc. */
function frameGeometry(): BufferGeometry {
  const ring: Corner[] = [
    [0.22, 0],
    [0.4, 0, 0.03],
    [0.4, 0.08, 0.03],
    [0.22, 0.08, 0.02],
    [0.22, 0.001],
  ];
  const ends = [-GLASS_HALF_HEIGHT, BULB_LENGTH].map((y) =>
    part(lathe(ring), satin([132, 84, 52]), [0, y, 0]),
  );
  const posts = [0.2, Math.PI - 0.2, -Math.PI / 2].map((bearing) => {
    const foot = [0.365 * Math.cos(bearing), -BULB_LENGTH, 0.365 * Math.sin(bearing)] as const;
    return part(puck(0.02, 2 * BULB_LENGTH, 0.005, 8), BRASS, foot);
  });
  return assemble([...ends, ...posts]);
}

/** A bulb full of sand, whose vertices past a level are folded in to make its top. */
class Sand {
  readonly mesh: Mesh;
  private readonly level = uniform(0);
  private readonly radius = uniform(0);

  constructor(bulb: Corner[], heap: number) {
    const isTop = step(this.level, positionGeometry.y);
    const inward = positionGeometry.y.sub(this.level).smoothstep(0.07, 0.3);
    const rim = positionGeometry.xz.normalize().mul(this.radius).mul(inward.oneMinus());
    const top = vec3(rim.x, this.level.add(inward.mul(this.radius).mul(uniform(heap))), rim.y);
    const normal = toWorld(mix(normalLocal, vec3(0, 1, 0), isTop));
    const light = varying(skylight(normal).add(sunlight(normal)));
    const colour = develop(linearColour(SAND).mul(light));
    this.mesh = new Mesh(lathe(bulb, 24), solid(colour, mix(positionGeometry, top, isTop)));
  }

  fillTo(level: number): void {
    this.level.value = level * BULB_LENGTH;
    this.radius.value = bulbRadius(Math.abs(level)) - 0.02;
  }
}

/** What a boil is timed by. */
export class SandGlass {
  readonly root = new Group();
  readonly target: PickTarget = pickTarget('glass', SAND_GLASS.clone().setY(1), [0.85, 2, 0.85]);
  private readonly frame: Mesh;
  private readonly stream: Mesh;
  private readonly upper = new Sand(profile(0, 1, 0.02), -0.3);
  private readonly lower = new Sand(profile(-1, 0, 0.02), 0.6);

  constructor(material: Material) {
    const glass = layered(lathe(profile(-1, 1, 0)), createGlassMaterial(float(0.06)), LAYER.glass);
    const thread = part(puck(0.012, BULB_LENGTH, 0.002, 6), matte(SAND), [0, -BULB_LENGTH, 0]);
    this.stream = new Mesh(thread, material);
    this.frame = new Mesh(frameGeometry(), material);
    this.frame.add(glass, this.stream, this.upper.mesh, this.lower.mesh);
    const shadow = new ContactShadow('round');
    shadow.placeRound(SAND_GLASS, 0.45, 0.3, 0.55);
    this.root.add(this.frame, shadow.mesh);
  }

  update(frame: HobFrame): void {
    const { tick, seconds } = frame.state.glass ?? { tick: -Infinity, seconds: 1 };
    const ticks = frame.tick - tick;
    const run = progress(ticks, 0, seconds * TICKS_PER_SECOND);
    const turned = smooth(ticks, 0, TURN_TICKS);
    this.frame.position.copy(SAND_GLASS).setY(GLASS_HALF_HEIGHT + 0.45 * arch(turned));
    this.frame.rotation.x = Math.PI * (turned - 1);
    // The upper bulb narrows to its neck, so its level falls ever faster.
    this.upper.fillTo(FULL_DEPTH.upper * Math.sqrt(1 - run));
    this.lower.fillTo(FULL_DEPTH.lower * run - 1);
    this.upper.mesh.visible = run < 1;
    this.stream.visible = run < 1 && turned === 1;
    highlight(this.frame, frame.hovered === 'glass', frame.seconds);
  }
}
