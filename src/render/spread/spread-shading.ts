import { mix, uniform, varying, vec3 } from 'three/tsl';
import { type Node, Vector3 } from 'three/webgpu';

import { absorption, spreadLook } from '../../stations/knife/looks.ts';
import { toEye, toSun } from '../shading/daylight.ts';
import { bakeSmearMaps, type SmearMaps } from './smear-maps.ts';

/** A light behind the food, a little off the mirror angle, so that only slopes catch it. */
const TO_BACKLIGHT = vec3(-0.46, 0.62, -0.64);
/** Nearer the mirror angle still, for a spread too smooth to catch the others. */
const TO_SKYLIGHT = vec3(-0.26, 0.8, -0.54);
const TO_DOORWAY = vec3(0.72, 0.66, -0.2);
const SHINE_COLOUR = vec3(1, 0.95, 0.86);

function alignment(normal: Node<'vec3'>, toLight: Node<'vec3'>): Node<'float'> {
  return normal.dot(varying(toLight.add(toEye).normalize())).max(0);
}

/** The day's spread, wherever it is. Its look is in uniforms, so all kinds share their pipelines. */
export class SpreadShading {
  readonly gloss = uniform(0);
  readonly ridges = uniform(0);
  readonly lumps = uniform(0);
  readonly flecks = uniform(0);
  private readonly absorption = uniform(new Vector3());
  private readonly body = uniform(new Vector3());
  private readonly fleck = uniform(new Vector3());
  private readonly hidingThickness = uniform(1);
  private baked: SmearMaps | null = null;

  /** Baked on the first day that has a knife. */
  get maps(): SmearMaps {
    return (this.baked ??= bakeSmearMaps());
  }

  dress(kind: string): void {
    const look = spreadLook(kind);
    this.absorption.value.set(absorption(look, 0), absorption(look, 1), absorption(look, 2));
    this.body.value.fromArray(look.body).divideScalar(255);
    this.fleck.value.fromArray(look.fleck).divideScalar(255);
    this.hidingThickness.value = look.hidingThickness;
    this.gloss.value = look.gloss;
    this.ridges.value = look.ridges;
    this.lumps.value = look.lumps;
    this.flecks.value = look.flecks;
  }

  /** The share of what is under it that a layer hides. */
  hiding(thickness: Node<'float'>): Node<'float'> {
    const layers = thickness.max(0).div(this.hidingThickness);
    return layers.mul(layers.max(0).sqrt()).negate().exp().oneMinus();
  }

  /** `spreadColour`, with flecks. Both `under` and the result are display colours, 0..1. */
  over(under: Node<'vec3'>, thickness: Node<'float'>, fleck: Node<'float'>): Node<'vec3'> {
    const stained = under.mul(this.absorption.mul(thickness).negate().exp());
    const layer = mix(stained, this.body, this.hiding(thickness));
    return mix(layer, this.fleck, fleck.mul(this.flecks));
  }

  /** The light that its surface mirrors: hard glints if it is glossy, a broad sheen if not. */
  shine(normal: Node<'vec3'>): Node<'vec3'> {
    const back = alignment(normal, TO_BACKLIGHT);
    const from = mix(0.965, 0.9935, this.gloss);
    const glint = (aligned: Node<'float'>): Node<'float'> => aligned.smoothstep(from, 0.9985);
    const sides = glint(alignment(normal, toSun)).add(
      glint(alignment(normal, TO_DOORWAY)).mul(0.25),
    );
    const glints = glint(back).add(sides).mul(this.gloss.mul(this.gloss).mul(0.7).add(0.03));
    const smoothness = this.gloss.mul(this.lumps.max(this.ridges).oneMinus());
    const pane = alignment(normal, TO_SKYLIGHT).smoothstep(0.9968, 0.9992).mul(smoothness.mul(0.5));
    const sheen = back.smoothstep(0.965, 1).mul(0.05).add(pane);
    // A faint gleam takes the spread's own hue, as white over orange would look pink.
    const gleam = glints.add(sheen);
    return mix(
      this.body.max(0).pow(1.3),
      SHINE_COLOUR,
      gleam.smoothstep(0, 0.7).mul(0.72).add(0.28),
    ).mul(gleam);
  }
}
