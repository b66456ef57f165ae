import { attribute, mix, normalLocal, texture, uniform, uv, varying, vec2, vec3 } from 'three/tsl';
import { Color, type Node, NodeMaterial } from 'three/webgpu';

import { BLACKEST_BROWNING, breadLook, type Crust, type Rgb } from '../../content/looks.ts';
import { decode, develop, linearChannels, linearColour } from '../shading/colour.ts';
import { skylight, SUN_LIGHT, toEye, toSun, toWorld } from '../shading/daylight.ts';
import { hoverLight } from '../shading/highlight.ts';
import { ObjectValue } from '../shading/object-value.ts';
import { bakeCrumbMaps } from './crumb-maps.ts';
import { MIDDLE_INSET_WIDTHS } from './slice-geometry.ts';

/** How much faster a high point browns than a pore's floor. The pores catch up as it chars. */
const EXPOSURE_CONTRAST = { golden: 1.55, charred: 1.1 };
/** The share of the field's browning that shows. Beside the crust, crumb shrinks from the heat. */
const SHOWN_SHARE = { margin: 0.74, middle: 0.97 };
/** Light that has bounced round a pore comes out this colour. */
const PORE_SHADE: Rgb = [170, 118, 62];
/** Skylight warms as it scatters through the crumb, so that shade on bread is never grey. */
const SCATTERED = [1.1, 1.1, 1.02] as const;
/** Light from the cook's side, which makes a slice as bright in the slot as on the plate. */
const UPRIGHT_FILL = 0.11;
const CHAR: Rgb = [26, 21, 19];
const FROST: Rgb = [226, 241, 255];
const RELIEF_STRENGTH = 1.35;

/** The share of a slice's ice that has melted. */
export const thawing = new ObjectValue();

// A bread's numbers are uniforms and not constants, so that all breads share one pipeline.
function colourUniform(srgb: Rgb): Node<'vec3'> {
  return uniform(new Color(...linearChannels(srgb))).rgb;
}

function crustColour(crust: Crust, relief: Node<'vec4'>, browning: Node<'float'>): Node<'vec3'> {
  const baked = uv().y.add(relief.r.mul(0.3)).smoothstep(0.55, 0.98);
  const raw = mix(colourUniform(crust.side), colourUniform(crust.top), baked);
  const blister = relief.a
    .smoothstep(0.2, 0.45)
    .mul(relief.r.smoothstep(0.1, 0.4))
    .mul(uniform(crust.blisters));
  const blistered = mix(raw, linearColour([226, 178, 112]), blister.mul(0.5));
  const mottled = blistered.mul(relief.r.mul(-0.45).add(1.2));
  const deepened = mottled.mul(mix(vec3(1), vec3(0.6, 0.42, 0.32), browning.smoothstep(0.05, 0.6)));
  return mix(deepened, linearColour(CHAR), browning.smoothstep(0.5, 1.1));
}

/** `field` is the browning and dryness of the face under each fragment. */
export function createBreadMaterial(breadId: string, field: Node<'vec2'>): NodeMaterial {
  const look = breadLook(breadId);
  const maps = bakeCrumbMaps(breadId, look);
  const crumb = attribute<'vec3'>('crumb', 'vec3');
  const relief = texture(maps.relief, crumb.xy);
  const inclusion = texture(maps.inclusions, crumb.xy);
  const exposure = relief.r.sub(0.5);
  const fromCrust = crumb.z.sub(exposure.mul(0.022));

  const inward = fromCrust.smoothstep(0.03, MIDDLE_INSET_WIDTHS);
  const shown = mix(SHOWN_SHARE.margin, SHOWN_SHARE.middle, inward);
  const { golden, charred } = EXPOSURE_CONTRAST;
  const contrast = mix(golden, charred, field.x.smoothstep(0.45, 0.85));
  const browning = field.x.mul(shown).mul(exposure.mul(contrast).add(1));
  const toasted = texture(maps.ramp, vec2(browning.div(BLACKEST_BROWNING), 0.5)).rgb;
  const scorch = field.x.smoothstep(0.2, 1.3).mul(-0.8).add(1);
  const studded = decode(toasted.mul(inclusion.a.oneMinus()).add(inclusion.rgb.mul(scorch)));
  const face = studded.mul(mix(vec3(1), linearColour(PORE_SHADE), relief.a));

  const crustShare = fromCrust.div(uniform(look.crust.thickness)).smoothstep(0.45, 1.5).oneMinus();
  const crust = crustColour(look.crust, relief, field.x);
  const bread = decode(mix(face.sqrt(), crust.sqrt(), crustShare));
  const frozen = thawing.node.oneMinus().mul(uniform(look.frost));
  const rime = relief.r.add(frozen.mul(0.3)).smoothstep(0.66, 0.98).mul(frozen);
  const colour = mix(bread, linearColour(FROST), rime.mul(mix(0.9, 0.22, crustShare)));

  const vertexNormal = toWorld(normalLocal);
  const slope = relief.gb.sub(0.5).mul(mix(RELIEF_STRENGTH, 0.4, crustShare));
  const tilt = varying(toWorld(vec3(1, 0, 0))).mul(slope.x);
  const normal = varying(vertexNormal)
    .add(tilt.add(varying(toWorld(vec3(0, 1, 0))).mul(slope.y)))
    .normalize();
  // Crumb is translucent, so sunlight wraps a little way round into the shade.
  const sun = vec3(...SUN_LIGHT).mul(normal.dot(toSun).mul(0.7).add(0.13).max(0));
  const gloss = mix(inclusion.a.mul(0.5), uniform(look.crust.gloss), crustShare);
  const glint = normal
    .dot(varying(toSun.add(toEye).normalize()))
    .max(0)
    .pow4()
    .pow4()
    .mul(gloss.mul(0.22));
  const sky = skylight(vertexNormal).mul(vec3(...SCATTERED));
  const ambient = varying(sky.add(vertexNormal.z.max(0).pow4().mul(UPRIGHT_FILL)));
  const lit = colour.mul(ambient.add(sun)).add(glint);

  const material = new NodeMaterial();
  material.fragmentNode = develop(lit.add(hoverLight(crustShare.mul(0.6).add(0.3))));
  return material;
}
