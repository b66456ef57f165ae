// The skin, the cut face and the juice of any citrus fruit. Its food's model and the juicer both draw them.
import { atan, float, mix, normalLocal, positionGeometry, vec2, vec3, texture } from 'three/tsl';
import type { Node, NodeMaterial } from 'three/webgpu';

import { rampColour, type Rgb } from '../../engine/math/ramp.ts';
import type { Food } from '../../sim/items/food.ts';
import { foodMaterial } from '../food/food-light.ts';
import { mottleMap } from '../food/mottle.ts';
import { quality } from '../food/qualities.ts';
import { display } from '../food/ramps.ts';
import { FRUIT_RADIUS, HALF_DEPTH } from './shapes.ts';

/** Display colours. */
export interface Colours {
  readonly skin: Node<'vec3'>;
  readonly flesh: Node<'vec3'>;
}

/** The juice and the scraped pith at a point of a cut face's grid. */
export type Pulp = (at: Node<'vec2'>) => Node<'vec2'>;

export const PITH = display([255, 246, 220]);
const UNRIPE = display([214, 200, 48]);
const SEGMENTS = 11;
/** In radii: where the coloured zest begins, where the usual flesh ends, and the white core. */
const RADII = { zest: 0.955, flesh: 0.865, core: 0.075 };
/** The grid of a cut face is this many of the fruit's widths across. */
export const GRID_WIDTHS = 0.92;
/** From this much juice, flesh looks whole. */
const PLUMP_FROM = 0.75;

const UNTOUCHED: Pulp = () => vec2(1, 0);
const ripeness = quality('ripeness');
const peel = quality('peel');

export function coloursOf({ ramp, insideRamp }: Food): Record<keyof Colours, Rgb> {
  return { skin: rampColour(ramp, 0), flesh: rampColour(insideRamp, 0) };
}

/** Ripe flesh is deeper in colour. */
export function ripened(colour: Node<'vec3'>): Node<'vec3'> {
  return colour.max(0).pow(vec3(ripeness.mul(0.28).add(1)));
}

function onGrid(across: Node<'vec2'>): Node<'vec2'> {
  return across.div(GRID_WIDTHS).add(0.5).clamp(0.01, 0.99);
}

function emptiness(juice: Node<'float'>): Node<'float'> {
  return juice.div(PLUMP_FROM).saturate().oneMinus();
}

/** Dimpled, and coarser over a thick pith. Where a half has been emptied it sags, and lets the light through. */
export function skinMaterial({ skin }: Colours, pulp: Pulp = UNTOUCHED): NodeMaterial {
  const { x, y, z } = positionGeometry;
  // Stereographic, so that dimples stay round from the pole to the equator.
  const at = vec2(x, z).div(y.abs().div(FRUIT_RADIUS).add(1));
  const dimples = texture(mottleMap(), at.mul(3.4));
  const blotches = texture(mottleMap(), at.mul(0.5).add(0.3)).r;
  // It is seen dome up, so its far side is the top of the grid.
  const within = pulp(onGrid(vec2(x, z).mul(0.88)));
  const slack = emptiness(within.x).mul(y.abs().smoothstep(0, 0.16));
  const green = blotches
    .mul(0.25)
    .add(y.abs().mul(0.8))
    .smoothstep(0.1, 1)
    .mul(ripeness.negate().max(0));
  const ripe = mix(ripened(skin), UNRIPE, green.mul(0.85));
  const pored = ripe.mul(
    mix(vec3(0.95, 0.86, 0.7), vec3(1, 1.02, 1), dimples.a.smoothstep(0.25, 0.6)),
  );
  const material = foodMaterial({
    colour: mix(pored, PITH, slack.mul(0.16).add(within.y.mul(0.25))),
    normal: normalLocal,
    slope: dimples.gb.sub(0.5).mul(peel.mul(0.35).add(0.85)),
    gloss: float(0.75),
    openness: float(1),
  });
  material.positionNode = positionGeometry.mul(slack.mul(-0.075).add(1));
  return material;
}

