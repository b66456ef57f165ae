import { Group, Vector3 } from 'three/webgpu';

import type { StationFrame } from '../../../../../render/station-view.ts';
import { strongestCues } from '../../../../../sim/cues.ts';
import { itemsIn } from '../../../../../sim/items/slot.ts';
import { smokeOf } from '../../../rules/grill.ts';
import { GRATE, GRILL_TICKS, type GrillState, SMOKES_FROM } from '../../../state.ts';
import { lerp, progress } from '../../../../../engine/math/scalar.ts';
import { arch, since, smooth } from '../../../../../render/easing.ts';
import { Halo } from '../../../../../render/effects/halo.ts';
import { Droplets } from '../../../../../render/effects/droplets.ts';
import type { BedField } from './bed-field.ts';
import { createFireMaterial, Fire } from '../../../../../render/effects/fire.ts';
import { VENT } from '../bowl/kettle.ts';
import { FLOOR, GRATE_CENTRE, onGrate, RIM } from '../layout.ts';
import { Puffs } from '../../../../../render/effects/puffs.ts';

/** Coals carry small flames of their own from the first heat, which are full at the second. */
const LICKING_HEAT = [0.6, 1.35] as const;
const LICK_HEIGHT = { still: 0.42, fanned: 1 } as const;
const GREASE_HEIGHT = 1.9;
const SPARKS = {
  start: 1,
  reach: 0.5,
  height: 0.25,
  fall: -2.2,
  size: 0.028,
  flightsPerSecond: 1.1,
};
const RAKED_SPARKS = { ...SPARKS, start: 0.4, fall: -1, flightsPerSecond: 1.9 };
const THROWN_FAT = {
  start: 0.6,
  reach: 2.8,
  height: 1.3,
  fall: 0.2,
  size: 0.06,
  flightsPerSecond: 1.5,
};
const GREASE_SMOKE = { puffs: 14, length: 3, foot: 1, head: 2.6, flightsPerSecond: 0.5 };
const VENT_SMOKE = { puffs: 16, length: 2.2, foot: 0.35, head: 1.5, flightsPerSecond: 0.5 };
export const VENT_PLACE = new Vector3(...VENT)
  .add(GRATE_CENTRE)
  .add(new Vector3(0, RIM.y + 0.1, 0));
/** The mean heat of a half of the bed at which it throws the most sparks. */
const SPARKING_HEAT = 1.2;

/** The middle of the bed's heat, where grease burns and water is aimed. */
export function seatOfFire({ zones: [left, right] }: GrillState, height = 0): Vector3 {
  const rightShare = left + right > 0 ? right / (left + right) : 0.5;
  return onGrate({ x: lerp(0.28, 0.72, rightShare), y: 0.5 }, height);
}

/** How hard the fan is blowing, 0..1. */
function fanning({ fanTick }: GrillState, tick: number): number {
  return arch(progress(since(fanTick, tick), 0, 1.5 * GRILL_TICKS.fan));
}

/** What rises from the bowl: the coals' flames and sparks, a grease fire, and the lid's smoke. */
export class Burning {
  readonly root = new Group();
  private readonly licks: Fire;
  private readonly sparks = new Droplets(SPARKS);
  private readonly rakedSparks = new Droplets(RAKED_SPARKS);
  private readonly grease = new Fire(30);
  private readonly greaseGlow = new Halo([255, 130, 30], 6, 6);
  private readonly thrownFat = new Droplets(THROWN_FAT);
  private readonly greaseSmoke = new Puffs(GREASE_SMOKE);
  private readonly ventSmoke = new Puffs(VENT_SMOKE);

  constructor(field: BedField) {
    const material = createFireMaterial((foot) => field.at(foot).heat.smoothstep(...LICKING_HEAT));
    this.licks = new Fire(44, material);
    const thrown = [this.sparks, this.rakedSparks, this.thrownFat];
    for (const { colour } of thrown) colour.value.set(1, 0.7, 0.22);
    this.greaseGlow.mesh.rotation.x = -Math.PI / 2;
    const others = [this.licks, this.grease, this.greaseGlow, this.greaseSmoke, this.ventSmoke];
    this.root.add(...[...thrown, ...others].map(({ mesh }) => mesh));
  }

  /** `poured` is the share of the coals in the bowl, and `closed` how far the lid is on. */
  update(poured: number, closed: number, frame: StationFrame<GrillState>): void {
    const { state: grill, tick } = frame;
    const open = smooth(closed, 0.9, 0.5);
    const fanned = fanning(grill, tick);
    const lickHeight = lerp(LICK_HEIGHT.still, LICK_HEIGHT.fanned, fanned) * poured * open;
    this.licks.burn(GRATE_CENTRE.clone().setY(-0.36), lickHeight, FLOOR.radius - 0.15);

    const lively = progress(Math.max(...grill.zones), 0, SPARKING_HEAT) * poured * open;
    const stirred = Math.max(0.12 * lively, fanned * Math.sqrt(lively), arch(poured));
    this.sparks.update(stirred, seatOfFire(grill, -0.2));
    const isRaking = grill.rake.down && grill.rake.path.length > 0;
    this.rakedSparks.update(isRaking ? 0.7 * lively : 0, onGrate(grill.rake.at, -0.2));

    const { flame, warmth, left } = grill.grease;
    const thrownWide = progress(flame, 1, 2);
    const seat = seatOfFire(grill, -0.3).lerp(GRATE_CENTRE, 0.5 * thrownWide);
    this.grease.burn(
      seat,
      GREASE_HEIGHT * Math.sqrt(flame) * open,
      0.35 + 0.65 * flame,
      0.6 + 0.6 * flame,
    );
    this.greaseGlow.mesh.position.copy(seat).setY(0.4);
    this.greaseGlow.shine(0.22 * flame * open);
    this.thrownFat.update(thrownWide * open, seat);
    const fuming = left > 0 ? progress(warmth, SMOKES_FROM, 1) : 0;
    const soot = Math.min(flame, 1);
    const aboveFlames = seat.clone().add(new Vector3(0, 1.2 * soot, -0.5 * soot));
    this.greaseSmoke.blow(aboveFlames, 0.6 * Math.max(fuming, soot) * open, lerp(0.3, 1, soot));

    const { steam, smoke } = strongestCues([
      smokeOf(grill),
      ...itemsIn(GRATE, frame).map(({ cues }) => cues),
    ]);
    const breath = Math.max(
      0.3 * steam,
      0.25 * poured * Math.max(...grill.zones),
      Math.sqrt(smoke),
      fuming,
      soot,
    );
    this.ventSmoke.blow(VENT_PLACE, breath * (1 - open), Math.max(smoke, soot));
  }
}
