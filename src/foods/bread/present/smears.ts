import { attribute, mix, texture } from 'three/tsl';
import type { Node } from 'three/webgpu';

import type { SmearMaps } from '../../../render/spread/smear-maps.ts';
import { windowward } from './bread-material.ts';
import type { WorkedFace } from './worked-face.ts';

/** The drift is the lumps, enlarged this many times. */
const DRIFT_SCALE = 3.3;
/** How far the lip of a tear shades its floor, in grids. */
const LIP_SHADOW_GRIDS = 0.014;

const point = attribute<'vec3'>('crumb', 'vec3').xy;

/** Detail finer than the fields hold, under one fragment. Heights run from -0.5 to 0.5. */
export interface Smears {
  readonly streak: Node<'float'>;
  readonly streakSlope: Node<'vec2'>;
  readonly lump: Node<'float'>;
  readonly lumpSlope: Node<'vec2'>;
  /** 1 on a seed or a crumb of nut. */
  readonly fleck: Node<'float'>;
  /** How well the crumb resists tearing here and a little toward the window, 0..1. */
  readonly toughness: Node<'float'>;
  readonly lipToughness: Node<'float'>;
}

/** A vector that wanders slowly over the slice. */
export function driftOn({ lumps }: SmearMaps): Node<'vec2'> {
  return texture(lumps, point.div(DRIFT_SCALE)).rg.sub(0.5);
}

/** Streaks run along the furrows in the fields, and across the slice where there are none. */
export function smearsOn(face: WorkedFace, maps: SmearMaps): Smears {
  const furrows = face.spreadSlope.abs().add(face.browningSlope.abs().mul(0.3));
  const upright = furrows.x.div(furrows.x.add(furrows.y).add(0.0006)).smoothstep(0.3, 0.7);
  const across = texture(maps.streaks, point);
  const streaks = mix(across.rgb, texture(maps.streaks, point.yx).grb, upright).sub(0.5);
  const lumps = texture(maps.lumps, point);
  return {
    streak: streaks.z,
    streakSlope: streaks.xy,
    lump: lumps.a.sub(0.5),
    lumpSlope: lumps.rg.sub(0.5),
    fleck: across.a,
    toughness: lumps.b,
    lipToughness: texture(maps.lumps, point.add(windowward.mul(LIP_SHADOW_GRIDS))).b,
  };
}
