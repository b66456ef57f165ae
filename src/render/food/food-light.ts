import { mix, varying, vec3, vec4 } from 'three/tsl';
import { type Node, NodeMaterial } from 'three/webgpu';

import { solid } from '../modelling/surfaces.ts';
import { decode, develop } from '../shading/colour.ts';
import { skylight, sunColour, toEye, toSun, toWorld } from '../shading/daylight.ts';
import { hoverLight } from '../shading/highlight.ts';
import { itemValue } from './cooked.ts';

/** Lamps that show only as the glints that make food look wet: one behind, and one to the right. */
const TO_BACKLIGHT = vec3(-0.3, 0.83, -0.47);
const TO_SIDELIGHT = vec3(0.62, 0.72, 0.3);
const GLINT_COLOUR = vec3(1, 0.9, 0.76);
/** Light that has passed through food comes out warm, so its shade is never grey. */
const SCATTERED = vec3(1.12, 1.04, 0.96);

/** What reaches a hidden place has bounced off other food. */
const BOUNCED = vec3(0.22, 0.02, 0);
const EMBERS = vec3(0.25, 0.1, 0.035);

const firelight = itemValue((shown) => shown.firelight);

/** A fragment of food before it is lit. Directions are in the model's axes. */
export interface FoodSurface {
  /** A display colour. */
  readonly colour: Node<'vec3'>;
  /** The normal at a vertex. */
  readonly normal: Node<'vec3'>;
  /** Downhill on the fine relief, along the grid's x and y. */
  readonly slope: Node<'vec2'>;
  /** 0 for dry, and 1 for running with fat. */
  readonly gloss: Node<'float'>;
  /** The share of the light that reaches it. */
  readonly openness: Node<'float'>;
}

/** The direction in the room of a grid axis that is draped over the surface. */
function draped(axis: Node<'vec3'>, normal: Node<'vec3'>): Node<'vec3'> {
  const into = axis.dot(normal);
  const down = normal.y.abs().oneMinus().mul(into);
  return varying(toWorld(axis.sub(normal.mul(into)).sub(vec3(0, down, 0))));
}

function mirrored(normal: Node<'vec3'>, toLight: Node<'vec3'>): Node<'float'> {
  return normal.dot(varying(toLight.add(toEye).normalize())).max(0);
}

/** What is added to a finished colour: a fire's light from below, and the pointer's. */
export function glowOn(colour: Node<'vec3'>, normal: Node<'vec3'>): Node<'vec4'> {
  const inRoom = toWorld(normal);
  const fromBelow = inRoom.y.smoothstep(-0.5, 0.35).oneMinus().mul(firelight.max(0).sqrt());
  // One varying, since WebGPU passes no more than 16 from vertex to fragment.
  const glow = varying(vec4(hoverLight(inRoom.dot(toEye).max(0).oneMinus()), fromBelow));
  return vec4(glow.rgb.mul(1.5).add(EMBERS.mul(colour.add(0.3)).mul(glow.a)), 0);
}

/** The finished colour of a fragment of food. */
export function litFood({ colour, normal, slope, gloss, openness }: FoodSurface): Node<'vec4'> {
  const bumped = varying(toWorld(normal))
    .add(draped(vec3(1, 0, 0), normal).mul(slope.x))
    .add(draped(vec3(0, 0, -1), normal).mul(slope.y))
    .normalize();
  const wrappedSun = sunColour.mul(bumped.dot(toSun).mul(0.6).add(0.15).max(0));
  const sky = varying(skylight(toWorld(normal)).mul(SCATTERED));
  const behind = mirrored(bumped, TO_BACKLIGHT);
  const sparkle = behind.smoothstep(0.992, 0.9998).pow2().mul(0.55);
  const sideSparkle = mirrored(bumped, TO_SIDELIGHT).smoothstep(0.992, 1).mul(0.22);
  const sheen = behind.pow4().pow4().mul(0.04);
  // A broad sheen takes some of the food's colour, or it would grey a dark crust.
  const shine = GLINT_COLOUR.mul(sparkle.add(sideSparkle)).add(
    mix(colour, vec3(1), 0.3).mul(sheen),
  );
  const lit = decode(colour).mul(sky.add(wrappedSun)).add(shine.mul(gloss));
  return develop(lit.mul(mix(BOUNCED, vec3(1), openness))).add(glowOn(colour, normal));
}

export function foodMaterial(surface: FoodSurface): NodeMaterial {
  return solid(litFood(surface));
}
