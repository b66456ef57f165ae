import { attribute, mix, normalLocal, positionWorld, reflect, varying, vec3 } from 'three/tsl';
import { type DataTexture, type Node, NodeMaterial } from 'three/webgpu';

import { develop } from './colour.ts';
import { skylight, sunlight, toEye, toWorld } from './daylight.ts';
import { reflectedLight } from './environment.ts';
import { hoverLight } from './highlight.ts';
import { ObjectValue } from './object-value.ts';

/** What a glaze reflects when it is seen square on. */
const GLAZE_REFLECTANCE = 0.05;
/** The worktop shades the sides of a prop up to this height, in slice widths. */
const CONTACT_HEIGHT = 0.3;

/** How hot the elements inside an object are, 0..1. It lights finishes that have `ember`. */
export const innerHeat = new ObjectValue();

/** A varying that is never extrapolated past a thin triangle's edge, where it would sparkle. */
function withinTriangle<Type extends 'float' | 'vec3'>(value: Node<Type>): Node<Type> {
  return varying(value).setInterpolation('perspective', 'centroid') as Node<Type>;
}

/**
 * The material of every built object. Colour and finish come from the vertices, so that many parts
 * merge into one draw, and all light but reflections is worked out there. `pattern` tints it.
 */
export function createPropMaterial(environment: DataTexture, pattern?: Node<'vec3'>): NodeMaterial {
  const paint = attribute<'vec3'>('paint', 'vec3');
  const finish = attribute<'vec4'>('finish', 'vec4');
  const [roughness, metalness, shelter, ember] = [finish.x, finish.y, finish.z, finish.w];

  const vertexNormal = toWorld(normalLocal);
  const nearWorktop = positionWorld.y.abs().smoothstep(0, CONTACT_HEIGHT).oneMinus();
  const contact = nearWorktop.mul(vertexNormal.y.oneMinus().min(1)).mul(0.45).oneMinus();
  const daylight = skylight(vertexNormal).add(sunlight(vertexNormal)).mul(contact);
  const exposure = shelter.oneMinus();
  const diffuse = withinTriangle(paint.mul(daylight).mul(metalness.oneMinus()).mul(exposure));
  const grazing = vertexNormal.dot(toEye).max(0).oneMinus();
  const fresnel = grazing.pow4().mul(0.5).add(GLAZE_REFLECTANCE).mul(roughness.oneMinus());
  const reflectance = withinTriangle(mix(vec3(fresnel), paint, metalness).mul(exposure));
  const emberLight = vec3(1, 0.17, 0.02).mul(ember.mul(innerHeat.node));
  const emitted = withinTriangle(emberLight.add(hoverLight(grazing)));

  const mirrored = reflect(
    withinTriangle(toEye.negate()),
    withinTriangle(vertexNormal).normalize(),
  );
  const reflected = reflectedLight(environment, mirrored, withinTriangle(roughness)).mul(
    reflectance,
  );
  const surface = pattern ? diffuse.mul(pattern) : diffuse;

  const material = new NodeMaterial();
  material.fragmentNode = develop(surface.add(reflected).add(emitted));
  return material;
}
