import { float, mix, positionGeometry, uniform, vec3 } from 'three/tsl';
import { Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { flicker } from '../../../../../render/effects/flicker.ts';
import type { Butter } from '../../../rules/state.ts';
import { TUNING } from '../../../tuning.ts';
import { lerp, progress } from '../../../../../engine/math/scalar.ts';
import { smooth } from '../../../../../render/easing.ts';
import { part } from '../../../../../render/modelling/parts.ts';
import { reshape } from '../../../../../render/modelling/reshape.ts';
import { tray } from '../../../../../render/modelling/shapes.ts';
import { LAYER } from '../../../../../render/shading/layers.ts';
import { butterFinish } from '../../../../../render/spread/butter-block.ts';
import { lather } from './lather.ts';
import {
  bubbles,
  CLEAR,
  clouds,
  coat,
  type Film,
  filmMesh,
  skewed,
} from '../../../../../render/effects/patterns.ts';
import { FLOOR_Y, type VesselShape } from '../vessels/vessel-shapes.ts';

const { melting, foaming, noisette, burnt } = TUNING.butter.from;
/** Each stage's look arrives over this much dose, centred on where the stage begins. */
const CHANGE_DOSE = 6;
const YELLOW = new Vector3(0.98, 0.79, 0.26);
const HAZELNUT = new Vector3(0.76, 0.43, 0.1);
const BLACKENED = new Vector3(0.27, 0.14, 0.05);
/** The pat lands toward the cook, where food in the middle leaves it in sight. */
const PAT_PLACE = new Vector3(-0.3, 0, 0.6);
const PAT_HEIGHT = 0.2;

function into(stageDose: number, dose: number): number {
  return smooth(dose, stageDose - CHANGE_DOSE / 2, stageDose + CHANGE_DOSE / 2);
}

/** The colour of the melted fat, as it is displayed. */
export function butterColour(dose: number): Vector3 {
  const nutty = YELLOW.clone().lerp(HAZELNUT, smooth(dose, noisette - 12, noisette + 3));
  return nutty.lerp(BLACKENED, into(burnt + 1, dose));
}

export function coversFloor(butter: Butter | null): boolean {
  return butter !== null && butter.dose >= foaming;
}

/** A pat that slumps into a pool, foams, freckles and burns. */
export class ButterView {
  readonly root = new Group();
  private readonly pat: Mesh;
  private readonly pool: Mesh;
  private readonly colour = uniform(new Vector3());
  private readonly raggedness = uniform(0);
  private readonly foam = uniform(0);
  private readonly foamColour = uniform(new Vector3());
  private readonly freckles = uniform(0);
  private readonly freckleColour = uniform(new Vector3());

  constructor(material: Material) {
    this.pat = new Mesh(undefined, material);
    this.pool = filmMesh(this.film(), LAYER.shadows + 0.2);
    this.root.position.y = FLOOR_Y + 0.006;
    this.root.add(this.pat, this.pool);
  }

  /** `softness` is -1..1. */
  dress(softness: number): void {
    const block = tray([0.42, PAT_HEIGHT, 0.34], 0.08 + 0.06 * softness, 0.045 + 0.035 * softness);
    reshape(this.pat, part(block.translate(0, PAT_HEIGHT / 2, 0), butterFinish(softness)));
  }

  update(butter: Butter | null, { floor }: VesselShape): void {
    this.root.visible = butter !== null;
    if (!butter) return;
    const { dose } = butter;
    const melted = progress(dose, melting, foaming);
    const spread = Math.sqrt(melted);
    this.pool.visible = melted > 0;
    this.pool.scale.setScalar(lerp(0.3, floor + 0.06, spread));
    this.pool.position.copy(PAT_PLACE).multiplyScalar(floor * (1 - spread));
    this.raggedness.value = lerp(0.3, 0.07, melted ** 2);
    this.pat.visible = melted < 1;
    this.pat.position.copy(PAT_PLACE).multiplyScalar(floor);
    const girth = (1 + 0.5 * melted) * Math.sqrt(1 - melted ** 3);
    this.pat.scale.set(girth, 1.001 - melted, girth);
    this.pat.rotation.y = 0.4 + melted;

    const [browned, blackened] = [into(noisette, dose), into(burnt, dose)];
    const frothing = 0.14 * melted + 0.86 * into(foaming, dose);
    const dyingBack = 0.22 * progress(dose, noisette - 16, noisette) + 0.42 * browned;
    this.foam.value = frothing * (1 - dyingBack) * (1 - 0.8 * blackened);
    this.colour.value = butterColour(dose);
    this.foamColour.value.set(1, 0.98, 0.9).lerp(this.colour.value, 0.3 * (browned + blackened));
    this.freckles.value = 0.55 * browned + 0.3 * blackened;
    this.freckleColour.value.set(0.42, 0.19, 0.05).multiplyScalar(1 - 0.92 * blackened);
  }

  private film(): Film {
    const at = positionGeometry.xz;
    const cloud = clouds(at.mul(0.55).add(flicker.mul(0.012)));
    const shore = at.length().add(cloud.x.mul(this.raggedness));
    const wet = shore.smoothstep(0.975, 1).oneMinus();
    const meniscus = shore.smoothstep(0.86, 0.98);
    const amber = this.colour.mul(vec3(0.93, 0.84, 0.6));
    const seenThrough = mix(amber, this.foamColour, this.foam.mul(0.4));
    const froth = lather(at.mul(0.7), flicker, this.foamColour, seenThrough);
    const popping = bubbles(skewed(at, 9), flicker.mul(1.8), this.foam.mul(0.45).add(0.06));
    const solids = bubbles(skewed(at, -21).add(cloud.yx.mul(3)), float(0), this.freckles);
    // Foam opens from its bubbles outward, which leaves lace and not blots.
    const raft = cloud.y.mul(0.6).add(shore.mul(0.12)).sub(froth.clearness.mul(0.4));
    const foamed = raft.add(this.foam.mul(0.72)).smoothstep(0.5, 0.74).mul(meniscus.oneMinus());

    const depth = mix(this.colour, amber, cloud.x.smoothstep(0.3, 0.8).max(meniscus));
    const fat = coat(CLEAR, depth, meniscus.mul(-0.2).add(0.88));
    const lathered = coat(coat(fat, froth.colour, foamed), amber, popping.body.mul(0.7));
    const freckled = coat(lathered, this.freckleColour, solids.body);
    const walled = coat(freckled, this.foamColour, popping.wall.mul(0.7));
    const window = at.add(cloud.xy.mul(0.5)).sub(0.05).length().smoothstep(0, 0.5).oneMinus();
    const edgeLight = meniscus.mul(cloud.y.smoothstep(0.5, 0.7)).mul(0.4);
    const gloss = popping.glint.add(window.mul(0.16)).add(edgeLight);
    return coat(walled, vec3(1, 1, 0.96), gloss).mul(wet);
  }
}
