import { batch } from '@preact/signals';

import { RULES_VERSION } from '../content/tuning.ts';
import { wandMove } from '../game/actions.ts';
import { countsTowardCareer } from '../game/alteration.ts';
import { isTouched, orderOf, type UnderWay, underWayOf } from '../game/career/autosave.ts';
import { withDay } from '../game/career/career.ts';
import {
  isScored,
  type Occasion,
  type Order,
  rewardFor,
  withVerdict,
} from '../game/career/occasion.ts';
import type { Cook, Outcome, Player } from '../game/cook.ts';
import { planOf, recordingOf, resumeCook } from '../game/recording.ts';
import { runInStretches } from '../ui/turns.ts';
import type { Model } from '../ui/model.ts';
import type { Album } from './album.ts';
import type { Saving } from './saving.ts';
import type { Session } from './session.ts';

/** A crash loses at most this much of a cook. Leaving the page loses none. */
const AUTOSAVE_MS = 2000;

export interface AttemptParts {
  readonly session: Session;
  readonly saving: Saving;
  readonly album: Album;
  readonly model: Model;
}

/** Somebody other than the player, at the stove. */
export interface StandIn {
  readonly player: Player;
  readonly words: string;
}

/** A cook that is brought back has nobody's hand on its tools. */
function letGo(cook: Cook): void {
  const { knife, torch, grill } = cook.kitchen;
  if (knife?.down) cook.send({ type: 'knife.press', down: false });
  if (torch?.firing) cook.send(wandMove({ type: 'torch.aim' }, torch.at, false));
  if (grill?.rake.down) cook.send(wandMove({ type: 'grill.rake' }, grill.rake.at, false));
}

/** Begins and resumes cooks. Only one begun here, by the player's own hand, is saved or earns. */
export class Attempts {
  readonly #parts: AttemptParts;
  #own: { readonly cook: Cook; readonly occasion: Occasion } | undefined;
  #savedTick: number | undefined;

  constructor(parts: AttemptParts) {
    this.#parts = parts;
    parts.session.onVerdict = (cook, outcome) => this.#credit(cook, outcome);
    setInterval(() => this.#autosave(), AUTOSAVE_MS);
    addEventListener('pagehide', () => this.leave());
    document.addEventListener('visibilitychange', () => this.leave());
  }

  /** The player's cook as data, if it is in the kitchen and its verdict has not been counted. */
  get uncredited(): UnderWay | undefined {
    const own = this.#own;
    if (!own || own.cook !== this.#parts.session.cook) return undefined;
    return underWayOf(own.occasion, recordingOf(own.cook));
  }

  /** The same, until it is served. */
  get underWay(): UnderWay | undefined {
    return this.#own?.cook.over ? undefined : this.uncredited;
  }

  begin(order: Order, standIn?: StandIn): Promise<void> {
    const { session } = this.#parts;
    const plan = { day: order.day, seed: order.seed, tuning: session.tuning };
    this.leave();
    return session.adopt(plan, (options) => {
      const cook = session.newCook(plan, { ...options, player: standIn?.player });
      return this.#take(cook, order, standIn);
    });
  }

  /** Cooks it again up to where it was left. Under other rules that would be another plate. */
  resume(underWay: UnderWay): Promise<void> {
    const { session, model } = this.#parts;
    const { recording } = underWay;
    const order = orderOf(underWay);
    if (!isTouched(underWay) || recording.rules !== RULES_VERSION) return this.begin(order);
    this.leave();
    const { backend } = session;
    return session.adopt(planOf(recording), async (options) => {
      const cook = this.#take(await resumeCook(recording, backend, options, runInStretches), order);
      letGo(cook);
      model.resumed.value = true;
      return cook;
    });
  }

  /** Before the kitchen is used for anything else, or the page goes. */
  leave(): void {
    // Another tab may have written over what was saved.
    this.#savedTick = undefined;
    this.#autosave();
    this.#parts.album.finish();
  }

  #take(cook: Cook, order: Order, standIn?: StandIn): Cook {
    const { model } = this.#parts;
    this.#own = standIn ? undefined : { cook, occasion: order.occasion };
    this.#savedTick = undefined;
    batch(() => {
      model.order.value = order;
      model.standIn.value = standIn?.words ?? null;
      model.reward.value = null;
      model.resumed.value = false;
    });
    return cook;
  }

  #autosave(): void {
    const tick = this.#own?.cook.kitchen.tick;
    const underWay = tick === this.#savedTick ? undefined : this.underWay;
    if (!underWay || this.#parts.model.practice.value) return;
    this.#savedTick = tick;
    this.#parts.saving.keepCook(underWay);
  }

  #credit(cook: Cook, outcome: Outcome): void {
    const { saving, album, model } = this.#parts;
    if (cook !== this.#own?.cook) return;
    const { occasion } = this.#own;
    const { score } = outcome.result;
    this.#own = undefined;
    // In the free kitchen the judge only has a look, and the cook goes on.
    if (model.practice.value || occasion.kind === 'free') return;
    saving.finishCook(occasion);
    if (!isScored(occasion) || !countsTowardCareer(outcome)) return;
    saving.changeCareer((career) => {
      model.reward.value = rewardFor(career, occasion, score);
      return withVerdict(career, occasion, score);
    });
    if (occasion.kind !== 'calendar') return;
    const best = model.career.value.days[occasion.day]!;
    if (score === best.score && best.picture === null) {
      album.take((picture) =>
        saving.changeCareer((career) => withDay(career, occasion.day, { score, picture })),
      );
    }
  }
}
