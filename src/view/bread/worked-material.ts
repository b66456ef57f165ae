import { attribute, mix, positionGeometry, texture, vec2, vec3 } from 'three/tsl';
import { type Node, NodeMaterial } from 'three/webgpu';

import type { BreadLook } from '../../content/looks.ts';
import { decode, develop } from '../shading/colour.ts';
import type { SpreadShading } from '../spread/spread-shading.ts';
import { type BreadSurface, breadSurface, litBread, tilted } from './bread-material.ts';
import type { CrumbMaps } from './crumb-maps.ts';
import type { WorkedFace } from './worked-face.ts';

/** How high a spread of thickness 1 would stand, in slice widths. */
export const SPREAD_HEIGHT_WIDTHS = 0.07;
/** No spread is drawn standing higher than one of this thickness. */
export const TALLEST_SPREAD = 0.5;
const GOUGE_DEPTH_WIDTHS = 0.03;
/** From a difference in thickness between texels to a tilt of the normal. */
const SPREAD_RELIEF = 17;
const GOUGE_RELIEF = 5;
const WANDER_TEXELS = 7;
const STEEPEST_SLOPE = 1.1;
/** Spread rounds off over this distance in from the edge, in slice widths. */
const SHOULDER_WIDTHS = 0.052;
/** Crumb that holds this much melted butter is wet through. */
const SODDEN = 0.045;
/** Wet crumb's colour is dry crumb's to these powers: darker, and more golden. */
const WET_GAMMA = vec3(1.25, 1.36, 1.85);
/** Ridges to each unit of thickness, in radians. They follow its contours, and so the strokes. */
const RIDGE_PITCH = 85;

/** The smear maps under a fragment. */
interface Smears {
  readonly streakSlope: Node<'vec2'>;
  /** About 0, from -0.5 to 0.5. */
  readonly streak: Node<'float'>;
  readonly fleck: Node<'float'>;
  readonly lumps: Node<'vec4'>;
}

/** Streaks run along the furrows in the fields, and across the slice where there are none. */
function smearsOn(face: WorkedFace, spread: SpreadShading): Smears {
  const point = attribute<'vec3'>('crumb', 'vec3').xy;
  const furrows = face.spreadSlope.abs().add(face.browningSlope.abs().mul(0.3));
  const upright = furrows.x.div(furrows.x.add(furrows.y).add(0.002)).smoothstep(0.4, 0.8);
  const across = texture(spread.maps.streaks, point);
  const streaks = mix(across.rgb, texture(spread.maps.streaks, point.yx).grb, upright).sub(0.5);
  const lumps = texture(spread.maps.lumps, point);
  return { streakSlope: streaks.xy, streak: streaks.z, fleck: across.a, lumps };
}

/** The crust of toast comes away in ragged patches, which join up as the damage grows. */
function torn(
  bread: BreadSurface,
  face: WorkedFace,
  smears: Smears,
): [BreadSurface, Node<'float'>] {
  const force = face.damage.max(0).sqrt().mul(1.15).sub(smears.streak.mul(0.2));
  const reach = force.mul(face.damage.smoothstep(0, 0.006)).mul(bread.crustShare.oneMinus());
  const depth = reach.sub(smears.lumps.b.max(0.08));
  const open = depth.smoothstep(-0.02, 0.05);
  const underLip = smears.lumps.a.sub(reach).smoothstep(-0.1, 0.06);
  const shade = underLip.mul(0.75).add(depth.smoothstep(0.2, 0.8).mul(0.25));
  const floor = bread.rawCrumb.mul(mix(vec3(1, 0.95, 0.84), vec3(0.42, 0.25, 0.11), shade));
  const rough = bread.slope.mul(open.mul(0.9).add(1));
  const slope = rough.sub(face.damageSlope.mul(GOUGE_RELIEF));
  return [{ ...bread, colour: mix(bread.colour, floor, open), slope }, open];
}

function displaced({ atVertex }: WorkedFace, inset: Node<'float'>): Node<'vec3'> {
  const raised = atVertex.z.min(TALLEST_SPREAD).mul(SPREAD_HEIGHT_WIDTHS);
  const height = raised.sub(atVertex.w.mul(GOUGE_DEPTH_WIDTHS));
  const inland = inset.smoothstep(0.005, SHOULDER_WIDTHS);
  return positionGeometry.add(vec3(0, 0, height.mul(inland).mul(positionGeometry.z.sign())));
}