/** How far inside its segment a point is, in radii. */
function depthInSegment(at: Node<'vec2'>, radius: Node<'float'>): Node<'float'> {
  const angle = atan(at.y, at.x.add(1e-5));
  const uneven = angle.add(angle.mul(3).sin().mul(0.06)).add(radius.mul(5).sin().mul(0.02));
  const share = uneven.mul(SEGMENTS / (2 * Math.PI)).fract();
  const toSide = share
    .min(share.oneMinus())
    .mul(radius)
    .mul((2 * Math.PI) / SEGMENTS);
  const toEnd = peel.mul(-0.06).add(RADII.flesh).sub(radius).min(radius.sub(RADII.core));
  // The corners are rounded where the two are close.
  const close = toSide.sub(toEnd).abs().div(0.1).oneMinus().max(0);
  return toSide.min(toEnd).sub(close.pow2().mul(0.025));
}

/** Segments of glistening sacs in a ring of pith. Emptied, it is a hollow of pale rags, and scraped, it is white. */
export function faceMaterial({ skin, flesh }: Colours, pulp: Pulp = UNTOUCHED): NodeMaterial {
  const at = vec2(positionGeometry.x, positionGeometry.z.negate());
  const radius = at.length().div(FRUIT_RADIUS);
  const outward = at.div(at.length().max(1e-3));
  const { x: juice, y: scraped } = pulp(onGrid(at));
  const isFlesh = peel.mul(-0.06).add(RADII.flesh).sub(radius).smoothstep(0, 0.05);
  const empty = emptiness(juice).mul(isFlesh);

  // Sampled mostly by direction, the noise is drawn out into sacs that point at the core.
  const sacs = texture(mottleMap(), outward.mul(radius.mul(0.16).add(0.2)).add(at.mul(0.1)));
  const rags = texture(mottleMap(), at.mul(1.1).add(outward.mul(0.12)));
  const depth = depthInSegment(at, radius);
  const juicy = ripened(flesh)
    .max(0)
    .pow(vec3(sacs.a.mul(-1.3).add(1.85).sub(depth.smoothstep(0, 0.08).oneMinus().mul(0.3))));
  const spent = mix(ripened(flesh), PITH, rags.r.smoothstep(0.3, 0.7).mul(0.35).add(0.42));
  const torn = empty
    .add(rags.a.sub(0.5).mul(empty.smoothstep(0, 0.3)).mul(0.7))
    .smoothstep(0.2, 0.95);
  const bared = scraped
    .mul(5)
    .add(rags.r.sub(0.5).mul(scraped.smoothstep(0, 0.05)))
    .saturate();
  const inside = mix(mix(juicy, spent, torn), vec3(1, 0.99, 0.95), bared);
  const membrane = mix(PITH, ripened(flesh), isFlesh.mul(radius.smoothstep(0.08, 0.3)).mul(0.3));
  const segmented = mix(membrane, inside, depth.smoothstep(0.002, 0.02));
  const zest = radius.add(rags.a.mul(0.02)).smoothstep(RADII.zest - 0.03, RADII.zest + 0.025);

  const bowl = radius.div(RADII.flesh).min(1).pow2().oneMinus().max(0).sqrt();
  const grain = mix(sacs.gb, rags.gb, torn).sub(0.5).mul(isFlesh.mul(1.1).add(0.15));
  const material = foodMaterial({
    colour: mix(segmented, ripened(skin), zest),
    normal: normalLocal,
    slope: grain.sub(outward.mul(empty).mul(radius.pow2()).mul(0.9)),
    gloss: isFlesh.mul(torn.mul(-0.85).add(1)),
    openness: empty.mul(radius).mul(-0.16).add(1),
  });
  material.positionNode = positionGeometry.sub(vec3(0, empty.mul(bowl).mul(0.55 * HALF_DEPTH), 0));
  return material;
}
