import { Group, Vector3 } from 'three/webgpu';

import { lerp, progress } from '../../../../../engine/math/scalar.ts';
import { Droplets } from '../../../../../render/effects/droplets.ts';
import { Fire } from '../../../../../render/effects/fire.ts';
import { Puffs } from '../../../../../render/effects/puffs.ts';
import type { DrawnItem } from '../../../../../render/station-view.ts';
import type { FaceReading } from '../../../../../sim/cues.ts';
import { DRIP_SPITS_FROM, type Spot } from '../../../state.ts';

const SPITTING = {
  start: 0.42,
  reach: 0.35,
  height: 0.4,
  fall: 0,
  size: 0.022,
  flightsPerSecond: 2.4,
};
const SMOKE = { puffs: 7, length: 1.7, foot: 0.4, head: 1.1, flightsPerSecond: 0.55 };
const FLARE_HEIGHT = 1.35;
/** The lower face's browning over which it starts to smoke, and then smokes its most. */
const SMOKING_BROWNING = [0.6, 1.1] as const;

/** The fat, flames and smoke that come off one item on the grate. */
export class FatView {
  readonly root = new Group();
  private readonly spitting = new Droplets(SPITTING);
  private readonly flare = new Fire(14);
  private readonly smoke = new Puffs(SMOKE);

  constructor() {
    this.root.add(this.spitting.mesh, this.flare.mesh, this.smoke.mesh);
  }

  /** `shown` is 0 under the lid. */
  update(spot: Spot, lower: FaceReading, { position, size }: DrawnItem, shown: number): void {
    const under = position.clone().setY(0);
    const fatty = progress(spot.drip, DRIP_SPITS_FROM, 1);
    this.spitting.update(shown * (fatty > 0 ? lerp(0.35, 1, fatty) : 0), under);
    // Fat that is about to catch burns in small flames among the coals.
    const flame = shown * Math.max(FLARE_HEIGHT * Math.sqrt(spot.flare), 0.42 * fatty);
    this.flare.burn(under.clone().setY(-0.25), flame, 0.55 * size.x, 0.5 * size.z + 0.16);
    const burning = progress(lower.browning, ...SMOKING_BROWNING) * progress(spot.heat, 0.15, 0.6);
    const behind = under.clone().add(new Vector3(0, size.y, -0.5 * size.z));
    this.smoke.blow(behind, 0.6 * shown * Math.max(burning, spot.flare), lower.charred);
  }
}
