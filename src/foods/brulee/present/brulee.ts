import { Group, Mesh, Vector3 } from 'three/webgpu';

import { tileOrigin } from '../../../engine/fields/layout.ts';
import { TICKS_PER_SECOND } from '../../../sim/clock.ts';
import type { TorchState } from '../../../stations/torch/rules/state.ts';
import { progress } from '../../../engine/math/scalar.ts';
import { cutleryGeometry } from '../../../stations/knife/present/cutlery/cutlery.ts';
import { arch, smooth } from '../../../render/easing.ts';
import { RoundShadow } from '../../../stations/hob/present/view/round-shadow.ts';
import { type Plate, PLATE_WELL_Y } from '../../../render/serving/plate.ts';
import type { Frame } from '../../../render/stage-types.ts';
import type { Shared } from '../../../render/station-view.ts';
import { garnishGeometry } from './berries.ts';
import { Crack } from './crack.ts';
import { createCustardMaterial, custardGeometry, spoonfulGeometry } from './custard.ts';
import { Glass } from './glass.ts';
import { DISH, SPOON_LIFT, SPOONFUL } from '../../../stations/torch/present/view/layout.ts';
import { crustGeometry } from './shards.ts';
import { createSugarMaterial, SugarState } from './sugar-material.ts';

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

/** The dish of custard on the plate, and the judge's spoon. */
export class Brulee {
  readonly root = new Group();
  private readonly plate: Plate;
  private readonly sugar = new SugarState();
  private readonly glass = new Glass();
  private readonly crack: Crack;
  private readonly crust: Mesh;
  private readonly custard: Mesh;
  private readonly spoonful: Mesh;
  private readonly spoon: Mesh;
  private readonly garnish: Mesh;

  constructor({ materials: { prop }, atlas, plate }: Shared) {
    const cream = createCustardMaterial();
    this.plate = plate;
    this.crack = new Crack(prop);
    this.crust = new Mesh(crustGeometry(), createSugarMaterial(atlas, this.sugar));
    this.custard = new Mesh(custardGeometry(), cream);
    this.spoonful = new Mesh(spoonfulGeometry(), cream);
    this.spoon = new Mesh(cutleryGeometry('teaspoon'), prop);
    this.spoon.scale.set(SPOON.scale, SPOON.scale, 1.25 * SPOON.scale);
    this.garnish = new Mesh(garnishGeometry(), prop);
    const shadow = new RoundShadow();
    shadow.place(new Vector3(), DISH.inside, 0.12, 0.4);
    this.root.add(this.crust, this.custard, this.glass.mesh, this.crack.root, shadow.mesh);
    this.root.add(this.spoon, this.spoonful, this.garnish);
  }

  /** `flame` is how hard the torch plays on it, 0..1. */
  update(torch: TorchState, flame: number, seconds: number, frame: Frame): void {
    const { turntable, secondsOnShow } = this.plate;
    const isServed = frame.shot === 'verdict';
    turntable.localToWorld(this.root.position.set(0, PLATE_WELL_Y, 0));
    this.root.rotation.y = turntable.rotation.y;
    this.sugar.origin.value.copy(tileOrigin(torch.sugar));
    this.sugar.flameAt.value.copy(torch.at);
    this.sugar.flame.value = flame;
    this.sugar.seconds.value = seconds;
    this.glass.update(torch, isServed);
    this.crack.update(torch, frame.tick + secondsOnShow * TICKS_PER_SECOND);
    const shown = isServed && frame.reducedMotion ? Infinity : secondsOnShow;
    this.taste(shown, smooth(torch.doneness.dryness, ...BRITTLE_FROM));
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
