import { mix, positionGeometry, uniform, vec2, vec3 } from 'three/tsl';
import { type Mesh, Vector2, Vector3 } from 'three/webgpu';

import { flicker } from '../../../../../render/effects/flicker.ts';
import { itemsIn } from '../../../../../sim/items/slot.ts';
import { slotOf } from '../../../rules/burners.ts';
import { type HobState, panOf } from '../../../rules/state.ts';
import type { Medium } from '../../../vessels.ts';
import type { HobFrame } from '../vessels/vessels.ts';
import { lerp, mean } from '../../../../../engine/math/scalar.ts';
import { smooth } from '../../../../../render/easing.ts';
import { LAYER } from '../../../../../render/shading/layers.ts';
import { lather } from './lather.ts';
import {
  bubbles,
  CLEAR,
  clouds,
  coat,
  type Film,
  filmMesh,
  ripples,
  skewed,
} from '../../../../../render/effects/patterns.ts';
import { FLOOR_Y, onFloor, radiusAt, type VesselShape } from '../vessels/vessel-shapes.ts';

const LOOKS = {
  water: {
    tint: new Vector3(0.48, 0.64, 0.68),
    opacity: 0.36,
    froth: new Vector3(0.97, 0.98, 0.98),
  },
  oil: {
    tint: new Vector3(0.66, 0.38, 0.03),
    opacity: 0.8,
    froth: new Vector3(1, 0.92, 0.62),
  },
} as const;
/** Slice widths in a centimetre of depth. A little generous, so that the rim hides less. */
const DEPTH_SCALE = 0.1;
const FULLEST_SHARE = 0.8;
/** How far a rolling boil pushes the surface about. */
const SWELL = 0.11;

/** The height of a liquid's surface in its vessel, foam and all. */
export function surfaceHeight({ depth }: Medium, { height }: VesselShape, hob: HobState): number {
  const poured = Math.min(FLOOR_Y + depth * DEPTH_SCALE, FULLEST_SHARE * height);
  return lerp(lerp(poured, FLOOR_Y, hob.spilt), height, hob.foam);
}

/** The surface of water or oil. */
export class Liquid {
  readonly mesh: Mesh;
  private readonly tint = uniform(new Vector3());
  private readonly opacity = uniform(0);
  private readonly froth = uniform(new Vector3());
  private readonly simmer = uniform(0);
  private readonly roll = uniform(0);
  private readonly seethe = uniform(0);
  private readonly foam = uniform(0);
  private readonly shimmer = uniform(0);
  private readonly foodAt = uniform(new Vector2());

  constructor() {
    this.mesh = filmMesh(this.film(), LAYER.wires + 0.1);
  }

  update(shape: VesselShape, frame: HobFrame): void {
    const { state: hob } = frame;
    const { medium, held, width } = panOf(hob, frame.own);
    this.mesh.visible = held > 0;
    const height = surfaceHeight(medium, shape, hob);
    const radius = radiusAt(shape, height) + 0.01;
    this.mesh.position.y = height;
    this.mesh.scale.set(radius, 1, radius);

    const isWater = medium.touch === 'water';
    const look = isWater ? LOOKS.water : LOOKS.oil;
    const spots = itemsIn(slotOf(frame.state), frame).map(({ at }) =>
      onFloor(width, at).divideScalar(radius),
    );
    this.tint.value = look.tint;
    this.opacity.value = look.opacity;
    this.froth.value = look.froth;
    this.simmer.value = isWater ? smooth(hob.bubbling, 0, 0.5) * 0.55 : 0;
    this.roll.value = smooth(hob.bubbling, 0.4, 1) * (isWater ? 1 : 0.35);
    this.seethe.value = isWater ? 0 : Math.sqrt(hob.bubbling);
    this.shimmer.value = 0.15 + 0.5 * Math.max(hob.shimmer, this.roll.value);
    this.foam.value = hob.foam;
    this.foodAt.value.set(mean(spots.map(({ x }) => x)), mean(spots.map(({ z }) => z)));
  }

  private film(): Film {
    const at = positionGeometry.xz;
    const outward = at.length();
    const cloud = clouds(at.mul(0.4).add(flicker.mul(0.09)));
    const churned = at.add(cloud.xy.sub(0.5).mul(this.roll.mul(SWELL).add(0.02)));
    const nearFood = at.sub(this.foodAt).length().smoothstep(0.55, 1).oneMinus();
    // Foam closes in from the wall, and leaves the food in sight.
    const raft = outward
      .add(cloud.x.mul(0.3))
      .add(this.foam.max(0).sqrt().mul(0.85))
      .smoothstep(1.16, 1.3);
    const foam = raft.mul(this.foam.smoothstep(0, 0.08));
    const fizz = this.simmer.max(this.seethe.mul(nearFood.mul(0.8).add(0.2)));
    const small = bubbles(churned.mul(16), flicker.mul(2.6), fizz);
    const large = bubbles(skewed(churned, 4.6), flicker.mul(2.2), this.roll.mul(0.8));
    const middling = bubbles(skewed(churned, -9), flicker.mul(1.9), fizz.mul(this.roll));

    const depthShade = outward.smoothstep(0.5, 1).mul(-0.2).add(cloud.y.mul(0.2)).add(0.92);
    const body = coat(CLEAR, this.tint.mul(depthShade), this.opacity);
    const threads = ripples(churned.mul(vec2(0.45, 0.7)), flicker.mul(1.5));
    const window = churned.add(vec2(0.35, 0.4)).length().smoothstep(0.05, 0.6).oneMinus();
    const meniscus = outward.smoothstep(0.94, 0.99).mul(0.45);
    const lit = coat(
      body,
      this.froth,
      threads.mul(this.shimmer).add(window.mul(0.22)).add(meniscus),
    );
    const suds = lather(at.mul(0.42), flicker.mul(2), this.froth, mix(this.tint, this.froth, 0.3));
    const walls = small.wall.mul(0.6).max(middling.wall.mul(0.65)).max(large.wall.mul(0.75));
    const foamed = coat(lit, suds.colour, foam.mul(large.body.mul(-0.5).add(1)));
    const frothed = coat(foamed, this.froth, walls.add(large.body.mul(0.15)));
    return coat(frothed, vec3(1), small.glint.max(middling.glint).max(large.glint));
  }
}
