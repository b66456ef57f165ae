import { computed, type Signal, signal } from '@preact/signals';

import type { Carrying } from '../game/carrying.ts';
import { type KitchenControls, NO_CONTROLS } from '../game/controls.ts';
import { hasLearnt } from '../career/calendar.ts';
import { type Order, type Reward, weekAtStake } from '../career/occasion.ts';
import { NEW_SAVE } from '../career/save.ts';
import type { Settings } from '../career/settings.ts';
import type { SetAside } from '../career/shelf.ts';
import type { UnderWay } from '../career/under-way.ts';
import { type WayOn, wayOn, wayOnFreely } from '../career/way-on.ts';
import type { Outcome } from '../game/cook-run.ts';
import type { Plan } from '../game/plan.ts';
import type { Thing } from '../game/things.ts';
import type { Point } from '../engine/math/geometry.ts';
import type { Rectangle } from '../engine/math/rectangle.ts';
import type { BackendChoice, Intents } from './intents.ts';
import type { Step } from './narration.ts';
import type { RailView } from './service/rail-view.ts';
import type { Viewing } from './sharing/viewing.ts';
import type { ThermalPicture } from './thermal-view.tsx';

/** A few words beside a thing in the scene. */
export interface Pointer {
  readonly text: string;
  /** How to do it, on the device in use. */
  readonly hint?: string;
  /** On the canvas. Without this, the button of `action` is meant. */
  readonly at: Point | null;
  readonly action?: string | undefined;
}

export interface Notice {
  readonly text: string;
  readonly button: string;
  press(): void;
  /** A way on without it, if there is one. */
  readonly carryOn?: (() => void) | undefined;
}

/** What the fields and the picture run on. */
export interface Engine {
  readonly simulation: string;
  readonly picture: string;
  readonly why: string;
}

/** Why a cook waits for the player: it is a morning whose door is still shut, it has been brought back, under these rules or others, another tab has it further on or has finished it, or its week no longer waits for it. */
export type Hold = 'opening' | 'left' | 'newRules' | 'overtaken' | 'finished' | 'notAtStake';

export interface ImportReport {
  readonly failed: boolean;
  readonly text: string;
  /** The file's, where they differ from the player's and have not been taken. */
  readonly otherSettings?: Settings | undefined;
}

export type MenuPage = 'today' | 'calendar' | 'service' | 'free' | 'shop' | 'settings' | 'ending';

/** What the interface shows. The app writes it, and the interface writes only what is on view. */
export class Model {
  readonly plan = signal<Plan | null>(null);
  /** Who is cooking, when it is not the player. */
  readonly standIn = signal<string | null>(null);
  /** Whether anybody has yet made a move in this cook. */
  readonly begun = signal(false);
  readonly controls = signal<KitchenControls>(NO_CONTROLS);
  /** Of a morning. */
  readonly rail = signal<RailView | null>(null);
  readonly carrying = signal<Carrying | null>(null);
  readonly pointer = signal<Pointer | null>(null);
  readonly things = signal<readonly Thing[]>([]);
  /** The stations that are shown small, and where on the canvas, in CSS pixels. */
  readonly elsewhere = signal<readonly string[]>([]);
  readonly panes = signal<readonly Rectangle[]>([]);
  readonly eventCaption = signal('');
  readonly cueCaptions = signal<readonly string[]>([]);
  /** What can be seen, in words, for a player who has asked for them. */
  readonly notes = signal<readonly string[]>([]);
  readonly refusal = signal('');
  readonly outcome = signal<Outcome | null>(null);
  readonly notice = signal<Notice | null>(null);
  readonly engine = signal<Engine | null>(null);
  readonly loading = signal(true);
  readonly backendChoice = signal<BackendChoice>('auto');

  /** Null while the kitchen is lent to a replay. */
  readonly order = signal<Order | null>(null);
  readonly viewing = signal<Viewing | null>(null);
  /** Whether the page is for a scripted cook or the lab: every day is open, and none counts. */
  readonly practice = signal(false);
  readonly reward = signal<Reward | null>(null);
  /** The careful cook's last steps, during "Show me". */
  readonly lesson = signal<readonly Step[] | null>(null);
  readonly hurried = signal(false);
  /** Whether a morning's clock runs fast while nobody is on the rail. */
  readonly hurriesLulls = signal(false);
  readonly thermalOn = signal(false);
  readonly thermal = signal<ThermalPicture | null>(null);
  /** A day of the calendar always prompts its lesson. Other orders do so until it has been learnt. */
  readonly prompted = computed(() => {
    const order = this.order.value;
    if (!order || this.standIn.value || order.day.teaches === 'nothing') return false;
    return order.occasion.kind === 'calendar' || !hasLearnt(this.career.value, order.day);
  });
  /** A morning that its week is waiting on has to be seen through. */
  readonly canStartAgain = computed(
    () => !weekAtStake(this.career.value, this.order.value?.occasion),
  );
  readonly wayOn = computed((): WayOn => {
    const order = this.order.value;
    if (!order) return { to: 'myKitchen' };
    if (this.lesson.value) return { to: 'myTurn' };
    const { occasion, day } = order;
    if (this.practice.value && occasion.kind === 'calendar') return wayOnFreely(day);
    return wayOn(this.career.value, occasion, day);
  });

  readonly menu = signal<MenuPage | null>(null);
  readonly held = signal<Hold | null>(null);
  readonly changing = signal(false);
  /** How far a cook that is being made again has got, 0..1, once that has become a wait. */
  readonly caughtUp = signal<number | null>(null);
  readonly paused = computed(
    () => this.menu.value !== null || this.held.value !== null || this.notice.value !== null,
  );

  readonly save = signal(NEW_SAVE);
  readonly career = computed(() => this.save.value.career);
  readonly settings = computed(() => this.save.value.settings);
  readonly #systemIsStill = signal(false);
  readonly reducedMotion = computed(
    () => this.settings.value.reducedMotion ?? this.#systemIsStill.value,
  );
  readonly cannotSave = signal(false);
  readonly setAside = signal<readonly SetAside[]>([]);
  readonly importReport = signal<ImportReport | null>(null);
  /** Unfinished cooks other than this tab's own, the one left last first. */
  readonly waitingCooks = signal<readonly UnderWay[]>([]);
  /** There is progress, and the browser has not promised to keep it. */
  readonly mayBeCleared = signal(false);
  readonly keepingAdviceSeen = signal(false);
  readonly canInstall = signal(false);
  readonly strangePad = signal(false);

  constructor() {
    const stillness = matchMedia('(prefers-reduced-motion: reduce)');
    this.#systemIsStill.value = stillness.matches;
    stillness.addEventListener('change', ({ matches }) => (this.#systemIsStill.value = matches));
  }

  offerRetry(text: string, again: () => void, otherwise?: () => void): void {
    const closeAnd = (act: () => void) => (): void => {
      this.notice.value = null;
      act();
    };
    const carryOn = otherwise && closeAnd(otherwise);
    this.notice.value = { text, button: 'Try again', press: closeAnd(again), carryOn };
  }
}

export interface Props {
  readonly model: Model;
  readonly intents: Intents;
}

/** For values that are made afresh every frame and mostly come out the same. */
export function setIfDifferent<Value>(target: Signal<Value>, value: Value): void {
  if (JSON.stringify(target.peek()) !== JSON.stringify(value)) target.value = value;
}
