import { mix, uniform, varying, vec3 } from 'three/tsl';
import { type Node, Vector4 } from 'three/webgpu';

import { absorption, type SpreadLook, spreadLook } from '../../recipe/coat-looks.ts';
import { type Portrait, portraitOf } from '../food/cooked.ts';
import { toEye, toSun } from '../shading/daylight.ts';
import { bakeSmearMaps, type SmearMaps } from './smear-maps.ts';

const halfway = (toLight: Node<'vec3'>): Node<'vec3'> => varying(toLight.add(toEye).normalize());

/** The normals that mirror each light. */
const MIRRORS = {
  sun: halfway(toSun),
  /** Behind the food, a little off the mirror angle, so that only slopes catch it. */
  backlight: halfway(vec3(-0.46, 0.62, -0.64)),
  /** Nearer the mirror angle still, for a spread too smooth to catch the others. */
  skylight: halfway(vec3(-0.26, 0.8, -0.54)),
  doorway: halfway(vec3(0.72, 0.66, -0.2)),
};
const SHINE_COLOUR = vec3(1, 0.95, 0.86);
const CHANNELS = [0, 1, 2] as const;

let baked: SmearMaps | undefined;

/** A spread, wherever it is. Its look is in uniforms, so all kinds share their pipelines. */
export class SpreadShading {
  readonly gloss = this.uniform(({ gloss }) => [gloss]).x;
  readonly ridges = this.uniform(({ ridges }) => [ridges]).x;
  readonly lumps = this.uniform(({ lumps }) => [lumps]).x;
  readonly flecks = this.uniform(({ flecks }) => [flecks]).x;
  private readonly absorption = this.uniform((look) =>
    CHANNELS.map((each) => absorption(look, each)),
  ).rgb;
  private readonly body = this.uniform(({ body }) => body).rgb.div(255);
  private readonly fleck = this.uniform(({ fleck }) => fleck).rgb.div(255);
  private readonly hidingThickness = this.uniform(({ hidingThickness }) => [hidingThickness]).x;
  private kind = '';

  /** With `kindOn`, it is whichever is on the item being drawn. Without, it is as it is dressed. */
  constructor(private readonly kindOn?: (shown: Portrait) => string | undefined) {}

  /** Baked on the first day that has a knife. */
  get maps(): SmearMaps {
    return (baked ??= bakeSmearMaps());
  }

  dress(kind: string): void {
    this.kind = kind;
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
    const back = normal.dot(MIRRORS.backlight);
    const from = mix(0.965, 0.9935, this.gloss);
    const glint = (aligned: Node<'float'>): Node<'float'> => aligned.smoothstep(from, 0.9985);
    const sides = glint(normal.dot(MIRRORS.sun)).add(glint(normal.dot(MIRRORS.doorway)).mul(0.25));
    const glints = glint(back).add(sides).mul(this.gloss.mul(this.gloss).mul(0.7).add(0.03));
    const smoothness = this.gloss.mul(this.lumps.max(this.ridges).oneMinus());
    const pane = normal.dot(MIRRORS.skylight).smoothstep(0.9968, 0.9992).mul(smoothness.mul(0.5));
    const sheen = back.smoothstep(0.965, 1).mul(0.05).add(pane);
    // A faint gleam takes the spread's own hue, as white over orange would look pink.
    const gleam = glints.add(sheen);
    return mix(
      this.body.max(0).pow(1.3),
      SHINE_COLOUR,
      gleam.smoothstep(0, 0.7).mul(0.72).add(0.28),
    ).mul(gleam);
  }

  private uniform(read: (look: SpreadLook) => readonly number[]): Node<'vec4'> {
    const vector = new Vector4();
    return uniform(vector).onObjectUpdate(({ object }) => {
      const shown = portraitOf(object);
      const [x = 0, y = 0, z = 0] = read(spreadLook((shown && this.kindOn?.(shown)) ?? this.kind));
      return vector.set(x, y, z, 0);
    });
  }
}
