// Wires the parts of the running game together.
import { effect } from '@preact/signals';

import { replayOf, replayText } from '../game/replay.ts';
import type { Command } from '../kitchen/commands.ts';
import { download } from '../ui/download.ts';
import type { Intents } from '../ui/intents.ts';
import type { Model } from '../ui/model.ts';
import type { Stage } from '../view/stage-types.ts';
import { Album } from './album.ts';
import { listenToDevices } from './devices.ts';
import type { Graphics } from './graphics.ts';
import { openFirstOrder } from './opening.ts';
import { OrderDesk } from './order-desk.ts';
import { addressWith, type PageParameters } from './parameters.ts';
import { Presenter } from './presenter.ts';
import { Saving } from './saving.ts';
import { Session } from './session.ts';
import { startSound } from './sound.ts';

export interface GameParts {
  readonly canvas: HTMLCanvasElement;
  readonly parameters: PageParameters;
  readonly graphics: Graphics;
  readonly stage: Stage;
  readonly model: Model;
}

export class Game implements Intents {
  readonly session: Session;
  readonly saving: Saving;
  readonly orders: OrderDesk;
  readonly #album: Album;
  readonly #parts: GameParts;
  readonly #presenter: Presenter;
  #started = false;
  #size = '';

  constructor(parts: GameParts) {
    const { canvas, parameters, graphics, stage, model } = parts;
    model.practice.value = parameters.lab || parameters.cook !== undefined;
    this.saving = new Saving(model);
    const audio = startSound(model);
    this.#parts = parts;
    this.#presenter = new Presenter(stage, model, audio);
    this.session = new Session(graphics.backend, this.#presenter, model);
    const { session, saving } = this;
    this.#album = new Album(canvas, session, this.#presenter, parameters.manualClock);
    this.orders = new OrderDesk({
      session,
      saving,
      album: this.#album,
      model,
      stage,
      scripted: parameters.cook,
    });
    effect(() => {
      canvas.style.cursor = this.#presenter.hovered.value ? 'pointer' : '';
    });
  }

  /** `openOther` may put something in the kitchen first, and says whether it has. */
  async start(openOther?: () => Promise<boolean>): Promise<void> {
    const { canvas, parameters } = this.#parts;
    this.#resize();
    if (!(await openOther?.())) await openFirstOrder(parameters, this);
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

  /** A square picture of the scene, with the plate in its middle at a verdict. */
  photograph(pixels: number): Promise<HTMLCanvasElement> {
    return this.#album.photograph(pixels);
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
    if (key === 'escape') model.menu.value = 'today';
    else if (key === 'r' && judged) this.orders.retry();
    else if (key === 'n' && (judged || model.lesson.value)) this.orders.moveOn();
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
        this.#parts.model.offerRetry(`The kitchen has stopped. ${(error as Error).message}`, () => {
          this.orders.retry();
          this.#runClock();
        });
      }
    };
    requestAnimationFrame(frame);
  }
}
