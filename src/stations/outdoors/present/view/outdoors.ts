import { Group, type Material } from 'three/webgpu';

import { TICKS_PER_SECOND } from '../../../../sim/clock.ts';
import type { Site } from '../../rules/state.ts';
import type { KitchenSetup } from '../../../../sim/state.ts';
import type { Shot } from '../../../../render/camera/framing.ts';
import type { CameraRig } from '../../../../render/camera/rig.ts';
import { Spring } from '../../../../render/easing.ts';
import type { PickTarget } from '../../../../render/picking.ts';
import type { PlaceView } from '../../../../render/place-view.ts';
import { setDaylight } from '../../../../render/shading/daylight.ts';
import { paintEnvironment } from '../../../../render/shading/environment.ts';
import type { Materials } from '../../../../render/shading/materials.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import type { Fixtures } from '../../../../render/station-view.ts';
import type { Feature } from './feature.ts';
import { Bottles } from './features/bottles.ts';
import { BowDrill } from './features/drill.ts';
import { GullView } from './features/gull.ts';
import { Neighbour } from './features/neighbour.ts';
import { Streaks } from './features/streaks.ts';
import { Windbreak } from './features/windbreak.ts';
import { followGusts } from './gusts.ts';
import { PITCH } from './land.ts';
import { type Hearth, hearthFor } from './layout.ts';
import { Scenery } from './scenery.ts';
import { BACKYARD } from './scenes/backyard.ts';
import { BEACH } from './scenes/beach.ts';
import { CAMP } from './scenes/camp.ts';
import type { SiteLook } from './site-look.ts';
import { openAir } from './sky.ts';

const LOOKS: Readonly<Record<Site['scene'], SiteLook>> = {
  backyard: BACKYARD,
  camp: CAMP,
  beach: BEACH,
};
/** How far the table leans to the right at a tilt of 1. */
const FULL_TILT_RADIANS = 0.13;
const LEVELLING_RATE_PER_SECOND = 6;

/** Features, by the part of the outdoors' state that each shows. */
type Features = Partial<
  Record<'windbreakUp' | 'gustInSight' | 'bottle' | 'drill' | 'gull' | 'neighbour', Feature>
>;

function featuresOf(site: Site, hearth: Hearth, prop: Material): Features {
  const { canvas, litter } = LOOKS[site.scene];
  return {
    windbreakUp: new Windbreak(prop, hearth, canvas),
    gustInSight: new Streaks(litter),
    ...(site.bottleSeconds > 0 && { bottle: new Bottles(prop, hearth) }),
    ...(site.litByFriction && { drill: new BowDrill(prop, hearth) }),
    ...(site.visitor === 'gull' && { gull: new GullView(prop, hearth) }),
    ...(site.visitor === 'neighbour' && { neighbour: new Neighbour(prop) }),
  };
}

/** The backyard, the camp or the beach, with its weather and whoever visits it. */
export class Outdoors implements PlaceView {
  readonly root = new Group();
  private readonly materials: Materials;
  /** Each is built on the first day that needs it, and kept. */
  private readonly sceneries: Partial<Record<Site['scene'], Scenery>> = {};
  private readonly built = new Map<string, Features>();
  private readonly lean = new Spring(LEVELLING_RATE_PER_SECOND);
  private day: { site: Site; scenery: Scenery; features: Features } | null = null;
  private shown: readonly Feature[] = [];

  constructor(materials: Materials) {
    this.materials = materials;
  }

  dress(setup: KitchenSetup, fixtures: readonly Fixtures[]): void {
    const { prop, environment } = this.materials;
    const site = setup.place.site!;
    const look = LOOKS[site.scene];
    const hearth = hearthFor(setup);
    const scenery = (this.sceneries[site.scene] ??= new Scenery(prop, look));
    const key = JSON.stringify([site, hearth.table]);
    const features = this.built.get(key) ?? featuresOf(site, hearth, prop);
    this.built.set(key, features);
    this.day = { site, scenery, features };
    this.shown = [];
    this.lean.reset();
    setDaylight(look.daylight);
    paintEnvironment(environment, (direction) => openAir(look, direction));
    const casters = fixtures.flatMap((each) => each.casters);
    scenery.light(hearth.table, casters, fixtures.map((each) => each.key).join());
    this.root.clear().add(scenery.root, ...Object.values(features).map(({ root }) => root));
  }

  update(frame: Frame, shot: Shot, rig: CameraRig): void {
    const { site, features } = this.day!;
    const outdoors = frame.kitchen.outdoors!;
    const isCooking = frame.shot === 'station';
    const clock = frame.reducedMotion ? 0 : frame.tick / TICKS_PER_SECOND;
    followGusts(frame.kitchen.env, site, clock);
    // Coals need neither a bottle nor a drill, and the state of such a day has none.
    this.shown = Object.entries(features).flatMap(([part, feature]) => {
      feature.root.visible = outdoors[part as keyof Features] !== null;
      return feature.root.visible ? [feature] : [];
    });
    const wanted = isCooking ? this.shown.flatMap((each) => each.subject?.(outdoors) ?? []) : [];
    rig.follow({ ...shot, subject: [...shot.subject, ...wanted], pitch: PITCH }, frame);
    const seconds = frame.reducedMotion ? Infinity : frame.seconds;
    this.tilt(rig, this.lean.follow(isCooking ? site.tilt * FULL_TILT_RADIANS : 0, seconds));
    for (const feature of this.shown) feature.update(outdoors, frame, rig);
  }

  targets(): PickTarget[] {
    return this.shown.flatMap((feature) => feature.targets());
  }

  /** Rolls the camera and the land together, which leaves the horizon level and the table leaning. */
  private tilt({ camera }: CameraRig, radians: number): void {
    const { land } = this.day!.scenery;
    const upright = camera.matrixWorldInverse.clone();
    camera.rotateZ(radians).updateMatrixWorld();
    upright.premultiply(camera.matrixWorld).decompose(land.position, land.quaternion, land.scale);
  }
}
