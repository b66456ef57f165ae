import { batch } from '@preact/signals';

import type { Day } from '../content/day.ts';
import { DAYS } from '../content/days.ts';
import { type CookStyle, scriptedCook } from '../cooks/cooks.ts';
import { orderOf, type UnderWay, underWayOf } from '../game/career/autosave.ts';
import { dayToDo, withSkip } from '../game/career/calendar.ts';
import { withOwnGear } from '../game/career/kit.ts';
import { nextEndlessIndex, type Order } from '../game/career/occasion.ts';
import { dayAfter } from '../game/days.ts';
import { dailyOrder, endlessOrder } from '../game/orders.ts';
import { MAX_SEED, setupFor } from '../game/plan.ts';
import { recordingOf } from '../game/recording.ts';
import type { OrderIntents } from '../ui/intents.ts';
import type { Stage } from '../view/stage-types.ts';
import { type AttemptParts, Attempts } from './attempts.ts';
import { teacher } from './lesson.ts';
import { followInAddress } from './parameters.ts';
import type { ReportFailure } from './recovery.ts';

export interface DeskParts extends AttemptParts {
  readonly stage: Stage;
  /** A scripted cook that the address has asked for, who cooks every order. */
  readonly scripted: CookStyle | undefined;
  readonly onFailure: ReportFailure;
}

/** Decides what is cooked next. */
export class OrderDesk implements OrderIntents {
  readonly #parts: DeskParts;
  readonly #attempts: Attempts;
  /** What "Show me" interrupted. */
  #interrupted: UnderWay | undefined;
  #lastSeed = 0;

  constructor(parts: DeskParts) {
    this.#parts = parts;
    this.#attempts = new Attempts(parts);
  }

  get uncredited(): UnderWay | undefined {
    return this.#attempts.uncredited;
  }

  /** As `play`, but a failure is the caller's to report. */
  async open(order: Order): Promise<void> {
    const { scripted, stage, session } = this.#parts;
    const standIn = scripted && {
      player: scriptedCook(order, scripted),
      words: `The ${scripted} cook is at work.`,
    };
    this.#lastSeed = order.seed;
    this.#parts.model.lesson.value = null;
    await this.#attempts.begin(order, standIn);
    const next = dayAfter(order.day);
    if (next) stage.preloadFor(setupFor({ ...session.cook.plan, day: next }));
  }

  /** The cook that was left under way, or else the next order that is due. */
  async openHome(seed: number): Promise<void> {
    const { saving, model } = this.#parts;
    const underWay = model.practice.value ? undefined : saving.loadCook();
    if (underWay) return this.resume(underWay);
    const day = model.practice.value ? DAYS[0] : dayToDo(model.career.value);
    return this.open(day ? this.#calendarOrder(day, seed) : this.#endlessOrder());
  }

  resume(underWay: UnderWay): Promise<void> {
    // A script and the lab's timeline can only follow a cook from its start.
    if (this.#parts.model.practice.value) return this.open(orderOf(underWay));
    this.#lastSeed = underWay.recording.seed;
    this.#parts.model.lesson.value = null;
    return this.#attempts.resume(underWay);
  }

  play(order: Order): void {
    this.#change(() => this.open(order));
  }

  playDay(day: Day): void {
    this.play(this.#calendarOrder(day, this.#nextSeed));
  }

  playDaily(date: string): void {
    this.play({ ...dailyOrder(date), occasion: { kind: 'daily', date } });
  }

  playEndless(): void {
    this.play(this.#endlessOrder());
  }

  playFree(day: Day): void {
    this.play({ day, seed: this.#nextSeed, occasion: { kind: 'free' } });
  }

  retry(): void {
    const { model, session } = this.#parts;
    const order = model.order.value;
    if (!order) return;
    if (model.lesson.value) return this.play(order);
    const { occasion } = order;
    // The lab may have put another day in the kitchen.
    const { day, seed } = session.cook.plan;
    const written = DAYS.find(({ number }) => number === day.number);
    const sameForAll = occasion.kind === 'daily' || occasion.kind === 'shared';
    if (occasion.kind === 'calendar' && written && !model.practice.value) this.playDay(written);
    else this.play({ day, seed: sameForAll ? seed : this.#nextSeed, occasion });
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
        return this.takeOver();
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
    if (!model.lesson.value) this.#interrupted = this.#attempts.underWay;
    model.lesson.value = [];
    this.#change(() => this.#attempts.begin(order, teacher(order, this.#parts)));
  }

  takeOver(): void {
    const interrupted = this.#interrupted;
    if (interrupted) this.#change(() => this.resume(interrupted));
    else this.retry();
  }

  goHome(): void {
    this.#change(() => this.openHome(this.#nextSeed));
  }

  /** Keeps the player's cook for `goHome`, and leaves the kitchen to whoever adopts it next. */
  stepAside(): void {
    const { model } = this.#parts;
    this.#attempts.leave();
    batch(() => {
      model.order.value = model.reward.value = model.lesson.value = model.menu.value = null;
      model.resumed.value = false;
    });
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

  #endlessOrder(): Order {
    const index = nextEndlessIndex(this.#parts.model.career.value);
    return { ...endlessOrder(index), occasion: { kind: 'endless', index } };
  }

  /** In the free kitchen the judge only has a look: the cook goes on from the tick before the bell. */
  #backToTheStove(): void {
    const served = recordingOf(this.#parts.session.cook);
    const ticks = served.ticks - 1;
    const commands = served.commands.filter(({ tick }) => tick < ticks);
    this.#change(async () => {
      await this.resume(underWayOf({ kind: 'free' }, { ...served, ticks, commands }));
      this.#parts.model.resumed.value = false;
    });
  }

  #change(open: () => Promise<void>): void {
    const { model } = this.#parts;
    model.menu.value = model.notice.value = null;
    model.changing.value = true;
    open()
      .then(() => followInAddress(model.order.value, model.practice.value))
      .catch((error: unknown) => this.#parts.onFailure(error, () => this.#change(open)))
      .finally(() => (model.changing.value = false));
  }
}
