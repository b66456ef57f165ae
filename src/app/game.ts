// Wires the parts of the running game together.
import { effect } from '@preact/signals';

import { KitchenAudio } from '../audio/kitchen-audio.ts';
import type { Day } from '../content/day.ts';
import { scriptedCook } from '../cooks/cooks.ts';
import { dayAfter } from '../game/days.ts';
import { MAX_SEED, setupFor } from '../game/plan.ts';
import { replayOf, replayText } from '../game/replay.ts';
import type { Command } from '../kitchen/commands.ts';
import { download } from '../ui/download.ts';
import type { Intents, Model } from '../ui/model.ts';
import type { Stage } from '../view/stage-types.ts';
import { listenToDevices } from './devices.ts';
import type { Graphics } from './graphics.ts';
import { addressWith, type PageParameters } from './parameters.ts';
import { Presenter } from './presenter.ts';
import { Session } from './session.ts';

export interface GameParts {
  readonly canvas: HTMLCanvasElement;
  readonly parameters: PageParameters;
  readonly graphics: Graphics;
  readonly stage: Stage;
  readonly model: Model;
}

export class Game implements Intents {
  readonly session: Session;
  readonly #parts: GameParts;
  readonly #presenter: Presenter;
  #started = false;
  #size = '';

  constructor(parts: GameParts) {
    const { graphics, stage, model } = parts;
    const audio = new KitchenAudio();
    this.#parts = parts;
    this.#presenter = new Presenter(stage, model, audio);
    this.session = new Session(graphics.backend, this.#presenter, model);
    effect(() => {
      parts.canvas.style.cursor = this.#presenter.hovered.value ? 'pointer' : '';
    });
    effect(() => audio.setVolume(model.volume.value));
    effect(() => {
      if (model.outcome.value) audio.play('stamp');
    });
  }

  async start(seed: number): Promise<void> {
    const { canvas, parameters } = this.#parts;
    this.#resize();
    await this.#begin(parameters.day, seed);
    this.#started = true;
    new ResizeObserver(() => this.#resize()).observe(canvas);
    listenToDevices({
      canvas,
      session: this.session,
      presenter: this.#presenter,
      model: this.#parts.model,
      shortcut: (key) => this.#shortcut(key),
    });
    if (!parameters.manualClock) this.#runClock();
  }

  send(command: Command): void {
    this.session.send(command);
  }

  playDay(day: Day): void {
    // The next seed: another slice, and other words from the judge.
    const seed = (this.session.cook.plan.seed + 1) % (MAX_SEED + 1);
    this.#begin(day, seed).then(
      () => history.replaceState(null, '', addressWith({ day: day.number, seed })),
      (error: Error) =>
        this.#report(`Day ${day.number} would not open. ${error.message}`, () => this.playDay(day)),
    );
  }

  retry(): void {
    this.playDay(this.session.cook.plan.day);
  }

  nextDay(): void {
    const next = dayAfter(this.session.cook.plan.day);
    if (next) this.playDay(next);
  }

  saveReplay(): void {
    const { result } = this.#parts.model.outcome.value!;
    const text = replayText(replayOf(this.session.cook, result));
    download(
      `toastsim-day-${result.day}-seed-${result.seed}.json`,
      new Blob([text], { type: 'application/json' }),
    );
  }

  chooseBackend(choice: string): void {
    location.assign(addressWith({ backend: choice === 'auto' ? null : choice }));
  }

  setClearArea(area: DOMRect): void {
    const whole = this.#parts.canvas.getBoundingClientRect();
    this.#presenter.insets = {
      top: area.top - whole.top,
      right: whole.right - area.right,
      bottom: whole.bottom - area.bottom,
      left: area.left - whole.left,
    };
  }

  async #begin(day: Day, seed: number): Promise<void> {
    const { cook: style } = this.#parts.parameters;
    const plan = { day, seed, tuning: this.session.tuning };
    this.#parts.model.standIn.value = style ? `The ${style} cook is at work.` : null;
    await this.session.begin(plan, style && scriptedCook(plan, style));
    const next = dayAfter(day);
    if (next) this.#parts.stage.preloadFor(setupFor({ ...plan, day: next }));
  }

  #report(text: string, again: () => void): void {
    const { notice } = this.#parts.model;
    const press = (): void => {
      notice.value = null;
      again();
    };
    notice.value = { text, button: 'Try again', press };
  }

  #resize(): void {
    const { canvas, stage, parameters } = this.#parts;
    const size = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio] as const;
    if (size.join() === this.#size) return;
    this.#size = size.join();
    stage.resize(...size);
    // After the interface has reported its new layout.
    if (this.#started && parameters.manualClock) setTimeout(() => this.session.redraw());
  }

  #shortcut(key: string): boolean {
    const { model } = this.#parts;
    const judged = model.outcome.value !== null;
    if (key === 'escape') model.settingsOpen.value = true;
    else if (key === 'r' && judged) this.retry();
    else if (key === 'n' && judged) this.nextDay();
    else return false;
    return true;
  }

  #runClock(): void {
    let lastMs = performance.now();
    const frame = (nowMs: number): void => {
      try {
        this.session.frame(Math.max(0, nowMs - lastMs) / 1000);
        lastMs = nowMs;
        requestAnimationFrame(frame);
      } catch (error) {
        this.#report(`The kitchen has stopped. ${(error as Error).message}`, () => {
          this.retry();
          this.#runClock();
        });
      }
    };
    requestAnimationFrame(frame);
  }
}
