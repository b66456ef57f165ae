import { Vector3 } from 'three/webgpu';

import type { Point } from '../../../../../engine/math/geometry.ts';
import { lerp } from '../../../../../engine/math/scalar.ts';
import {
  BAKELITE,
  BEECH,
  BRASS,
  type Finish,
  satin,
  STEEL,
} from '../../../../../render/modelling/finishes.ts';

/** Lengths are in slice widths, from the middle of the underside. */
export interface VesselShape {
  /** The radii of the flat floor and of the rim. */
  readonly floor: number;
  readonly rim: number;
  readonly height: number;
  /** The power by which the wall rises with its distance past the floor. */
  readonly belly: number;
  /** How sharply a flame turns up past the floor's edge. It must stay outside the wall. */
  readonly flameCurl: number;
  readonly inside: Finish;
  readonly outside: Finish;
  /** The cut edge of its wall, where that is not plain steel. */
  readonly lip?: Finish;
  /** How much burnt-on oil mottles the floor, 0..1. */
  readonly seasoning: number;
  readonly handle: 'cast' | 'strap' | 'grip' | 'wire';
  readonly handleFinish: Finish;
}

/** The top of a vessel's floor. */
export const FLOOR_Y = 0.045;

const CAST_IRON: Finish = { colour: [76, 73, 74], roughness: 0.5, metalness: 0.4 };
const BLUED_STEEL: Finish = { colour: [104, 106, 116], roughness: 0.42, metalness: 0.45 };
const ALUMINIUM: Finish = { colour: [214, 217, 222], roughness: 0.55, metalness: 0.45 };
const STAINLESS: Finish = { colour: [196, 200, 206], roughness: 0.38, metalness: 0.55 };
const COPPER: Finish = { colour: [238, 146, 96], roughness: 0.24, metalness: 0.7 };

const FRYING_PAN = { floor: 1.06, rim: 1.28, belly: 1.8, flameCurl: 1.9 };

/** By the vessel's id. */
export const SHAPES: Readonly<Record<string, VesselShape>> = {
  carbon_steel: {
    ...FRYING_PAN,
    height: 0.33,
    inside: BLUED_STEEL,
    outside: BLUED_STEEL,
    seasoning: 0.8,
    handle: 'strap',
    handleFinish: { colour: [84, 88, 100], roughness: 0.3, metalness: 0.5 },
  },
  cast_iron: {
    ...FRYING_PAN,
    rim: 1.22,
    height: 0.4,
    inside: CAST_IRON,
    outside: CAST_IRON,
    seasoning: 0.35,
    handle: 'cast',
    handleFinish: CAST_IRON,
  },
  clad_pan: {
    ...FRYING_PAN,
    height: 0.38,
    inside: STAINLESS,
    outside: COPPER,
    lip: COPPER,
    seasoning: 0,
    handle: 'strap',
    handleFinish: BRASS,
  },
  thin_aluminium: {
    ...FRYING_PAN,
    height: 0.33,
    inside: ALUMINIUM,
    outside: { colour: [206, 62, 48], roughness: 0.25 },
    seasoning: 0.06,
    handle: 'grip',
    handleFinish: BAKELITE,
  },
  wok: {
    floor: 0.74,
    rim: 1.5,
    height: 0.72,
    belly: 2,
    flameCurl: 0.95,
    inside: { ...BLUED_STEEL, colour: [84, 82, 88] },
    outside: { ...BLUED_STEEL, colour: [70, 70, 80] },
    seasoning: 0.9,
    handle: 'grip',
    handleFinish: BEECH,
  },
  saucepan: {
    floor: 0.95,
    rim: 1.06,
    height: 0.88,
    belly: 6,
    flameCurl: 1.5,
    inside: STAINLESS,
    outside: COPPER,
    seasoning: 0,
    handle: 'strap',
    handleFinish: STEEL,
  },
  camp_pot: {
    floor: 0.9,
    rim: 0.98,
    height: 0.72,
    belly: 5,
    flameCurl: 1.3,
    inside: ALUMINIUM,
    outside: { ...satin([112, 122, 92]), metalness: 0.2 },
    seasoning: 0.15,
    handle: 'wire',
    handleFinish: STEEL,
  },
  trivet: {
    ...FRYING_PAN,
    rim: 1.14,
    height: 0.08,
    inside: CAST_IRON,
    outside: CAST_IRON,
    seasoning: 0.2,
    handle: 'wire',
    handleFinish: CAST_IRON,
  },
};

/** The radius of the inside of the wall at a height. */
export function radiusAt({ floor, rim, height, belly }: VesselShape, y: number): number {
  const risen = Math.max(y - FLOOR_Y, 0) / (height - FLOOR_Y);
  return lerp(floor, rim, Math.min(risen, 1) ** (1 / belly));
}

/** The height of the inside at a radius. */
export function heightAt({ floor, rim, height, belly }: VesselShape, radius: number): number {
  const outward = Math.max(radius - floor, 0) / (rim - floor);
  return lerp(FLOOR_Y, height, Math.min(outward, 1) ** belly);
}

/** A point of the vessel's grid, on its floor and in its own axes. */
export function onFloor(gridWidth: number, { x, y }: Point): Vector3 {
  return new Vector3((x - 0.5) * gridWidth, FLOOR_Y, (0.5 - y) * gridWidth);
}
