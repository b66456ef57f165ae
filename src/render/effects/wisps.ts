import { mix, renderGroup, texture, uniform, vec2, vec3 } from 'three/tsl';
import { type DataTexture, Group, Mesh, Vector3 } from 'three/webgpu';

import type { Cues } from '../../sim/cues.ts';
import { randomStream } from '../../engine/math/random.ts';
import { bakeNoises } from '../baking/noise.ts';
import type { Triple } from '../modelling/parts.ts';
import { LAYER } from '../shading/layers.ts';
import { ObjectValue } from '../shading/object-value.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';
import type { Frame } from '../stage-types.ts';
import { across, along, strip, stripsOf } from './strips.ts';
import { wind } from './wind.ts';

/** Lengths are in slice widths. */
interface WispStyle {
  readonly ribbons: number;
  readonly height: number;
  readonly breadth: readonly [foot: number, head: number];
  readonly risePerSecond: number;
  readonly colour: Vector3;
  readonly opacity: number;
}

type Kind = 'steam' | 'aroma' | 'smoke';

const STYLES: Readonly<Record<Kind, WispStyle>> = {
  smoke: {
    ribbons: 5,
    height: 2.6,
    breadth: [0.22, 1.05],
    risePerSecond: 0.8,
    colour: new Vector3(0.23, 0.215, 0.215),
    opacity: 0.85,
  },
  steam: {
    ribbons: 4,
    height: 1.35,
    breadth: [0.14, 0.5],
    risePerSecond: 0.55,
    colour: new Vector3(1, 1, 1),
    opacity: 0.85,
  },
  aroma: {
    ribbons: 4,
    height: 1.2,
    breadth: [0.04, 0.26],
    risePerSecond: 0.38,
    colour: new Vector3(1, 0.83, 0.44),
    opacity: 0.8,
  },
};
const KINDS = Object.keys(STYLES) as Kind[];
const SOURCE_WIDTH = 0.7;
/** How far a full gust carries a wisp for each unit that it rises, and the share of its rise that it takes. */
const BLOWN = { across: 1.5, down: 0.45 } as const;
const FAINTEST_LEVEL = 0.02;

const onShow = uniform(0).setGroup(renderGroup);
const clock = uniform(0).setGroup(renderGroup);
const levels = new ObjectValue();
const paleness = new ObjectValue();

/** On the judge's white plate a golden wisp would look like a stain, so there it is steam. */
export function followWisps({ shot }: Frame, seconds: number): void {
  clock.value = seconds;
  onShow.value = Number(shot === 'verdict');
}

/** Where each starts across the source, and a phase of its own. */
function ribbons(kind: Kind): Triple[] {
  const random = randomStream(1, kind);
  const count = STYLES[kind].ribbons;
  return Array.from({ length: count }, (_, index) => {
    return [((index + 0.5) / count - 0.5) * SOURCE_WIDTH, random.between(0, 20), 0];
  });
}

function plume(kind: Kind, billows: DataTexture): Mesh {
  const style = STYLES[kind];
  const level = levels.node;
  // Constant for one parcel of air as it rises, so curls and gaps travel up the ribbon.
  const climbed = along.mul(uniform(style.height));
  const parcel = climbed.sub(clock.mul(uniform(style.risePerSecond))).add(strip.y);

  const curl = parcel.mul(7).sin().add(parcel.mul(2.7).add(strip.y).sin());
  const breadth = mix(uniform(style.breadth[0]), uniform(style.breadth[1]), along);
  const sway = curl.mul(climbed.mul(0.085).add(0.015)).add(along.mul(along).mul(0.2));
  // Shelter keeps the wind off a wisp's foot, but not off its head.
  const gust = mix(wind.felt, wind.open, along.mul(0.35));
  const blown = gust.mul(climbed).mul(along.max(0).sqrt()).mul(BLOWN.across);
  const x = strip.x.mul(along.mul(0.35).add(1)).add(sway).add(blown).add(across.mul(breadth));
  const y = climbed.mul(level.mul(0.4).add(0.6)).mul(gust.mul(BLOWN.down).oneMinus());

  const billow = texture(billows, vec2(across.mul(0.4).add(strip.y), parcel.mul(0.5))).r;
  const core = across.mul(across).mul(-4).add(1).pow2();
  const ends = climbed.smoothstep(0, 0.38).mul(along.smoothstep(0.3, 1).oneMinus());
  const density = billow.add(level.mul(0.2)).smoothstep(0.35, 0.95).mul(core).mul(ends);
  const coverage = density.mul(level).mul(uniform(style.opacity));

  const tint = mix(uniform(style.colour), 1, onShow.mul(uniform(Number(kind === 'aroma'))));
  const colour = tint.mul(kind === 'smoke' ? paleness.node : uniform(1));
  const material = createOverlayMaterial(colour.mul(coverage), coverage);
  material.positionNode = vec3(x, y, 0);
  return stripsOf(material, ribbons(kind), 36, LAYER.wisps + KINDS.indexOf(kind));
}

let plumes: Mesh[] | undefined;

/** Every set shares its pipelines with the first, so that one can be added in the middle of a cook. */
function sharedPlumes(): Mesh[] {
  if (!plumes) {
    const billows = bakeNoises(128, [4], 3, 'billows', 0.45);
    plumes = KINDS.map((kind) => plume(kind, billows));
  }
  return plumes.map((mesh) => mesh.clone());
}

/** Steam, smell and smoke. Their shape is a function of time alone, so any one frame is right. */
export class Wisps {
  readonly root = new Group().add(...sharedPlumes());

  /** Smoke is lightened by the factor `pale`, for a place where it is seen against the dark. */
  update(cues: Cues, source: Vector3, pale: number): void {
    this.root.position.copy(source);
    KINDS.forEach((kind, index) => {
      const mesh = this.root.children[index]!;
      mesh.visible = cues[kind] > FAINTEST_LEVEL;
      levels.set(mesh, Math.sqrt(Math.max(cues[kind], 0)));
      paleness.set(mesh, pale);
    });
  }
}
