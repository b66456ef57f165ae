import {
  attribute,
  float,
  Fn,
  If,
  mix,
  normalLocal,
  positionGeometry,
  texture,
  uniform,
  uv,
  varying,
  vec2,
  vec3,
} from 'three/tsl';
import { Color, type Node, NodeMaterial } from 'three/webgpu';

import type { Rgb } from '../../../engine/math/ramp.ts';
import { smooth } from '../../../render/easing.ts';
import type { FieldAtlas } from '../../../render/fields/field-atlas.ts';
import { Faces, itemValue, type Portrait } from '../../../render/food/cooked.ts';
import { browningRamp, type ColourRamp } from '../../../render/food/ramps.ts';
import { stained, stainsIn } from '../../../render/food/stains.ts';
import { solid } from '../../../render/modelling/surfaces.ts';
import { decode, develop, linearChannels, linearColour } from '../../../render/shading/colour.ts';
import { skylight, sunColour, toEye, toSun, toWorld } from '../../../render/shading/daylight.ts';
import { hoverLight } from '../../../render/shading/highlight.ts';
import type { Food } from '../../../sim/items/food.ts';
import { thawedShare } from '../../../sim/items/inside.ts';
import { sidesOf } from '../../../sim/items/item.ts';
import { type BreadLook, breadLook, type Crust } from '../looks.ts';
import { bakeCrumbMaps, type CrumbMaps } from './crumb-maps.ts';
import { MIDDLE_INSET_WIDTHS, SLICE_THICKNESS } from './slice-geometry.ts';
import { aged, curled, curlSlope } from './staleness.ts';

/** How much faster a high point browns than a pore's floor. The pores catch up as it chars. */
const EXPOSURE_CONTRAST = { golden: 1.55, charred: 1.1 };
/** The share of the field's browning that shows. Beside the crust, crumb shrinks from the heat. */
const SHOWN_SHARE = { margin: 0.74, middle: 0.97 };
/** Light that has bounced round a pore comes out this colour. */
const PORE_SHADE: Rgb = [172, 112, 48];
/** The share of that light which the deepest holes lose besides. */
const HOLE_GLOOM = 0.6;
/** Skylight warms as it scatters through the crumb, so that shade on bread is never grey. */
const SCATTERED = [1.1, 1.1, 1.02] as const;
/** Light from the cook's side, which makes a slice as bright in the slot as on the plate. */
const UPRIGHT_FILL = 0.11;
/** A lamp that shows only as the glints on fried bread. */
const TO_BACKLIGHT = vec3(-0.3, 0.83, -0.47);
const CHAR: Rgb = [26, 21, 19];
const FROST: Rgb = [226, 241, 255];
const RELIEF_STRENGTH = 1.35;
const CRUST_BLOOM = { dark: vec3(0.68, 0.56, 0.38), pale: vec3(1.08, 1.16, 1) } as const;
/** The crust's patches are the crumb's, enlarged this many times. */
const CRUST_PATCH_SCALE = 2.6;

/** Wet crumb's colour is dry crumb's to these powers: darker, and more golden. */
const WET_GAMMA = vec3(1.22, 1.38, 1.95);
/** A slice shines with fat after this long in a pan, and is sodden after this long in water. */
const SOAKING_SECONDS = 4;

export const isFront = positionGeometry.z.greaterThan(0);

/** One bread's numbers and maps, and how its materials read the slice that they draw. */
export interface Crumb {
  readonly look: BreadLook;
  readonly maps: CrumbMaps;
  readonly ramp: ColourRamp;
  readonly faces: Faces;
  readonly stains: Faces;
  /** The share of its ice that has melted. */
  readonly thawed: Node<'float'>;
}

export function crumbOf(food: Food, atlas: FieldAtlas): Crumb {
  const look = breadLook(food.id);
  return {
    look,
    maps: bakeCrumbMaps(food.id, look),
    ramp: browningRamp(food.ramp),
    faces: new Faces(atlas),
    stains: stainsIn(atlas),
    thawed: itemValue(({ item }) => thawedShare(item.inside, food)),
  };
}

