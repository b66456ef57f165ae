import {
  attribute,
  mix,
  normalGeometry,
  positionGeometry,
  texture,
  varying,
  vec3,
} from 'three/tsl';
import { type Node, NodeMaterial } from 'three/webgpu';

import type { Rgb } from '../../../engine/math/ramp.ts';
import type { FieldAtlas } from '../../../render/fields/field-atlas.ts';
import { upward } from '../../../render/food/cooked.ts';
import { glowOn } from '../../../render/food/food-light.ts';
import { quality } from '../../../render/food/qualities.ts';
import { browningRamp, type ColourRamp } from '../../../render/food/ramps.ts';
import { stained, stainsIn } from '../../../render/food/stains.ts';
import { solid } from '../../../render/modelling/surfaces.ts';
import { decode, develop } from '../../../render/shading/colour.ts';
import { skylight, sunColour, toEye, toSun, toWorld } from '../../../render/shading/daylight.ts';
import type { Food } from '../../../sim/items/food.ts';
import { bakeFleshMaps } from './flesh-maps.ts';
import { RIM_HEIGHT } from './half-geometry.ts';
import type { Roasting } from './roasting.ts';

const RELIEF_STRENGTH = 1.5;
/** What the flesh's display colour is multiplied by. */
const GEL_TINT: Rgb = [0.84, 0.56, 0.3];
const SKIN_TINT: Rgb = [0.87, 0.4, 0.3];
const OVERRIPE_TINT: Rgb = [0.84, 0.5, 0.8];
/** Display colours, 0..1. */
const UNRIPE = { flesh: vec3(0.98, 0.62, 0.26), shoulder: vec3(0.62, 0.72, 0.2) } as const;
const PITH = { raw: vec3(1, 0.76, 0.62), roasted: vec3(0.96, 0.5, 0.1) } as const;
const CARAMEL: Rgb = [0.62, 0.25, 0.03];
const CHAR: Rgb = [0.13, 0.07, 0.05];
/** The browning at which the slowest point chars, and how much sooner the quickest does. */
const CHARS_AT = { latest: 1.42, lead: 1.02 } as const;
/** Light from behind the food, which is seen only as the glints that make it look wet. */
const TO_BACKLIGHT = vec3(-0.4, 0.79, -0.46);
/** The foot of the window, which the upright skin mirrors. */
const TO_SILL = vec3(-0.75, -0.1, 0.65);

/** Tilts the normal by a slope that was measured on the flattened maps, which are `spin` round. */
function bumped(normal: Node<'vec3'>, spin: Node<'vec2'>, slope: Node<'vec2'>): Node<'vec3'> {
  const halfway = normal.add(vec3(0, 1, 0));
  // The shortest turn from straight up to the normal carries a level axis onto the surface.
  const onSurface = (level: Node<'vec3'>): Node<'vec3'> =>
    varying(toWorld(level.sub(halfway.mul(level.dot(normal).div(halfway.y.max(0.1))))));
  const alongU = onSurface(vec3(spin.x, 0, spin.y.negate()));
  const alongV = onSurface(vec3(spin.y, 0, spin.x));
  return varying(toWorld(normal)).add(alongU.mul(slope.x)).add(alongV.mul(slope.y)).normalize();
}

/** A hard highlight in a faint sheen. */
function glint(normal: Node<'vec3'>, toLight: Node<'vec3'>): Node<'float'> {
  const aligned = normal.dot(varying(toLight.add(toEye).normalize())).max(0);
  return aligned.smoothstep(0.987, 0.999).add(aligned.pow4().pow4().mul(0.035));
}

/** What the maps and the fields say of one fragment. */
interface Sample {
  readonly raw: Node<'vec4'>;
  readonly roasted: Node<'vec4'>;
  readonly fleck: Node<'vec4'>;
  /** 0 on the cut face and 1 on the skin. */
  readonly skin: Node<'float'>;
  readonly browning: Node<'float'>;
  readonly blistered: Node<'float'>;
}

