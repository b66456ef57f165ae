import { float, mix, positionGeometry, uniform, vec3 } from 'three/tsl';
import { Group, type Material, Mesh, Vector3 } from 'three/webgpu';

import { type Butter, BUTTER_STAGE_FROM } from '../../kitchen/hob/state.ts';
import { lerp, progress } from '../../math/scalar.ts';
import { smooth } from '../easing.ts';
import { part } from '../modelling/parts.ts';
import { tray } from '../modelling/shapes.ts';
import { LAYER } from '../shading/layers.ts';
import { bubbles, CLEAR, clouds, coat, type Film, filmMesh, skewed } from './patterns.ts';
import { FLOOR_Y, type VesselShape } from './vessel-shapes.ts';

const { melting, foaming, noisette, burnt } = BUTTER_STAGE_FROM;
/** Each stage's look arrives over this much dose, centred on where the stage begins. */
const CHANGE_DOSE = 6;
const YELLOW = new Vector3(0.98, 0.79, 0.26);
const HAZELNUT = new Vector3(0.76, 0.43, 0.1);
const BLACKENED = new Vector3(0.2, 0.1, 0.04);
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

/** A pat that slumps into a pool, foams, freckles and burns. */
export class ButterView {
  readonly root = new Group();
  private readonly pat: Mesh;
  private readonly pool: Mesh;
  private readonly colour = uniform(new Vector3());
  private readonly foam = uniform(0);
  private readonly foamColour = uniform(new Vector3());
  private readonly freckles = uniform(0);
  private readonly freckleColour = uniform(new Vector3());
  private readonly seconds = uniform(0);

  constructor(material: Material) {
    const block = tray([0.42, PAT_HEIGHT, 0.34], 0.07, 0.04).translate(0, PAT_HEIGHT / 2, 0);
    this.pat = new Mesh(part(block, { colour: [255, 232, 140], roughness: 0.3 }), material);
    this.pool = filmMesh(this.film(), LAYER.shadows + 0.2);
    this.root.position.y = FLOOR_Y + 0.006;
    this.root.add(this.pat, this.pool);
  }

  update(butter: Butter | null, { floor }: VesselShape, seconds: number): void {
    this.root.visible = butter !== null;
    if (!butter) return;
    const { dose } = butter;
    const melted = progress(dose, melting, foaming);
    const spread = Math.sqrt(melted);
    this.pool.visible = melted > 0;
    this.pool.scale.setScalar(lerp(0.3, floor + 0.06, spread));
    this.pool.position.copy(PAT_PLACE).multiplyScalar(floor * (1 - spread));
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
    this.foamColour.value.set(1, 0.98, 0.88).lerp(this.colour.value, 0.35 * (browned + blackened));
    this.freckles.value = 0.6 * browned + 0.3 * blackened;
    this.freckleColour.value.set(0.42, 0.19, 0.05).multiplyScalar(1 - 0.92 * blackened);
    this.seconds.value = seconds;
  }

  private film(): Film {
    const at = positionGeometry.xz;
    const cloud = clouds(at.mul(0.45).add(this.seconds.mul(0.012)));
    const shore = at.length().add(cloud.x.mul(0.22));
    const wet = shore.smoothstep(0.98, 1).oneMinus();
    const meniscus = shore.smoothstep(0.88, 0.98);
    const large = bubbles(skewed(at, 8), this.seconds.mul(1.3), this.foam.mul(0.7).add(0.05));
    const small = bubbles(at.mul(19).add(cloud.xy), this.seconds.mul(2.1), this.foam);
    const solids = bubbles(skewed(at, -23).add(cloud.yx.mul(3)), float(0), this.freckles);
    const raft = cloud.y.add(cloud.z.mul(0.3)).add(meniscus.mul(0.15)).add(small.body.mul(0.08));
    const froth = raft.add(this.foam.mul(0.78)).smoothstep(1.02, 1.2);

    const fat = coat(
      CLEAR,
      this.colour.mul(cloud.x.mul(0.3).add(0.85)),
      meniscus.mul(0.16).add(0.8),
    );
    const freckled = coat(fat, this.freckleColour, solids.body);
    const hollows = small.body.sub(small.wall).mul(0.5).max(large.body.sub(large.wall).mul(0.85));
    const lather = mix(this.foamColour.mul(cloud.z.mul(0.14).add(0.91)), this.colour, hollows);
    const foamed = coat(freckled, lather, froth.max(large.wall.mul(0.6)).max(small.wall.mul(0.4)));
    const window = at.add(cloud.xy.mul(0.5)).sub(0.05).length().smoothstep(0, 0.5).oneMinus();
    const gloss = large.glint.max(small.glint.mul(0.7)).add(window.mul(0.16));
    return coat(foamed, vec3(1, 1, 0.96), gloss).mul(wet);
  }
}
