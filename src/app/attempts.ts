import { batch, effect } from '@preact/signals';

import { atEveryChanceToSave } from '../browser/visit.ts';
import { RULES_VERSION } from '../content/tuning.ts';
import { controlsFor } from '../game/controls.ts';
import { countsTowardCareer } from '../game/alteration.ts';
import { type Card, cardOf } from '../career/card.ts';
import { withDay } from '../career/career.ts';
import type { CookKeeper } from '../career/cook-keeper.ts';
import { isScored, type Occasion, type Order, rewardFor, withVerdict } from '../career/occasion.ts';
import {
  beforeTheBell,
  grewFrom,
  isTouched,
  orderOf,
  type UnderWay,
  underWayOf,
} from '../career/under-way.ts';
import { COOK_KEY } from '../career/waiting-cooks.ts';
import type { CookRun, Outcome, Player } from '../game/cook-run.ts';
import { planOf, recordingOf, resumeCook } from '../game/recording.ts';
import type { Model } from '../ui/model.ts';
import type { Album } from './album.ts';
import type { Saving } from './saving.ts';
import type { Session } from './session.ts';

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

interface Attempt {
  readonly cook: CookRun;
  readonly occasion: Occasion;
  savedTick: number;
  /** Whether its verdict has been counted. */
  credited: boolean;
}

/** A cook that is brought back has nobody's hand on its tools. */
function letGo(cook: CookRun): void {
  const { tool } = controlsFor(cook);
  const release = tool?.press(tool.at, false);
  const last = cook.commands.findLast(({ command }) => command.type === release?.type);
  if (release && last?.command['down']) cook.send(release);
}

function asData({ occasion, cook }: Attempt): UnderWay {
  return underWayOf(occasion, recordingOf(cook));
}

/**
 * The one way for an order to enter the kitchen, so the keeper hears of every cook that comes or
 * goes. Only a cook by the player's own hand, outside practice, is kept or earns.
 */
export class Attempts {
  readonly #parts: AttemptParts;
  readonly #keeper: CookKeeper;
  #own: Attempt | undefined;

  constructor(parts: AttemptParts) {
    this.#parts = parts;
    this.#keeper = parts.saving.cooks;
    parts.session.onVerdict = (cook, outcome) => this.#onVerdict(cook, outcome);
    atEveryChanceToSave(() => this.#autosave());
    document.addEventListener('visibilitychange', () => parts.album.finish());
    addEventListener('storage', (event) => this.#hearOtherTab(event));
    effect(() => this.#holdIfNotAtStake());
  }

  /** The player's cook as data, if it is in the kitchen and its verdict has not been counted. */
  get uncredited(): UnderWay | undefined {
    const own = this.#own;
    return own?.cook === this.#parts.session.cook && !own.credited ? asData(own) : undefined;
  }

  /** From its start. `replaced` is the cook that the player has asked to start again. */
  begin(order: Order, standIn?: StandIn, replaced?: UnderWay): Promise<void> {
    const { session } = this.#parts;
    const plan = { day: order.day, seed: order.seed, tuning: session.tuning };
    this.leave();
    return session.adopt(plan, (options) => {
      const cook = session.newCook(plan, { ...options, player: standIn?.player });
      // Only now that the new one is sure to open.
      if (replaced) this.#keeper.drop(replaced);
      this.#enter(cook, order, standIn);
      if (this.#own) this.#keeper.take(asData(this.#own));
      // Customers start to wait at once, so the door is the player's to open.
      if (this.#own && order.day.tickets) this.#parts.model.held.value ??= 'opening';
      return cook;
    });
  }

  /** Cooks it again up to where it was left, here or in another tab, and holds it there. */
  resume(left: UnderWay): Promise<void> {
    this.leave();
    const underWay = this.#keeper.overtaking(left) ?? left;
    if (!isTouched(underWay)) return this.begin(orderOf(underWay));
    return this.#cookAgain(underWay, (own) => {
      const now = asData(own);
      this.#keeper.take(now);
      // Other rules may have had no room for some of its commands.
      if (!grewFrom(now, underWay)) this.#keeper.drop(underWay);
      this.#parts.model.held.value ??= own.cook.over ? null : 'left';
    });
  }

  /** Shows a verdict again. It has been paid for. */
  reopen(card: Card): Promise<void> {
    this.leave();
    return this.#cookAgain(card.cook, (own) => {
      own.credited = own.cook.over;
      if (!own.credited) return this.#keeper.take(asData(own));
      this.#keeper.showCard(card);
      this.#parts.model.reward.value = card.reward;
    });
  }

  /** Before the kitchen is used for anything else. */
  leave(): void {
    this.#autosave();
    this.#parts.album.finish();
  }

  #cookAgain(underWay: UnderWay, then: (own: Attempt) => void): Promise<void> {
    const { session, model } = this.#parts;
    const { recording } = underWay;
    return session.adopt(planOf(recording), async (options) => {
      const cook = await resumeCook(recording, session.backend, options, session.catchUp);
      this.#enter(cook, orderOf(underWay));
      letGo(cook);
      if (recording.rules !== RULES_VERSION) model.held.value = 'newRules';
      if (this.#own) then(this.#own);
      return cook;
    });
  }

  #enter(cook: CookRun, order: Order, standIn?: StandIn): void {
    const { model } = this.#parts;
    const { occasion } = order;
    const isOwn = !standIn && !model.practice.value;
    this.#own = isOwn
      ? { cook, occasion, savedTick: cook.kitchen.tick, credited: false }
      : undefined;
    batch(() => {
      model.order.value = order;
      model.standIn.value = standIn?.words ?? null;
      model.reward.value = model.held.value = null;
    });
  }

