import { batch } from '@preact/signals';

import type { Week } from '../career/week/log.ts';
import type { Day } from '../recipe/day.ts';
import { loadStations } from '../content/catalogue.ts';
import { DAYS } from '../content/days.ts';
import type { BotStyle } from '../bots/styles.ts';
import { dayToDo, withSkip } from '../career/calendar.ts';
import type { Left } from '../career/cook-keeper.ts';
import { withOwnGear } from '../career/kit.ts';
import { nextEndlessIndex, type Order } from '../career/occasion.ts';
import {
  beforeTheBell,
  isCookOf,
  isTouched,
  orderOf,
  type UnderWay,
  underWayOf,
} from '../career/under-way.ts';
import { dayAfter } from '../game/days.ts';
import type * as Orders from '../game/orders.ts';
import { loadStationsFor, MAX_SEED, type Plan, setupFor } from '../game/plan.ts';
import { recordingOf } from '../game/recording.ts';
import type { Claim } from '../ui/changes.ts';
import type { OrderIntents } from '../ui/intents.ts';
import { isoDateOf } from '../ui/wording.ts';
import type { Stage } from '../render/stage-types.ts';
import { type AttemptParts, Attempts } from './attempts.ts';
import { followInAddress } from './parameters.ts';
import type { ReportFailure } from './recovery.ts';
import { loadPresentation } from './presenter.ts';

export interface PickerParts extends AttemptParts {
  readonly stage: Stage;
  /** A scripted cook that the address has asked for, who cooks every order. */
  readonly scripted: BotStyle | undefined;
  readonly onFailure: ReportFailure;
}

const loadStandIns = (): Promise<typeof import('./stand-ins.ts')> => import('./stand-ins.ts');

const loadWeekOrders = (): Promise<typeof import('../career/week/orders.ts')> =>
  import('../career/week/orders.ts');
/** Composing an order tries dishes at every station. */
async function loadOrders(): Promise<typeof Orders> {
  const [orders] = await Promise.all([import('../game/orders.ts'), loadStations()]);
  return orders;
}

/** While the page opens there is nothing else that could take the kitchen. */
const UNOPPOSED: Claim = () => true;

/** Decides what is cooked next. */
export class OrderPicker implements OrderIntents {
  readonly #parts: PickerParts;
  readonly #attempts: Attempts;
  #lastSeed = 0;
  #changesUnderWay = 0;

  constructor(parts: PickerParts) {
    this.#parts = parts;
    this.#attempts = new Attempts(parts);
  }

  get uncredited(): UnderWay | undefined {
    return this.#attempts.uncredited;
  }

