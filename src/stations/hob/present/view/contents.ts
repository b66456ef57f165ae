import { Group, type Material, Mesh } from 'three/webgpu';

import type { HobSetup } from '../../rules/setup.ts';
import type { HobState } from '../../rules/state.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import { basketGeometry } from './basket.ts';
import { BoilOver } from './boil-over.ts';
import { ButterView, coversFloor } from './butter.ts';
import { FatView } from './fat.ts';
import { HeatHaze } from './heat-haze.ts';
import { Liquid } from './liquid.ts';
import { PanFloor } from './pan-floor.ts';
import type { VesselView } from './vessels.ts';

/** All that is in and over the vessel on the hob, but for the food. */
export class Contents {
  readonly root = new Group();
  /** Moves with the vessel. */
  private readonly carried = new Group();
  private readonly floor = new PanFloor();
  private readonly fat = new FatView();
  private readonly haze = new HeatHaze();
  private readonly liquid = new Liquid();
  private readonly boilOver = new BoilOver();
  private readonly butter: ButterView;
  private readonly basket: Mesh;

  constructor(material: Material) {
    this.butter = new ButterView(material);
    this.basket = new Mesh(basketGeometry(), material);
  }

  /** Only what the day can show goes into the scene, which spares the rest their pipelines. */
  dress({ medium, hasButter, food }: HobSetup, { shape }: VesselView): void {
    this.haze.reset();
    this.boilOver.reset(shape);
    this.root.clear().add(this.carried.clear(), this.haze.root);
    if (medium.liquid === null) {
      this.carried.add(this.floor.mesh);
    } else {
      this.carried.add(this.liquid.mesh, this.boilOver.runs);
      this.root.add(this.boilOver.puddle);
    }
    if (medium.liquid === 'canolaOil') this.carried.add(this.basket);
    if (hasButter) this.carried.add(this.butter.root);
    if (food.fat > 0) {
      this.carried.add(this.fat.pool);
      this.root.add(this.fat.airborne);
    }
  }

  update(setup: HobSetup, hob: HobState, vessel: VesselView, seconds: number, frame: Frame): void {
    const { bowl, shape } = vessel;
    this.carried.position.copy(bowl.position);
    this.carried.quaternion.copy(bowl.quaternion);
    this.basket.scale.set(shape.rim, shape.height, shape.rim);
    this.floor.update(shape, hob.shimmer, seconds);
    this.floor.mesh.visible &&= !coversFloor(hob.butter);
    this.butter.update(hob.butter, shape, seconds);
    this.fat.update(hob.fat, vessel, seconds);
    this.liquid.update(setup.medium, shape, hob, seconds);
    this.boilOver.update(hob, shape, seconds, frame.seconds);
    this.haze.update(hob, vessel, setup.vessels[hob.vessel]!.breathes, frame.tick, seconds);
    // The kitchen's clock stops for the verdict, which would leave drops and flames hanging.
    this.fat.airborne.visible = frame.shot === 'station';
    this.haze.root.visible &&= frame.shot === 'station';
  }
}