/** Only dry crumb browns, so a face that is both brown and wet has been wetted since. */
function sogginess({ item }: Portrait): number {
  const { browning, dryness } = item.doneness[sidesOf(item)[0]];
  const boiled = smooth(item.cooked['boil']?.seconds ?? 0, 0, SOAKING_SECONDS);
  return Math.max(boiled, smooth(browning, 0.25, 0.4) * smooth(dryness, 0.85, 0.45));
}

const isItem = itemValue(() => true);
const isStained = itemValue(({ item }) => item.stains.some((stain) => stain !== null));
const soggy = itemValue(sogginess);
const oily = itemValue(({ item: { cooked } }) =>
  smooth((cooked['fry']?.seconds ?? 0) + (cooked['deep_fry']?.seconds ?? 0), 0, SOAKING_SECONDS),
);

/** The browning under a fragment. The stock is raw, and is spared the reading. */
export function browningOf({ faces }: Crumb): Node<'float'> {
  const through = positionGeometry.z
    .smoothstep(-SLICE_THICKNESS / 3, SLICE_THICKNESS / 3)
    .oneMinus();
  return Fn(() => {
    const browning = float(0).toVar();
    If(isItem.greaterThan(0), () => void browning.assign(faces.at(uv(), through).x));
    return browning;
  })();
}

/** A linear colour, `wet` from 0 to 1. */
export function wetted(colour: Node<'vec3'>, wet: Node<'float'>): Node<'vec3'> {
  return colour.clamp(1e-4, 1).pow(mix(vec3(1), WET_GAMMA, wet));
}

// A bread's numbers are uniforms and not constants, so that all breads share one pipeline.
function colourUniform(srgb: Rgb): Node<'vec3'> {
  return uniform(new Color(...linearChannels(srgb))).rgb;
}

function crustColour(
  crust: Crust,
  relief: Node<'vec4'>,
  patches: Node<'float'>,
  browning: Node<'float'>,
): Node<'vec3'> {
  // An oven never colours a loaf evenly, and the crust is darkest where the knife has chipped it.
  const cutEdge = positionGeometry.z
    .abs()
    .div(SLICE_THICKNESS / 2)
    .smoothstep(0.45, 0.95);
  const bloom = mix(
    CRUST_BLOOM.dark,
    CRUST_BLOOM.pale,
    patches.sub(cutEdge.mul(0.1)).smoothstep(0.25, 0.66),
  );
  const baked = uv().y.add(relief.r.mul(0.3)).smoothstep(0.55, 0.98);
  const raw = mix(colourUniform(crust.side), colourUniform(crust.top), baked);
  const blister = relief.a
    .smoothstep(0.2, 0.45)
    .mul(relief.r.smoothstep(0.1, 0.4))
    .mul(uniform(crust.blisters));
  const blistered = mix(raw, linearColour([226, 178, 112]), blister.mul(0.5));
  const mottled = blistered.mul(relief.r.mul(-0.45).add(1.2)).mul(bloom);
  const deepened = mottled.mul(mix(vec3(1), vec3(0.6, 0.42, 0.32), browning.smoothstep(0.05, 0.6)));
  return mix(deepened, linearColour(CHAR), browning.smoothstep(0.5, 1.1));
}

/** A fragment of bread before it is lit. Colours are linear. */
export interface BreadSurface {
  readonly colour: Node<'vec3'>;
  /** The colour just under the toasted skin. */
  readonly rawCrumb: Node<'vec3'>;
  /** Downhill, along the slice's x and y. */
  readonly slope: Node<'vec2'>;
  readonly gloss: Node<'float'>;
  readonly crustShare: Node<'float'>;
  /** 1 at the bottom of a pore. */
  readonly hollow: Node<'float'>;
}