  /** From its start, whatever is waiting. Here and in the next three, a failure is the caller's to report. */
  async begin(order: Order, replaced?: UnderWay): Promise<void> {
    const { scripted, session } = this.#parts;
    const standIn = scripted && (await loadStandIns()).scriptedCook(order, scripted, this.#parts);
    this.#turnTo(order);
    await this.#attempts.begin(order, standIn, replaced);
    const next = dayAfter(order.day);
    // A download that fails is reported when the day is begun.
    if (next) this.#preload({ ...session.cook.plan, day: next }).catch(() => {});
  }

  /** Goes back to a cook of this order if one is waiting, and otherwise begins it. */
  open(order: Order): Promise<void> {
    const { saving, model } = this.#parts;
    this.#attempts.leave();
    const waiting = model.practice.value ? undefined : saving.cooks.waitingFor(order);
    return waiting ? this.resume(waiting) : this.begin(order);
  }

  /** What was left, or with nothing the next order that is due. */
  openLeft({ card, cook }: Left, seed: number, claim = UNOPPOSED): Promise<void> {
    const { practice, career } = this.#parts.model;
    if (card && !practice.value) {
      this.#turnTo(orderOf(card.cook));
      return this.#attempts.reopen(card);
    }
    if (cook && !practice.value) return this.resume(cook, claim);
    const day = practice.value ? DAYS[0] : dayToDo(career.value);
    return day ? this.open(this.#calendarOrder(day, seed)) : this.#openEndless(claim);
  }

  resume(underWay: UnderWay, claim = UNOPPOSED): Promise<void> {
    // A script and the lab's timeline can only follow a cook from its start.
    if (this.#parts.model.practice.value) return this.begin(orderOf(underWay));
    // A daily order that was only looked at may be yesterday's by now.
    if (underWay.occasion.kind === 'daily' && !isTouched(underWay)) return this.#openDaily(claim);
    this.#turnTo(orderOf(underWay));
    return this.#attempts.resume(underWay);
  }

  /** With a `claim` if it was asked for earlier, as a file is. */
  play(order: Order, claim?: Claim): void {
    this.#change(() => this.open(order), claim);
  }

  goBackTo(cook: UnderWay): void {
    this.#change((claim) => this.resume(cook, claim));
  }

  throwAway(cook: UnderWay): void {
    this.#parts.saving.cooks.drop(cook);
  }

  playDay(day: Day): void {
    this.play(this.#calendarOrder(day, this.#nextSeed));
  }

  playDaily(): void {
    this.#change((claim) => this.#openDaily(claim));
  }

  playEndless(): void {
    this.#change((claim) => this.#openEndless(claim));
  }

  playWeek(week: Week): void {
    this.#change(async (claim) => {
      const { orderFor } = await loadWeekOrders();
      if (claim()) await this.open(orderFor(week, this.#parts.model.career.value.weeks));
    });
  }

  async beginTrialMorning(seed: number): Promise<void> {
    await this.begin((await loadWeekOrders()).trialOrder(seed));
  }

  playFree(day: Day): void {
    this.play({ day, seed: this.#nextSeed, occasion: { kind: 'free' } });
  }

  retry(): void {
    const { model } = this.#parts;
    const order = model.order.value;
    // During "Show me" the cook in hand is not the one on show.
    if (!order || model.lesson.value || !model.canStartAgain.value) return;
    const replaced = this.#inHandOf(order);
    const again = this.#anotherTry(order);
    this.#change(() => this.begin(again, replaced));
  }

  moveOn(): void {
    const { model, session } = this.#parts;
    const way = model.wayOn.value;
    switch (way.to) {
      case 'day':
        return this.playDay(way.day);
      case 'skip':
        this.skip(session.cook.plan.day);
        return model.wayOn.value.to === 'skip' ? undefined : this.moveOn();
      case 'endless':
        return this.playEndless();
      case 'stove':
        return this.#backToTheStove();
      case 'myTurn':
        return this.backToMyCook();
      case 'myKitchen':
        return this.goHome();
      case 'nowhere':
        return;
      default:
        model.menu.value = way.to;
    }
  }

  skip({ number }: Day): void {
    this.#parts.saving.changeCareer((career) => withSkip(career, number));
  }

  showMe(): void {
    const { model } = this.#parts;
    const order = model.order.value;
    if (!order) return;
    this.#change(async (claim) => {
      const { teacher } = await loadStandIns();
      if (!claim()) return;
      model.lesson.value = [];
      await this.#attempts.begin(order, teacher(order, this.#parts));
    });
  }

  backToMyCook(): void {
    const order = this.#parts.model.order.value!;
    const inHand = this.#inHandOf(order);
    this.#change((claim) => (inHand ? this.resume(inHand, claim) : this.begin(order)));
  }

  goHome(): void {
    const { model, saving } = this.#parts;
    // A replay gives the kitchen back as it found it. A visiting order gives way to the player's own.
    const left = model.order.value ? saving.cooks.home : saving.cooks.latest;
    this.#change((claim) => this.openLeft(left, this.#nextSeed, claim));
  }

  /** Keeps the player's cook for `goHome`, and leaves the kitchen to whoever adopts it next. */
  stepAside(): void {
    const { model } = this.#parts;
    this.#attempts.leave();
    batch(() => {
      model.order.value = model.reward.value = model.lesson.value = model.menu.value = null;
      model.held.value = null;
    });
  }

  #inHandOf(order: Order): UnderWay | undefined {
    const { model, saving } = this.#parts;
    this.#attempts.leave();
    const { inHand } = saving.cooks;
    return inHand && !model.practice.value && isCookOf(inHand, order) ? inHand : undefined;
  }

  #turnTo({ seed }: Order): void {
    this.#lastSeed = seed;
    this.#parts.model.lesson.value = null;
  }

  #anotherTry({ occasion }: Order): Order {
    const { model, session } = this.#parts;
    // The lab may have put another day in the kitchen.
    const { day, seed } = session.cook.plan;
    const written = DAYS.find(({ number }) => number === day.number);
    if (occasion.kind === 'calendar' && written && !model.practice.value) {
      return this.#calendarOrder(written, this.#nextSeed);
    }
    // A week's morning that has been counted is tried again for nothing, as it was.
    if (occasion.kind === 'week') return { day, seed, occasion: { kind: 'file' } };
    const sameForAll = occasion.kind === 'daily' || occasion.kind === 'shared';
    return { day, seed: sameForAll ? seed : this.#nextSeed, occasion };
  }

  /** Another slice, and other words from the judge. */
  get #nextSeed(): number {
    return (this.#lastSeed + 1) % (MAX_SEED + 1);
  }

  #calendarOrder(day: Day, seed: number): Order {
    const { practice, save } = this.#parts.model;
    const equipped = practice.value ? day : withOwnGear(day, save.value);
    return { day: equipped, seed, occasion: { kind: 'calendar', day: day.number } };
  }

  async #openDaily(claim: Claim): Promise<void> {
    const { dailyOrder } = await loadOrders();
    const date = isoDateOf(Date.now());
    if (claim()) await this.open({ ...dailyOrder(date), occasion: { kind: 'daily', date } });
  }

  async #openEndless(claim: Claim): Promise<void> {
    const { endlessOrder } = await loadOrders();
    const index = nextEndlessIndex(this.#parts.model.career.value);
    if (claim()) await this.open({ ...endlessOrder(index), occasion: { kind: 'endless', index } });
  }

  async #preload(plan: Plan): Promise<void> {
    await loadStationsFor(plan);
    const setup = setupFor(plan);
    this.#parts.stage.preloadFor(setup);
    await loadPresentation(setup);
  }

  /** In the free kitchen the judge only has a look: the cook goes on from the tick before the bell. */
  #backToTheStove(): void {
    const served = underWayOf({ kind: 'free' }, recordingOf(this.#parts.session.cook));
    this.#change(async (claim) => {
      await this.resume(beforeTheBell(served), claim);
      this.#parts.model.held.value = null;
    });
  }

  #change(
    open: (claim: Claim) => Promise<void>,
    claim = this.#parts.session.changes.nextClaim(),
  ): void {
    const { model, session } = this.#parts;
    if (!claim()) return;
    model.menu.value = model.notice.value = null;
    model.changing.value = true;
    this.#changesUnderWay++;
    const change = open(claim)
      .then(() => {
        if (claim()) followInAddress(model.order.value, model.practice.value);
      })
      .catch((error: unknown) => this.#parts.onFailure(error, () => this.#change(open)))
      .finally(() => (model.changing.value = --this.#changesUnderWay > 0));
    void session.changes.follow(change);
  }
}
