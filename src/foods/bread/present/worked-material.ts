import { attribute, mix, positionGeometry, vec2, vec3 } from 'three/tsl';
import { type Node, NodeMaterial } from 'three/webgpu';

import type { BreadLook } from '../looks.ts';
import { decode, develop } from '../../../render/shading/colour.ts';
import type { SpreadShading } from '../../../render/spread/spread-shading.ts';
import { breadSurface, litBread, tilted } from './bread-material.ts';
import type { CrumbMaps } from './crumb-maps.ts';
import { driftOn, type Smears, smearsOn } from './smears.ts';
import { torn, type TornSurface } from './tearing.ts';
import type { WorkedFace } from './worked-face.ts';

/** How high a spread of thickness 1 would stand, in slice widths. */
const SPREAD_HEIGHT_WIDTHS = 0.07;
/** No spread is drawn standing higher than one of this thickness. */
const TALLEST_SPREAD = 0.45;
const GOUGE_DEPTH_WIDTHS = 0.03;
/** From a difference in thickness between texels to a tilt of the normal. */
const SPREAD_RELIEF = { slumped: 8, stiff: 20 } as const;
const STEEPEST_SLOPE = 1.1;
const WANDER_TEXELS = 5.5;
/** Spread rounds off between these distances in from the edge, in slice widths. */
const SHOULDER_WIDTHS = [0.014, 0.052] as const;
/** Crumb that holds this much melted butter is wet through. */
const SODDEN = 0.045;
/** Wet crumb's colour is dry crumb's to these powers: darker, and more golden. */
const WET_GAMMA = vec3(1.22, 1.38, 1.95);
/** Ridges to each unit of thickness, in radians. They follow its contours, and so the strokes. */
const RIDGE_PITCH = 85;

const inset = attribute<'vec3'>('crumb', 'vec3').z;

/** What is known of the spread at one fragment. */
interface Layer {
  readonly face: WorkedFace;
  readonly smears: Smears;
  readonly spread: SpreadShading;
  /** 0 at the slice's edge, and 1 where the spread has its full thickness. */
  readonly shoulder: Node<'float'>;
}

function displaced({ atVertex }: WorkedFace): Node<'vec3'> {
  const raised = atVertex.z.min(TALLEST_SPREAD).mul(SPREAD_HEIGHT_WIDTHS);
  const height = raised.sub(atVertex.w.mul(GOUGE_DEPTH_WIDTHS));
  const inland = inset.smoothstep(...SHOULDER_WIDTHS);
  return positionGeometry.add(vec3(0, 0, height.mul(inland).mul(positionGeometry.z.sign())));
}

/** The field's thickness, with what streaks, lumps, pores and tears make of it. */
function thicknessOf({ face, smears, spread, shoulder }: Layer, bread: TornSurface): Node<'float'> {
  const uneven = smears.streak.mul(spread.ridges).mul(0.6).add(smears.lump.mul(spread.lumps));
  // A clear spread shows darker where it has filled a pore.
  const pooled = bread.hollow.mul(face.spread.min(0.07)).mul(spread.gloss.pow4()).mul(2);
  const ragged = face.spread.add(smears.toughness.sub(0.5).mul(0.016)).smoothstep(0.005, 0.018);
  const kept = shoulder.mul(ragged).mul(bread.open.mul(-0.7).add(1));
  return face.spread.mul(uneven.add(1)).add(pooled).mul(kept).max(0);
}

/** The slope of the spread's own surface, where it is thick enough to have one. */
function slopeOf({ face, smears, spread, shoulder }: Layer): Node<'vec2'> {
  const ridge = face.spread.mul(RIDGE_PITCH).add(smears.streak.mul(3)).cos().mul(spread.ridges);
  const relief = mix(SPREAD_RELIEF.slumped, SPREAD_RELIEF.stiff, spread.ridges);
  const rounding = shoulder.mul(shoulder.oneMinus()).mul(face.spread).mul(14);
  const slope = face.spreadSlope
    .mul(ridge.mul(0.6).add(1).mul(relief))
    .add(positionGeometry.xy.normalize().mul(rounding))
    .add(smears.streakSlope.mul(spread.ridges).mul(0.8))
    .add(smears.lumpSlope.mul(mix(0.26, 0.8, spread.lumps)))
    .add(vec2(smears.fleck.mul(spread.flecks).mul(spread.ridges).mul(-0.3), 0));
  return slope.div(slope.length().div(STEEPEST_SLOPE).max(1));
}

function litLayer(layer: Layer, bread: TornSurface): Node<'vec3'> {
  const { face, smears, spread, shoulder } = layer;
  const wet = face.soaked.div(SODDEN).min(1).mul(shoulder);
  const soaked = bread.colour.clamp(1e-4, 1).pow(mix(vec3(1), WET_GAMMA, wet));
  const thickness = thicknessOf(layer, bread);
  const filled = thickness.smoothstep(0.01, 0.13);
  const colour = decode(spread.over(soaked.max(0).sqrt(), thickness, smears.fleck.mul(filled)));

  const slope = mix(bread.slope, slopeOf(layer).add(bread.slope.mul(0.09)), filled);
  const film = thickness.smoothstep(0, 0.04).max(wet.mul(0.6));
  const shine = spread.shine(tilted(slope)).mul(film.mul(mix(0.55, 1, filled)));
  // Through a clear spread it is the crumb that is shaded, and only the gleam is the spread's.
  const shaded = mix(bread.slope.mul(0.85), slope, spread.hiding(thickness).mul(0.8).add(0.15));
  const gloss = bread.gloss.mul(film.oneMinus());
  return litBread({ ...bread, colour, slope: shaded, gloss }).add(shine);
}

/** Bread that a knife can get at: scraped, torn, soaked and spread. */
export function createWorkedMaterial(
  look: BreadLook,
  maps: CrumbMaps,
  browning: Node<'float'>,
  readFace: (wander: Node<'vec2'>) => WorkedFace,
  spread: SpreadShading,
): NodeMaterial {
  const drift = driftOn(spread.maps);
  const face = readFace(drift.mul(WANDER_TEXELS).mul(inset.smoothstep(0.01, 0.09)));
  const smears = smearsOn(face, spread.maps);
  const scraped = face.browningSlope.length().smoothstep(0.008, 0.04);
  const streaked = browning.mul(smears.streak.mul(scraped).mul(0.6).add(1));
  const bread = torn(breadSurface(look, maps, streaked), face, smears);
  const wavering = inset.add(smears.lump.mul(0.03)).add(drift.x.mul(0.04));
  const shoulder = wavering.min(inset.mul(2)).smoothstep(...SHOULDER_WIDTHS);

  const material = new NodeMaterial();
  material.positionNode = displaced(face);
  material.fragmentNode = develop(litLayer({ face, smears, spread, shoulder }, bread));
  return material;
}