  #hearOtherTab({ key, oldValue, newValue }: StorageEvent): void {
    if (!key?.startsWith(COOK_KEY)) return;
    const isFinished = newValue === null && this.#keeper.noticeRemoval(oldValue!);
    const cook = this.uncredited;
    const { held } = this.#parts.model;
    if (cook && isFinished) held.value = 'finished';
    else if (cook && this.#keeper.overtaking(cook)) held.value = 'overtaken';
  }

  /** Nobody should cook a whole morning for a week that has gone on in another tab, or has been given up. */
  #holdIfNotAtStake(): void {
    const { order, canStartAgain, held } = this.#parts.model;
    const isFree = order.value?.occasion.kind === 'week' && canStartAgain.value;
    if (isFree && this.#own && !this.#own.cook.over) held.value = 'notAtStake';
  }

  /** A cook that has not moved is not written again, so a tab that is only looked at changes nothing. */
  #autosave(): void {
    const own = this.#own;
    if (!own || own.cook.over || own.cook.kitchen.tick === own.savedTick) return;
    own.savedTick = own.cook.kitchen.tick;
    this.#keeper.keep(asData(own));
  }

  #onVerdict(cook: CookRun, outcome: Outcome): void {
    const own = this.#own;
    if (cook !== own?.cook) return;
    if (!own.credited) this.#credit(own, outcome);
    if (own.occasion.kind === 'calendar' && countsTowardCareer(outcome)) {
      this.#photographIfBest(own.occasion.day, outcome.result.score);
    }
  }

  #credit(own: Attempt, outcome: Outcome): void {
    const { saving, model } = this.#parts;
    const { occasion } = own;
    const { result } = outcome;
    const served = asData(own);
    own.credited = true;
    // In the free kitchen the judge only has a look, and the cook goes on.
    if (occasion.kind === 'free') this.#keeper.keep(beforeTheBell(served));
    else this.#keeper.drop(served);
    if (isScored(occasion) && countsTowardCareer(outcome)) {
      saving.changeCareer((career) => {
        model.reward.value = rewardFor(career, orderOf(served), result);
        return withVerdict(career, orderOf(served), result);
      });
    }
    this.#keeper.showCard(cardOf(served, model.reward.value));
  }

  #photographIfBest(day: number, score: number): void {
    const { saving, album, model } = this.#parts;
    const best = model.career.value.days[day];
    if (score !== best?.score || best.picture !== null) return;
    album.take((picture) =>
      saving.changeCareer((career) => withDay(career, day, { score, picture })),
    );
  }
}
