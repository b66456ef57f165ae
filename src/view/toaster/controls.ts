import { texture, uv, vec3 } from 'three/tsl';
import {
  type BufferGeometry,
  CanvasTexture,
  Group,
  type Material,
  Mesh,
  PlaneGeometry,
  Vector3,
} from 'three/webgpu';

import { DIAL_MAX, DIAL_MIN } from '../../kitchen/toaster/state.ts';
import { lerp, progress } from '../../math/scalar.ts';
import { Spring } from '../easing.ts';
import { BAKELITE, CHROME, IVORY, matte, satin } from '../modelling/finishes.ts';
import { assemble, part } from '../modelling/parts.ts';
import { puck, roundedBox, tray } from '../modelling/shapes.ts';
import { type PickTarget, pickTarget } from '../picking.ts';
import { highlight } from '../shading/highlight.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';
import type { Frame } from '../stage-types.ts';
import { BODY, DIAL_Y, LEVER_Y, PANEL_X } from './dimensions.ts';

const FACE_RADIUS = 0.29;
const FACE_DEPTH = 0.035;
/** Radians each side of twelve o'clock. */
const DIAL_SWEEP = 2.45;
const DIAL_RATE_PER_SECOND = 26;
const NUMERALS_PIXELS = 256;
const FACING_COOK = [Math.PI / 2, 0, 0] as const;

/** Radians clockwise from twelve o'clock. */
function dialAngle(setting: number): number {
  return lerp(-DIAL_SWEEP, DIAL_SWEEP, progress(setting, DIAL_MIN, DIAL_MAX));
}

function numerals(): Mesh {
  const canvas = new OffscreenCanvas(NUMERALS_PIXELS, NUMERALS_PIXELS);
  const context = canvas.getContext('2d')!;
  const middle = NUMERALS_PIXELS / 2;
  context.font = `bold ${NUMERALS_PIXELS * 0.175}px Helvetica, Arial, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (let setting = DIAL_MIN; setting <= DIAL_MAX; setting++) {
    const x = middle * (1 + 0.76 * Math.sin(dialAngle(setting)));
    const y = middle * (1.02 - 0.76 * Math.cos(dialAngle(setting)));
    context.fillText(String(setting), x, y);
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

function leverGeometry(): BufferGeometry {
  return assemble([
    part(roundedBox([0.045, 0.06, 0.2], 0.012), CHROME, [0, 0, 0.06]),
    part(tray([0.42, 0.12, 0.2], 0.09, 0.05), IVORY, [0, 0, 0.18]),
    part(roundedBox([0.215, 0.135, 0.06], 0.06, 0.015).rotateY(Math.PI / 2), CHROME, [0, 0, 0.18]),
  ]);
}

/** The dial and the lever. */
export class Controls {
  readonly root = new Group();
  private readonly face: Mesh;
  private readonly knob: Mesh;
  private readonly lever: Mesh;
  private readonly turn = new Spring(DIAL_RATE_PER_SECOND);

  constructor(material: Material) {
    this.face = new Mesh(faceGeometry(), material);
    this.knob = new Mesh(knobGeometry(), material);
    this.lever = new Mesh(leverGeometry(), material);
    this.face.position.y = DIAL_Y;
    this.root.position.set(PANEL_X, 0, BODY.front);
    this.root.add(this.face.add(numerals(), this.knob), this.lever);
  }

  /** `lowered` is how far down the carriage is, 0..1. */
  update(dial: number, lowered: number, { hovered, seconds }: Frame): void {
    this.knob.rotation.z = -this.turn.follow(dialAngle(dial), seconds);
    this.lever.position.y = lerp(LEVER_Y.up, LEVER_Y.down, lowered);
    highlight(this.knob, hovered === 'dial', seconds);
    this.face.scale.setScalar(1 + 0.06 * highlight(this.face, hovered === 'dial', seconds));
    this.lever.scale.setScalar(1 + 0.1 * highlight(this.lever, hovered === 'lever', seconds));
  }

  targets(): PickTarget[] {
    const lever = new Vector3(PANEL_X, this.lever.position.y, BODY.front + 0.2);
    const track = new Vector3(PANEL_X, LEVER_Y.up - 0.08, BODY.front + 0.1);
    return [
      pickTarget('dial', new Vector3(PANEL_X, DIAL_Y, BODY.front + 0.1), [0.8, 0.72, 0.24]),
      { ...pickTarget('lever', track, [0.8, 0.7, 0.4]), anchor: lever },
    ];
  }
}