/** The display colour of flesh, gel, skin and seasoning, before any of it catches. */
function uncaught(
  { raw, roasted, fleck, skin, browning, blistered }: Sample,
  ramp: ColourRamp,
): Node<'vec3'> {
  const local = browning.mul(roasted.r.mul(0.4).add(0.82));
  const flesh = ramp(local);
  const scorch = browning.smoothstep(0.4, 1.25).mul(-0.88).add(1);
  const pith = mix(PITH.raw, PITH.roasted, browning.smoothstep(-0.2, 0.6)).mul(scorch);
  const walls = mix(flesh, pith, raw.a.mul(browning.mul(-0.4).add(1)));
  const face = mix(walls, flesh.mul(vec3(...GEL_TINT)), raw.r);
  // Skin lifts and pales over a blister, and darkens in the folds between.
  const lifted = vec3(0.4, 1.3, 0.5)
    .mul(roasted.a.sub(0.5))
    .add(vec3(0.05, 0.3, 0.1));
  const peel = flesh.mul(vec3(...SKIN_TINT).add(lifted.mul(blistered)));
  // Roasting evens them out, so that colour can be trusted.
  const ripeness = quality('ripeness').mul(browning.smoothstep(0, 0.4).oneMinus());
  const green = mix(
    UNRIPE.flesh,
    UNRIPE.shoulder,
    skin.max(raw.r).mul(roasted.r.smoothstep(0.2, 0.7)),
  );
  const ripened = mix(face, peel, skin).mul(mix(vec3(1), vec3(...OVERRIPE_TINT), ripeness.max(0)));
  return mix(ripened, green, ripeness.negate().max(0).mul(0.62))
    .mul(fleck.a.oneMinus())
    .add(fleck.rgb.mul(scorch));
}

export function createTomatoMaterial(
  food: Food,
  roasting: Roasting,
  atlas: FieldAtlas,
): NodeMaterial {
  const maps = bakeFleshMaps();
  const onMaps = attribute<'vec4'>('onMaps', 'vec4');
  const skinDepth = attribute<'float'>('skin', 'float');
  const raw = texture(maps.raw, onMaps.xy);
  const roasted = texture(maps.roasted, onMaps.xy);
  const fleck = texture(maps.flecks, onMaps.xy);
  const browning = varying(roasting.field);
  // The maps close to a point at the base, where wrinkles would draw a star.
  const blistered = varying(roasting.blistered.mul(skinDepth.smoothstep(0.8, 0.95).oneMinus()));
  const skin = skinDepth.smoothstep(-0.05, 0.01);

  const seasoned = uncaught(
    { raw, roasted, fleck, skin, browning, blistered },
    browningRamp(food.ramp),
  );
  const pastChar = browning.add(roasted.r.mul(CHARS_AT.lead)).sub(CHARS_AT.latest);
  // Scaled by what is under it, so that catching never makes anything lighter.
  const caramel = vec3(...CARAMEL).mul(seasoned.r);
  const caught = mix(seasoned, caramel, pastChar.smoothstep(-0.26, -0.04).mul(0.85));
  const charred = pastChar.smoothstep(-0.08, 0.09);
  const onGrid = attribute<'vec4'>('grid', 'vec4').xy;
  const stain = varying(stainsIn(atlas).on(onGrid, skinDepth.lessThan(0)));
  const painted = stained(mix(caught, vec3(...CHAR), charred), stain, roasted.a.mul(0.85));

  const { slump } = roasting;
  const shape = mix(normalGeometry, attribute<'vec3'>('slumpedNormal', 'vec3'), slump).normalize();
  const wrinkles = roasted.gb.sub(0.5).mul(blistered);
  const normal = bumped(shape, onMaps.zw, raw.gb.sub(0.5).add(wrinkles).mul(RELIEF_STRENGTH));
  // Flesh is translucent, so sunlight wraps well round into the shade.
  const sun = sunColour.mul(normal.dot(toSun).mul(0.6).add(0.16).max(0));
  const underside = skinDepth.smoothstep(0.3, 1).mul(upward.max(0)).mul(-0.65).add(1);
  const ambient = varying(skylight(toWorld(shape)).mul(underside));
  const wetness = mix(0.7, 0.5, browning.smoothstep(0, 0.3)).mul(charred.mul(-0.85).add(1));
  const glints = glint(normal, TO_BACKLIGHT).add(glint(normal, TO_SILL)).mul(wetness);
  const lit = decode(painted)
    .mul(ambient.add(sun))
    .add(vec3(1, 0.9, 0.78).mul(glints));

  const slumped = attribute<'vec3'>('slumpedPosition', 'vec3');
  // Turned over, it lies on its rim, and only the fields say how far that has sunk.
  const rim = mix(RIM_HEIGHT.fresh, RIM_HEIGHT.slumped, slump).mul(upward.oneMinus().div(2));
  const position = mix(positionGeometry, slumped, slump).sub(vec3(0, rim, 0));
  return solid(develop(lit).add(glowOn(painted, shape)), position);
}
