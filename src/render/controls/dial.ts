import { texture, uv, vec3 } from 'three/tsl';
import {
  type BufferGeometry,
  CanvasTexture,
  type Material,
  Mesh,
  PlaneGeometry,
} from 'three/webgpu';

import { loadTypeface } from '../../browser/typefaces.ts';
import { lerp, progress } from '../../engine/math/scalar.ts';
import { Spring } from '../easing.ts';
import { BAKELITE, CHROME, matte, satin } from '../modelling/finishes.ts';
import { assemble, FACING_COOK, part } from '../modelling/parts.ts';
import { puck, roundedBox } from '../modelling/shapes.ts';
import { highlight } from '../shading/highlight.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';

/** Whole settings. A setting of 0 is marked as off. */
export type DialRange = readonly [least: number, most: number];

const FACE_RADIUS = 0.29;
const FACE_DEPTH = 0.035;
/** Radians each side of twelve o'clock. */
const SWEEP = 2.45;
const TURN_RATE_PER_SECOND = 26;
const HOVER_SWELL = 0.06;
const NUMERALS_PIXELS = 256;

function typeface(pixels: number): string {
  return `bold ${pixels}px 'Courier Prime', monospace`;
}

/** Numerals are painted once, so their typeface must be in before any dial is built. */
export function loadDialTypeface(): Promise<void> {
  return loadTypeface(typeface(NUMERALS_PIXELS));
}

/** Radians clockwise from twelve o'clock. */
function angleOf(setting: number, range: DialRange): number {
  return lerp(-SWEEP, SWEEP, progress(setting, ...range));
}

function numerals(range: DialRange): Mesh {
  const canvas = new OffscreenCanvas(NUMERALS_PIXELS, NUMERALS_PIXELS);
  const context = canvas.getContext('2d')!;
  const middle = NUMERALS_PIXELS / 2;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.letterSpacing = '-3px';
  for (let setting = range[0]; setting <= range[1]; setting++) {
    const x = middle * (1 + 0.75 * Math.sin(angleOf(setting, range)));
    const y = middle * (1.03 - 0.75 * Math.cos(angleOf(setting, range)));
    context.font = typeface(NUMERALS_PIXELS * (setting === 0 ? 0.135 : 0.19));
    context.fillText(setting === 0 ? 'OFF' : String(setting), x, y);
  }
  const ink = texture(new CanvasTexture(canvas), uv()).a;
  const material = createOverlayMaterial(vec3(0.16, 0.11, 0.09).mul(ink), ink);
  const side = 2 * FACE_RADIUS;
  return new Mesh(new PlaneGeometry(side, side).translate(0, 0, FACE_DEPTH + 0.003), material);
}

function faceGeometry(): BufferGeometry {
  return assemble([
    part(puck(FACE_RADIUS + 0.03, 0.06, 0.025, 40), CHROME, [0, 0, -0.03], FACING_COOK),
    part(puck(FACE_RADIUS, FACE_DEPTH, 0.006, 40), satin([250, 242, 220]), [0, 0, 0], FACING_COOK),
  ]);
}

function knobGeometry(): BufferGeometry {
  return assemble([
    part(puck(0.145, 0.06, 0.015, 28), CHROME, [0, 0, 0], FACING_COOK),
    part(puck(0.125, 0.11, 0.03, 28), BAKELITE, [0, 0, 0], FACING_COOK),
    part(roundedBox([0.07, 0.28, 0.12], 0.034, 0.016), BAKELITE, [0, 0.012, 0.1]),
    part(roundedBox([0.026, 0.13, 0.012], 0.012), matte([255, 214, 120]), [0, 0.078, 0.16]),
  ]);
}

/** A numbered dial that faces +z. */
export class Dial {
  readonly face: Mesh;
  private readonly knob: Mesh;
  private readonly range: DialRange;
  private readonly size: number;
  private readonly turn = new Spring(TURN_RATE_PER_SECOND);

  constructor(material: Material, range: DialRange, size = 1) {
    this.range = range;
    this.size = size;
    this.knob = new Mesh(knobGeometry(), material);
    this.face = new Mesh(faceGeometry(), material).add(numerals(range), this.knob);
  }

  update(setting: number, isHovered: boolean, seconds: number): void {
    this.knob.rotation.z = -this.turn.follow(angleOf(setting, this.range), seconds);
    highlight(this.knob, isHovered, seconds);
    const swell = HOVER_SWELL * highlight(this.face, isHovered, seconds);
    this.face.scale.setScalar(this.size * (1 + swell));
  }
}
