// Where each place's plate is on its way between the pass, the cook and the door. It knows no scene.
import { Vector3 } from 'three/webgpu';

import { clamp, lerp, progress } from '../../../../engine/math/scalar.ts';
import { arch, smooth, Spring } from '../../../../render/easing.ts';
import { LEAVING_TICKS } from '../../../../sim/service/rail.ts';
import type { Rail } from '../../../../sim/state.ts';

export const SWAP_SECONDS = 0.35;
const LAYING_SECONDS = 0.25;
/** Of two plates that change places, the one that is put by goes over the other. Both clear the jars. */
const ARC = { taken: 0.45, putBy: 1.15, ratePerSecond: 30 } as const;
/** A plate that is done with is lifted and borne off to the right. It has dwindled away by the end. */
const EXIT = {
  reach: new Vector3(13, 0, 1.5),
  lift: 1,
  liftedBy: 0.22,
  dwindlesFrom: 0.7,
} as const;
/** Nothing is drawn at no size at all, which has no inverse. */
const VANISHED = 0.001;

/** The middle of a plate's foot, and its size against that of the one in front of the cook. */
export interface Standing {
  readonly foot: Vector3;
  readonly scale: number;
}

export interface Passing {
  readonly rail: Rail;
  /** The last plate stays for the verdict, although it is done with. */
  readonly isOver: boolean;
  readonly tick: number;
  /** Since the last frame. Infinity puts everything where it is going. */
  readonly seconds: number;
}

export class PlateJourney {
  /** 0 on the pass and 1 in front of the cook. */
  private taken = 0;
  /** 0..1, as a new ticket's plate is set down. */
  private laid = 0;
  private ticket: number | null = null;
  private readonly arc = new Spring(ARC.ratePerSecond);

  constructor(private readonly place: number) {}

  /** Null while its place has no plate. */
  follow(
    { rail, isOver, tick, seconds }: Passing,
    waiting: Standing,
    front: Standing,
  ): Standing | null {
    const ticket = rail.places[this.place] ?? null;
    if (ticket !== this.ticket) [this.ticket, this.taken, this.laid] = [ticket, 0, 0];
    if (ticket === null) return null;
    const isInHand = ticket === rail.inHand;
    const departure =
      isOver && isInHand ? undefined : rail.departures.find((each) => each.ticket === ticket);
    // One that is done with leaves from wherever it had got to.
    if (!departure)
      this.taken = clamp(this.taken + (isInHand ? seconds : -seconds) / SWAP_SECONDS, 0, 1);
    this.laid = Math.min(this.laid + seconds / LAYING_SECONDS, 1);
    const share = smooth(this.taken);
    const foot = waiting.foot.clone().lerp(front.foot, share);
    foot.y += arch(this.taken) * this.arc.follow(isInHand ? ARC.taken : ARC.putBy, seconds);

    const gone = departure ? progress(tick - departure.tick, 0, LEAVING_TICKS) : 0;
    foot.addScaledVector(EXIT.reach, gone * gone).y += EXIT.lift * smooth(gone, 0, EXIT.liftedBy);
    const present = smooth(this.laid) * smooth(gone, 1, EXIT.dwindlesFrom);
    return { foot, scale: Math.max(lerp(waiting.scale, front.scale, share) * present, VANISHED) };
  }
}
