import { Group } from 'three/webgpu';

import { TICKS_PER_SECOND } from '../../kitchen/clock.ts';
import type { Site } from '../../kitchen/outdoors/state.ts';
import type { KitchenSetup } from '../../kitchen/state.ts';
import type { Shot } from '../camera/framing.ts';
import type { CameraRig } from '../camera/rig.ts';
import type { PickTarget } from '../picking.ts';
import type { PlaceView } from '../place-view.ts';
import { setDaylight } from '../shading/daylight.ts';
import { paintEnvironment } from '../shading/environment.ts';
import type { Materials } from '../shading/materials.ts';
import type { Frame } from '../stage-types.ts';
import type { Fixtures } from '../station-view.ts';
import { followGusts } from './gusts.ts';
import { PITCH } from './land.ts';
import { BACKYARD } from './scenes/backyard.ts';
import { BEACH } from './scenes/beach.ts';
import { CAMP } from './scenes/camp.ts';
import { Scenery } from './scenery.ts';
import type { SiteLook } from './site-look.ts';
import { openAir } from './sky.ts';

const LOOKS: Readonly<Record<Site['scene'], SiteLook>> = {
  backyard: BACKYARD,
  camp: CAMP,
  beach: BEACH,
};

/** The backyard, the camp or the beach, with its weather and whoever visits it. */
export class Outdoors implements PlaceView {
  readonly root = new Group();
  private readonly materials: Materials;
  /** Each is built on the first day that needs it, and kept. */
  private readonly sceneries: Partial<Record<Site['scene'], Scenery>> = {};
  private site: Site | null = null;

  constructor(materials: Materials) {
    this.materials = materials;
  }

  dress(setup: KitchenSetup, fixtures: readonly Fixtures[]): void {
    const site = setup.place.site!;
    const look = LOOKS[site.scene];
    const scenery = (this.sceneries[site.scene] ??= new Scenery(this.materials.prop, look));
    this.site = site;
    setDaylight(look.daylight);
    paintEnvironment(this.materials.environment, (direction) => openAir(look, direction));
    scenery.light(
      setup.grill ? [0.95, 5.4] : [-6.6, 5.4],
      fixtures.flatMap(({ casters }) => casters),
      fixtures.map(({ key }) => key).join(),
    );
    this.root.clear().add(scenery.root);
  }

  update(frame: Frame, shot: Shot, rig: CameraRig): void {
    const seconds = frame.reducedMotion ? 0 : frame.tick / TICKS_PER_SECOND;
    followGusts(frame.kitchen.env, this.site!, seconds);
    rig.follow({ ...shot, pitch: PITCH }, frame);
  }

  targets(): PickTarget[] {
    return [];
  }
}
