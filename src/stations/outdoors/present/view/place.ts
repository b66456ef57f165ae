import { type Frustum, Group, type Material, type Vector3 } from 'three/webgpu';

import { progress } from '../../../../engine/math/scalar.ts';
import type { Shot } from '../../../../render/camera/framing.ts';
import type { CameraRig } from '../../../../render/camera/rig.ts';
import type { Crockery } from '../../../../render/crockery/crockery.ts';
import { Spring } from '../../../../render/easing.ts';
import { followGusts } from '../../../../render/effects/gusts.ts';
import { Streaks } from '../../../../render/effects/streaks.ts';
import type { PickTarget } from '../../../../render/picking.ts';
import type { Furniture, PlaceView } from '../../../../render/place-view.ts';
import { setDaylight } from '../../../../render/shading/daylight.ts';
import { paintEnvironment } from '../../../../render/shading/environment.ts';
import type { Materials } from '../../../../render/shading/materials.ts';
import { starvation } from '../../../../render/sources/gas-supply.ts';
import type { Shared, StationFrame } from '../../../../render/station-view.ts';
import type { Site } from '../../../../sim/sources/environment.ts';
import type { KitchenSetup } from '../../../../sim/state.ts';
import { BOTTLE_LOW, type OutdoorsSetup, type OutdoorsState } from '../../state.ts';
import type { Feature } from './feature.ts';
import { Awning } from './features/awning.ts';
import { Bottles } from './features/bottles.ts';
import { BowDrill } from './features/drill.ts';
import { GullView } from './features/gull.ts';
import { Neighbour } from './features/neighbour.ts';
import { Windbreak } from './features/windbreak.ts';
import { PITCH } from './land.ts';
import { type Hearth, hearthFor } from './layout.ts';
import { Scenery } from './scenery.ts';
import { BACKYARD } from './scenes/backyard.ts';
import { BEACH } from './scenes/beach.ts';
import { CAMP } from './scenes/camp.ts';
import { MARKET } from './scenes/market.ts';
import type { SiteLook } from './site-look.ts';
import { openAir } from './sky.ts';

const LOOKS: Readonly<Record<Site['scene'], SiteLook>> = {
  backyard: BACKYARD,
  camp: CAMP,
  beach: BEACH,
  market: MARKET,
};
/** How far the table leans to the right at a tilt of 1. */
const FULL_TILT_RADIANS = 0.13;
const LEVELLING_RATE_PER_SECOND = 6;
/** A flame is yellow to its root with this share of the gas left, so the warning is hard to miss. */
const ALL_YELLOW_AT = 0.6 * BOTTLE_LOW;
/** With the outdoors and the plate, this many is one station by itself. */
const FEWEST_STATIONS = 3;
/** On a long table, a trouble that is further than this from the shot is left to its sound and caption. */
const FEATURE_REACH = 4;

function featuresOf(site: Site, hearth: Hearth, prop: Material): Feature[] {
  const { canvas, litter, awning } = LOOKS[site.scene];
  return [
    new Windbreak(prop, hearth, canvas),
    new Streaks(litter),
    awning !== undefined && new Awning(prop, awning),
    site.bottleSeconds > 0 && new Bottles(prop, hearth),
    site.litByFriction && new BowDrill(prop, hearth),
    site.visitor === 'gull' && new GullView(prop),
    site.visitor === 'neighbour' && new Neighbour(prop),
  ].filter((feature) => feature !== false);
}

/** The backyard, the camp, the beach or the market, with its weather and whoever visits it. */
export class PLACE implements PlaceView<OutdoorsState, OutdoorsSetup> {
  readonly root = new Group();
  private readonly features = new Group();
  private readonly materials: Materials;
  /** Each is built on the first day that needs it, and kept. */
  private readonly sceneries: Partial<Record<Site['scene'], Scenery>> = {};
  private readonly built = new Map<string, Feature[]>();
  private readonly lean = new Spring(LEVELLING_RATE_PER_SECOND);
  private day!: { site: Site; scenery: Scenery; features: readonly Feature[]; isLong: boolean };

  constructor({ materials }: Shared) {
    this.materials = materials;
  }

  crockery({ site }: OutdoorsSetup): Crockery | undefined {
    return site ? LOOKS[site.scene].plate : undefined;
  }

  dress(furniture: Furniture, { site }: OutdoorsSetup, { stations }: KitchenSetup): void {
    if (!site) throw new Error('The outdoors can be shown only at a site.');
    const { prop, environment } = this.materials;
    const look = LOOKS[site.scene];
    const hearth = hearthFor(furniture, stations.length <= FEWEST_STATIONS);
    const scenery = (this.sceneries[site.scene] ??= new Scenery(prop, look));
    const key = JSON.stringify([site, hearth]);
    const features = this.built.get(key) ?? featuresOf(site, hearth, prop);
    this.built.set(key, features);
    this.day = { site, scenery, features, isLong: furniture.isLong };
    this.lean.reset();
    setDaylight(look.daylight);
    paintEnvironment(environment, (direction) => openAir(look, direction));
    scenery.light(furniture.table, furniture.casters, furniture.key);
    this.features.clear().add(...features.map(({ root }) => root));
    this.root.clear().add(scenery.root, this.features);
  }

  update(frame: StationFrame<OutdoorsState>, shot: Shot, rig: CameraRig): void {
    const { site, features, isLong } = this.day;
    const { state: outdoors } = frame;
    const isCooking = frame.shot === 'station';
    followGusts(frame.kitchen.env, site.blowsOutFrom);
    starvation.value = progress(outdoors.bottle?.gas ?? 1, BOTTLE_LOW, ALL_YELLOW_AT);
    const wanted = isCooking ? features.flatMap((each) => each.subject?.(outdoors) ?? []) : [];
    const isNear = ({ x }: Vector3): boolean =>
      !isLong || shot.subject.some((point) => Math.abs(point.x - x) < FEATURE_REACH);
    rig.follow(
      { ...shot, subject: [...shot.subject, ...wanted.filter(isNear)], pitch: PITCH },
      frame,
    );
    const seconds = frame.reducedMotion ? Infinity : frame.seconds;
    this.tilt(rig, this.lean.follow(isCooking ? site.tilt * FULL_TILT_RADIANS : 0, seconds));
    for (const feature of features) feature.update(outdoors, frame, rig);
  }

  showTo(_: Frustum, isPeek: boolean): void {
    this.features.visible = this.day.scenery.surroundings.visible = !isPeek;
  }

  targets(): PickTarget[] {
    return this.day.features.flatMap(
      (feature) => (feature.root.visible && feature.targets?.()) || [],
    );
  }

  /** Rolls the camera and the land together, which leaves the horizon level and the table leaning. */
  private tilt({ camera }: CameraRig, radians: number): void {
    const { land } = this.day.scenery;
    const upright = camera.matrixWorldInverse.clone();
    camera.rotateZ(radians).updateMatrixWorld();
    upright.premultiply(camera.matrixWorld).decompose(land.position, land.quaternion, land.scale);
  }
}
