import { attribute, float, Fn, If, mix, positionGeometry, uv, vec2, vec3 } from 'three/tsl';
import { type Node, NodeMaterial } from 'three/webgpu';

import type { FieldAtlas } from '../../../render/fields/field-atlas.ts';
import { Faces, itemValue, type Portrait } from '../../../render/food/cooked.ts';
import { solid } from '../../../render/modelling/surfaces.ts';
import { decode, develop } from '../../../render/shading/colour.ts';
import { SpreadShading } from '../../../render/spread/spread-shading.ts';
import { coatsOn, sidesOf } from '../../../sim/items/item.ts';
import {
  breadSurface,
  browningOf,
  type Crumb,
  isFront,
  litBread,
  tilted,
  wetted,
} from './bread-material.ts';
import { driftOn, type Smears, smearsOn } from './smears.ts';
import { curled } from './staleness.ts';
import { torn, type TornSurface } from './tearing.ts';
import { type WorkedFace, workedFace } from './worked-face.ts';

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
/** Ridges to each unit of thickness, in radians. They follow its contours, and so the strokes. */
const RIDGE_PITCH = 85;

const inset = attribute<'vec3'>('crumb', 'vec3').z;

/** A face shows so many coats. The first lies in its own fields. */
const MOST_COATS = 3;

/** Both faces are given the looks of the one that can be seen. */
function kindAt(level: number, { item }: Portrait): string | undefined {
  return coatsOn(item, sidesOf(item)[0])[level]?.kind;
}

/** What is known of one coat at one fragment. */
interface Layer {
  readonly face: WorkedFace;
  readonly smears: Smears;
  readonly spread: SpreadShading;
  /** 0 at the slice's edge, and 1 where the spread has its full thickness. */
  readonly shoulder: Node<'float'>;
  /** How wet the crumb is with it, 0..1. It gleams there even where none is left on top. */
  readonly wet: Node<'float'>;
}

function displaced(layers: readonly Faces[]): Node<'vec3'> {
  const atVertex = layers
    .map((faces) => faces.on(uv(), isFront))
    .reduce((sum, each) => sum.add(each));
  const raised = atVertex.z.min(TALLEST_SPREAD).mul(SPREAD_HEIGHT_WIDTHS);
  const height = raised.sub(atVertex.w.mul(GOUGE_DEPTH_WIDTHS));
  const inland = inset.smoothstep(...SHOULDER_WIDTHS);
  return curled.add(vec3(0, 0, height.mul(inland).mul(positionGeometry.z.sign())));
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

/** A fragment under the coats that have been laid so far, as variables. */
interface Coated {
  /** A display colour. */
  readonly colour: Node<'vec3'>;
  /** Of the outermost surface, and of what is shaded, which through a clear spread is not that. */
  readonly slope: Node<'vec2'>;
  readonly shaded: Node<'vec2'>;
  readonly shine: Node<'vec3'>;
}

/** Gives how much of the fragment it covers. */
function lay(under: Coated, layer: Layer, bread: TornSurface): Node<'float'> {
  const { smears, spread, wet } = layer;
  const thickness = thicknessOf(layer, bread);
  const filled = thickness.smoothstep(0.01, 0.13);
  const film = thickness.smoothstep(0, 0.04).max(wet.mul(0.6));
  under.colour.assign(spread.over(under.colour, thickness, smears.fleck.mul(filled)));
  under.slope.assign(mix(under.slope, slopeOf(layer).add(under.slope.mul(0.09)), filled));
  under.shaded.assign(mix(under.shaded, under.slope, spread.hiding(thickness).mul(0.8).add(0.15)));
  const shine = spread.shine(tilted(under.slope)).mul(mix(0.55, 1, filled));
  under.shine.assign(mix(under.shine, shine, film));
  return film;
}

/** Bread that a knife can get at: scraped, torn, soaked and spread. */
export function createWorkedMaterial(crumb: Crumb, atlas: FieldAtlas): NodeMaterial {
  const [first, ...later] = Array.from({ length: MOST_COATS }, (_, level) => ({
    faces: new Faces(atlas, (item, side) => coatsOn(item, side)[level]?.surface),
    spread: new SpreadShading((shown) => kindAt(level, shown)),
    isLaid: itemValue((shown) => kindAt(level, shown) !== undefined).greaterThan(0),
  }));
  const { spread } = first!;
  const drift = driftOn(spread.maps);
  const wander = drift.mul(WANDER_TEXELS).mul(inset.smoothstep(0.01, 0.09));
  const face = workedFace(crumb.faces, wander);
  const smears = smearsOn(face, spread.maps);
  const scraped = face.browningSlope.length().smoothstep(0.008, 0.04);
  const streaked = browningOf(crumb).mul(smears.streak.mul(scraped).mul(0.6).add(1));
  const bread = torn(breadSurface(crumb, streaked), face, smears);
  const wavering = inset.add(smears.lump.mul(0.03)).add(drift.x.mul(0.04));
  const shoulder = wavering.min(inset.mul(2)).smoothstep(...SHOULDER_WIDTHS);
  const wet = face.soaked.div(SODDEN).min(1).mul(shoulder);

  const fragment = Fn(() => {
    const coated: Coated = {
      colour: wetted(bread.colour, wet).max(0).sqrt().toVar(),
      slope: bread.slope.toVar(),
      shaded: bread.slope.mul(0.85).toVar(),
      shine: vec3(0).toVar(),
    };
    const film = lay(coated, { face, smears, spread, shoulder, wet }, bread);
    for (const { faces, spread: over, isLaid } of later) {
      If(isLaid, () => {
        const own = workedFace(faces, wander);
        const seen = { face: own, smears: smearsOn(own, over.maps) };
        lay(coated, { ...seen, spread: over, shoulder, wet: float(0) }, bread);
      });
    }
    const gloss = bread.gloss.mul(film.oneMinus());
    const surface = { ...bread, colour: decode(coated.colour), slope: coated.shaded, gloss };
    return develop(litBread(surface).add(coated.shine));
  });
  return solid(fragment(), displaced([crumb.faces, ...later.map(({ faces }) => faces)]));
}
