import { Group, type Material, Mesh } from 'three/webgpu';

import type { KitchenSetup } from '../../../../../sim/state.ts';
import { type HobSetup, panOf } from '../../../rules/state.ts';
import { basketGeometry } from '../vessels/basket.ts';
import { BoilOver } from './boil-over.ts';
import { ButterView, coversFloor } from './butter.ts';
import { FatView } from './fat.ts';
import { HeatHaze } from './heat-haze.ts';
import { Liquid } from './liquid.ts';
import { PanFloor } from './pan-floor.ts';
import type { HobFrame, VesselView } from '../vessels/vessels.ts';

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
  dress(
    { pans, hasButter, knob }: HobSetup,
    { portions }: KitchenSetup,
    { shape }: VesselView,
  ): void {
    const touches = Object.values(pans).map(({ medium }) => medium.touch);
    this.boilOver.reset(shape);
    this.root.clear().add(this.carried.clear(), this.haze.root);
    if (touches.includes('metal')) this.carried.add(this.floor.mesh);
    if (touches.some((touch) => touch !== 'metal')) {
      this.carried.add(this.liquid.mesh, this.boilOver.runs);
      this.root.add(this.boilOver.puddle);
    }
    if (touches.includes('oil')) this.carried.add(this.basket);
    this.butter.dress(knob.drawn['warmth'] ?? 0);
    if (hasButter) this.carried.add(this.butter.root);
    if (touches.includes('metal') && portions.some(({ food }) => food.fat > 0)) {
      this.carried.add(this.fat.pool);
      this.root.add(this.fat.airborne);
    }
  }

  update(vessel: VesselView, frame: HobFrame): void {
    const { state: hob } = frame;
    const { touch } = panOf(hob, frame.own).medium;
    const { bowl, shape } = vessel;
    this.carried.position.copy(bowl.position);
    this.carried.quaternion.copy(bowl.quaternion);
    this.basket.scale.set(shape.rim, shape.height, shape.rim);
    this.basket.visible = touch === 'oil';
    this.floor.update(shape, hob.shimmer);
    this.floor.mesh.visible &&= touch === 'metal' && !coversFloor(hob.butter);
    this.butter.update(hob.butter, shape);
    this.fat.update(vessel, frame);
    this.liquid.update(shape, frame);
    this.boilOver.update(hob, shape, frame.seconds);
    this.haze.update(vessel, frame);
    // The kitchen's clock stops for the verdict, which would leave drops and flames hanging.
    this.fat.airborne.visible = frame.shot === 'station';
    this.haze.root.visible &&= frame.shot === 'station';
  }
}
