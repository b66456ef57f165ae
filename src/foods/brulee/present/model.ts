import { type Material, Mesh, Vector3 } from 'three/webgpu';

import { progress } from '../../../engine/math/scalar.ts';
import { saucer } from '../../../render/crockery/saucer.ts';
import { cutleryGeometry } from '../../../render/cutlery/cutlery.ts';
import { arch, smooth } from '../../../render/easing.ts';
import { garnishGeometry } from '../../../render/food/berries.ts';
import type { Portrait } from '../../../render/food/cooked.ts';
import { Figure } from '../../../render/food/figure.ts';
import type { FoodModels } from '../../../render/food/food-model.ts';
import { stillShade } from '../../../render/food/shade.ts';
import { Crack } from './crack.ts';
import { createCustardMaterial, custardGeometry, spoonfulGeometry } from './custard.ts';
import { createGlass } from './glass.ts';
import { DISH, GRID_WIDTH, SPOON_LIFT, SPOONFUL } from './dimensions.ts';
import { crustGeometry } from './shards.ts';
import { createSugarMaterial } from './sugar-material.ts';

/** When each thing happens, in seconds from the start of the verdict. */
const TASTING = {
  garnish: [0.3, 0.7],
  approach: [0.5, 1.1],
  taps: [1.1, 1.8],
  crack: [1.76, 1.84],
  dig: [1.8, 2.4],
  lift: [2.5, 3.3],
} as const;
/** The melt over which sugar goes from something that a spoon sinks into to something that it cracks. */
const BRITTLE_FROM = [0.4, 0.85] as const;
const SPOON = { scale: 1.12, bearing: 0.12, depth: 0.135, tapHeight: 0.16 } as const;
const SPOON_ENTRANCE = new Vector3(2.2, 1.2, 0);
const GARNISH = new Vector3(-0.27, DISH.sugarY, -0.3);

/** The dish of custard, and the judge's spoon. */
class Brulee extends Figure {
  readonly height = DISH.sugarY / GRID_WIDTH;
  private readonly crack: Crack;
  private readonly crust: Mesh;
  private readonly custard: Mesh;
  private readonly spoonful: Mesh;
  private readonly spoon: Mesh;
  private readonly garnish: Mesh;

  constructor(sugar: Material, cream: Material, glass: Mesh, prop: Material) {
    super();
    this.crack = new Crack(prop);
    this.crust = new Mesh(crustGeometry(), sugar);
    this.custard = new Mesh(custardGeometry(), cream);
    this.spoonful = new Mesh(spoonfulGeometry(), cream);
    this.spoon = new Mesh(cutleryGeometry('teaspoon'), prop);
    this.spoon.scale.set(SPOON.scale, SPOON.scale, 1.25 * SPOON.scale);
    this.garnish = new Mesh(garnishGeometry(), prop);
    const shade = stillShade(2.2 * DISH.outside, 2.2 * DISH.outside, 0.02, -0.02);
    this.body.add(this.crust, this.custard, glass, this.crack.root, shade);
    this.body.add(this.spoon, this.spoonful, this.garnish).scale.setScalar(1 / GRID_WIDTH);
  }

  protected pose({ item, tick, served }: Portrait): void {
    this.crack.update(item, tick);
    this.taste(served?.cut ? served.seconds : 0, smooth(item.doneness[0].dryness, ...BRITTLE_FROM));
  }

  /** Two taps, of which the second goes through, and then a spoonful is lifted out. */
  private taste(seconds: number, brittleness: number): void {
    const done = (deed: keyof typeof TASTING): number => smooth(seconds, ...TASTING[deed]);
    const [approached, dug, lifted] = [done('approach'), done('dig'), done('lift')];
    this.garnish.visible = done('garnish') > 0;
    this.garnish.position.copy(GARNISH).y += 1.5 * (1 - progress(seconds, ...TASTING.garnish) ** 2);
    this.crust.morphTargetInfluences![0] = done('crack') * brittleness;
    this.crust.morphTargetInfluences![1] = lifted;
    this.custard.morphTargetInfluences![0] = dug;
    this.spoonful.visible = dug > 0;
    this.spoonful.position.copy(SPOON_LIFT).multiplyScalar(lifted);

    const tapping = SPOON.tapHeight * arch((2 * progress(seconds, ...TASTING.taps)) % 1);
    this.spoon.visible = approached > 0;
    this.spoon.position.set(SPOONFUL.x, DISH.sugarY + tapping - SPOON.depth * dug, SPOONFUL.z);
    this.spoon.position.add(this.spoonful.position).addScaledVector(SPOON_ENTRANCE, 1 - approached);
    this.spoon.rotation.set(0, SPOON.bearing, 0.1 + 0.3 * (1 - lifted), 'YZX');
  }
}

export const MODELS: FoodModels = (food, { atlas, materials }) => {
  const [sugar, cream, glass] = [
    createSugarMaterial(food, atlas),
    createCustardMaterial(),
    createGlass(),
  ];
  return {
    crockery: saucer([236, 196, 196]),
    build: () => new Brulee(sugar, cream, glass.clone(), materials.prop),
  };
};