/** The slope of the spread's own surface, where it is thick enough to have one. */
function spreadSlope(
  face: WorkedFace,
  smears: Smears,
  spread: SpreadShading,
  shoulder: Node<'float'>,
): Node<'vec2'> {
  const ridge = face.spread.mul(RIDGE_PITCH).add(smears.streak.mul(3)).cos().mul(spread.ridges);
  const field = face.spreadSlope.mul(ridge.mul(0.6).add(1)).mul(SPREAD_RELIEF);
  const rounding = shoulder.mul(shoulder.oneMinus()).mul(face.spread).mul(14);
  const grain = spread.ridges.mul(0.25).add(0.05);
  const slope = field
    .add(positionGeometry.xy.normalize().mul(rounding))
    .add(smears.streakSlope.mul(spread.ridges))
    .add(smears.lumps.rg.sub(0.5).mul(mix(0.42, 0.2, spread.ridges)))
    .add(vec2(smears.fleck.mul(spread.flecks).mul(grain).negate(), 0));
  return slope.div(slope.length().div(STEEPEST_SLOPE).max(1));
}

/** Bread that a knife can get at: scraped, torn, soaked and spread. */
export function createWorkedMaterial(
  look: BreadLook,
  maps: CrumbMaps,
  browning: Node<'float'>,
  readFace: (wander: Node<'vec2'>) => WorkedFace,
  spread: SpreadShading,
): NodeMaterial {
  const inset = attribute<'vec3'>('crumb', 'vec3').z;
  const drift = texture(spread.maps.lumps, attribute<'vec3'>('crumb', 'vec3').xy.mul(0.3)).rg.sub(
    0.5,
  );
  const face = readFace(drift.mul(WANDER_TEXELS).mul(inset.smoothstep(0.01, 0.09)));
  const smears = smearsOn(face, spread);
  const scraped = face.browningSlope.length().smoothstep(0.008, 0.04);
  const streaked = browning.mul(smears.streak.mul(scraped).mul(0.6).add(1));
  const [bread, open] = torn(breadSurface(look, maps, streaked), face, smears);

  const shoulder = inset
    .add(smears.lumps.b.sub(0.5).mul(0.02))
    .add(drift.x.mul(0.06))
    .min(inset.mul(2))
    .smoothstep(0.014, SHOULDER_WIDTHS);
  const wet = face.soaked.div(SODDEN).min(1).mul(shoulder);
  const soaked = bread.colour
    .mul(0.94)
    .max(1e-4)
    .pow(mix(vec3(1), WET_GAMMA, wet))
    .div(0.94);

  // A thin layer fills the pores first, and is dragged thinner along the blade's streaks.
  const pooled = bread.hollow.mul(face.spread.min(0.07)).mul(1.5);
  const dragged = face.spread.mul(smears.streak.mul(spread.ridges).mul(0.7).add(1));
  const ragged = face.spread.add(smears.lumps.b.sub(0.5).mul(0.02)).smoothstep(0.004, 0.018);
  const thickness = dragged.add(pooled).mul(shoulder).mul(ragged).mul(open.mul(-0.7).add(1)).max(0);
  const filled = thickness.smoothstep(0.01, 0.13);
  const colour = decode(spread.over(soaked.sqrt(), thickness, smears.fleck.mul(filled)));

  const surfaceSlope = spreadSlope(face, smears, spread, shoulder);
  const slope = mix(bread.slope, surfaceSlope.add(bread.slope.mul(0.07)), filled);
  const film = thickness.smoothstep(0, 0.04).max(wet.mul(0.6));
  const shine = spread
    .shine(tilted(slope))
    .mul(film)
    .mul(mix(0.55, 1, filled));
  // Light spreads sideways in a spread, so its slopes are shaded less than they gleam.
  const shaded = slope.mul(mix(1, mix(0.85, 0.4, spread.gloss), filled));
  const lit = litBread({
    ...bread,
    colour,
    slope: shaded,
    gloss: bread.gloss.mul(film.oneMinus()),
  });

  const material = new NodeMaterial();
  material.positionNode = displaced(face, inset);
  material.fragmentNode = develop(lit.add(shine));
  return material;
}
