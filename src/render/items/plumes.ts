import { Group, Vector3 } from 'three/webgpu';

import { NO_CUES, strongestCues } from '../../sim/cues.ts';
import { Wisps } from '../effects/wisps.ts';
import type { SlotView } from '../station-view.ts';
import type { ItemView } from './item-view.ts';

/** Wisps start behind the food, so that they do not veil it. */
const BEHIND = new Vector3(0, 0, -0.35);
/** Smoke is the cue that matters most, so the wisps stand nearest to what is burning. */
const SMOKE_WEIGHT = 5;

function amongst(views: readonly ItemView[]): Vector3 {
  const middle = new Vector3();
  let total = 0;
  for (const { item, top } of views) {
    const weight = Number.EPSILON + item.cues.steam + SMOKE_WEIGHT * item.cues.smoke;
    middle.addScaledVector(top.position, weight);
    total += weight;
  }
  return middle.divideScalar(total).add(BEHIND);
}

/** The wisps of each slot, from all that is in it. */
export class Plumes {
  readonly root = new Group();
  private readonly all = [new Wisps()];

  /** Of the slot that each was last shown for. */
  private stations: readonly string[] = [];

  constructor() {
    this.root.add(this.all[0]!.root);
  }

  /** Leaves out those that are not wanted, by their station and where they rise from. */
  keepTo(isWanted: (station: string, source: Vector3) => boolean): void {
    this.all.forEach(({ root }, index) => {
      const station = this.stations[index];
      root.visible = station !== undefined && isWanted(station, root.position);
    });
  }

  show(slots: readonly { station: string; view: SlotView; held: readonly ItemView[] }[]): void {
    this.stations = slots.map(({ station }) => station);
    slots.forEach(({ view, held }, index) => {
      const { from, cues = NO_CUES, breadth = 1, height = 1, paleness = 1 } = view.wisps ?? {};
      const wisps = (this.all[index] ??= new Wisps());
      const source = from ?? (held.length > 0 ? amongst(held) : BEHIND.clone().add(view.position));
      this.root.add(wisps.root);
      wisps.root.scale.set(breadth, height, 1);
      const all = strongestCues([cues, ...held.map(({ item }) => item.cues)]);
      // From a plate that is waiting, steam is all that matters.
      const isWaiting = (view.scale ?? 1) < 1;
      wisps.update(isWaiting ? { ...NO_CUES, steam: all.steam } : all, source, paleness);
    });
  }
}