/** `field` is the browning of the face under each fragment. */
export function breadSurface(bread: Crumb, field: Node<'float'>): BreadSurface {
  const { look, maps, ramp, stains, thawed } = bread;
  const crumb = attribute<'vec3'>('crumb', 'vec3');
  const relief = texture(maps.relief, crumb.xy);
  const inclusion = texture(maps.inclusions, crumb.xy);
  const exposure = relief.r.sub(0.5);
  const fromCrust = crumb.z.sub(exposure.mul(0.022));

  const inward = fromCrust.smoothstep(0.03, MIDDLE_INSET_WIDTHS);
  const shown = mix(SHOWN_SHARE.margin, SHOWN_SHARE.middle, inward);
  const { golden, charred } = EXPOSURE_CONTRAST;
  const contrast = mix(golden, charred, field.smoothstep(0.45, 0.85));
  const browning = field.mul(shown).mul(exposure.mul(contrast).add(1));
  const toasted = ramp(browning);
  const scorch = field.smoothstep(0.2, 1.3).mul(-0.8).add(1);
  const studded = decode(toasted.mul(inclusion.a.oneMinus()).add(inclusion.rgb.mul(scorch)));
  const gloom = relief.a.smoothstep(0.3, 0.95).mul(-HOLE_GLOOM).add(1);
  const poreShade = mix(vec3(1), linearColour(PORE_SHADE), relief.a).mul(gloom);
  const face = studded.mul(poreShade);

  const crustShare = fromCrust.div(uniform(look.crust.thickness)).smoothstep(0.45, 1.5).oneMinus();
  const patches = texture(maps.relief, crumb.xy.div(CRUST_PATCH_SCALE), 1).r;
  const crust = crustColour(look.crust, relief, patches, field);
  const painted = Fn(() => {
    const colour = mix(face.max(0).sqrt(), crust.max(0).sqrt(), crustShare).toVar();
    If(
      isStained.greaterThan(0),
      () =>
        void colour.assign(stained(colour, stains.on(uv(), isFront), exposure.mul(1.8).add(0.5))),
    );
    return colour;
  })();
  const sodden = soggy.mul(inward);
  const soaked = wetted(
    aged(decode(painted), field, crumb.xy, exposure),
    sodden.max(oily.mul(0.55)),
  );
  const frozen = thawed.oneMinus().mul(uniform(look.frost ?? 0));
  const rime = relief.r.add(frozen.mul(0.3)).smoothstep(0.66, 0.98).mul(frozen);
  return {
    colour: mix(soaked, linearColour(FROST), rime.mul(mix(0.9, 0.22, crustShare))),
    rawCrumb: colourUniform(look.crumb).mul(poreShade),
    slope: relief.gb
      .sub(0.5)
      .mul(mix(RELIEF_STRENGTH, 0.7, crustShare.max(sodden)))
      .add(curlSlope),
    gloss: mix(inclusion.a.mul(0.5), uniform(look.crust.gloss), crustShare).max(oily),
    crustShare,
    hollow: relief.a,
  };
}

const vertexNormal = toWorld(normalLocal);
const faceNormal = varying(vertexNormal);
const alongX = varying(toWorld(vec3(1, 0, 0)));
const alongY = varying(toWorld(vec3(0, 1, 0)));

/** Which way the window is, along the slice's x and y. */
export const windowward: Node<'vec2'> = vec2(alongX.dot(toSun), alongY.dot(toSun));

/** The normal in the room of a slope on the slice. */
export function tilted(slope: Node<'vec2'>): Node<'vec3'> {
  return faceNormal.add(alongX.mul(slope.x)).add(alongY.mul(slope.y)).normalize();
}

export function litBread({ colour, slope, gloss, crustShare }: BreadSurface): Node<'vec3'> {
  const normal = tilted(slope);
  // Crumb is translucent, so sunlight wraps a little way round into the shade.
  const sun = sunColour.mul(normal.dot(toSun).mul(0.7).add(0.13).max(0));
  const glint = normal
    .dot(varying(toSun.add(toEye).normalize()))
    .max(0)
    .pow4()
    .pow4()
    .mul(gloss.mul(0.22));
  const sparkle = normal.dot(varying(TO_BACKLIGHT.add(toEye).normalize())).smoothstep(0.99, 1);
  const sky = skylight(vertexNormal).mul(vec3(...SCATTERED));
  const ambient = varying(sky.add(vertexNormal.z.max(0).pow4().mul(UPRIGHT_FILL)));
  const lit = colour
    .mul(ambient.add(sun))
    .add(glint)
    .add(sparkle.mul(oily.mul(0.4)));
  return lit.add(hoverLight(crustShare.mul(0.6).add(0.3)));
}

export function createBreadMaterial(crumb: Crumb): NodeMaterial {
  return solid(develop(litBread(breadSurface(crumb, browningOf(crumb)))), curled);
}
