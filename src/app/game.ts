// Wires the parts of the running game together.
import { effect } from '@preact/signals';

import { messageOf } from '../formats/text/input-error.ts';
import { optionsFor } from '../game/carrying.ts';
import type { Carrier } from '../input/carrier.ts';
import type { Kitchen } from '../input/kitchen.ts';
import { Player } from '../input/player.ts';
import type { Action } from '../recipe/controls.ts';
import type { Command } from '../sim/commands.ts';
import { optionAt } from '../ui/carry-strip.tsx';
import type { BackendChoice, Intents } from '../ui/intents.ts';
import { loadMenuPages } from '../ui/menu/menu.tsx';
import type { Model } from '../ui/model.ts';
import type { Stage } from '../render/stage-types.ts';
import { Album } from './album.ts';
import { CatchUp } from './catch-up.ts';
import { listenToDevices } from './devices.ts';
import type { Graphics } from './graphics.ts';
import { keepAwake } from './keep-awake.ts';
import type { Persistence } from './persistence.ts';
import { openFirstOrder } from './opening.ts';
import { OrderPicker } from './order-picker.ts';
import type { PageParameters } from './parameters.ts';
import { setPreference } from './preferences.ts';
import { Presenter } from './presenter.ts';
import type { Recovery } from './recovery.ts';
import { Saving } from './saving.ts';
import { Session } from './session.ts';
import { Sharing } from './sharing/sharing.ts';
import { startSound } from './sound.ts';
import { watchSize } from './watch-size.ts';

export interface GameParts {
  readonly canvas: HTMLCanvasElement;
  readonly parameters: PageParameters;
  readonly graphics: Graphics;
  readonly stage: Stage;
  readonly model: Model;
  readonly recovery: Recovery;
  readonly persistence: Persistence;
}

export class Game implements Intents {
  readonly session: Session;
  readonly saving: Saving;
  readonly persistence: Persistence;
  readonly orders: OrderPicker;
  readonly sharing: Sharing;
  readonly carrier: Carrier;
  readonly #player: Player;
  readonly #album: Album;
  readonly #parts: GameParts;
  readonly #presenter: Presenter;
  #started = false;
  #size = '';

  constructor(parts: GameParts) {
    const { canvas, parameters, graphics, stage, model } = parts;
    model.practice.value = parameters.lab || parameters.cook !== undefined;
    this.saving = new Saving(model);
    this.persistence = parts.persistence;
    const audio = startSound(model);
    this.#parts = parts;
    this.#presenter = new Presenter(stage, model, audio);
    const catchUp = new CatchUp(model.caughtUp);
    this.session = new Session(graphics, this.#presenter, model, catchUp);
    const { session, saving } = this;
    const kitchen: Kitchen = {
      controls: () => session.controls,
      optionsFor: (load) => optionsFor(load, session.cook),
      optionAt: (point) => optionAt(canvas, point),
      send: (command) => session.send(command),
      say: (text, holds) => this.#presenter.refusals.say(text, holds),
      said: () => model.refusal.value,
      clockMs: (timeStamp) => timeStamp + session.steppedMs,
    };
    this.#player = new Player(kitchen, (key) => this.#shortcut(key), model.carrying);
    this.carrier = this.#player.carrier;
    this.#album = new Album(canvas, session, this.#presenter, parameters.manualClock);
    const onFailure = parts.recovery.report;
    this.orders = new OrderPicker({
      session,
      saving,
      album: this.#album,
      model,
      stage,
      scripted: parameters.cook,
      onFailure,
    });
    const photograph = (pixels: number): Promise<HTMLCanvasElement> =>
      this.#album.photograph(pixels);
    this.sharing = new Sharing({
      session,
      saving,
      model,
      canvas,
      stage,
      orders: this.orders,
      photograph,
      onFailure,
    });
    effect(() => {
      canvas.style.cursor = this.#presenter.hovered.value ? 'pointer' : '';
    });
  }

  async start(): Promise<void> {
    const { canvas, parameters, recovery } = this.#parts;
    this.#resize();
    recovery.receive(this.saving);
    if (!(await this.sharing.openAddress())) await openFirstOrder(parameters, this);
    recovery.follow(this);
    this.sharing.listen();
    this.#started = true;
    watchSize(canvas, () => this.#resize());
    document.addEventListener('visibilitychange', () => this.#presenter.stir());
    listenToDevices(canvas, this.#player, this.#presenter, this.#parts.model);
    keepAwake(this.#parts.model);
    loadMenuPages().catch((error: unknown) => this.#reportAtMenu(error));
    if (!parameters.manualClock) this.#runClock();
  }

  send(command: Command): void {
    this.session.send(command);
  }

  act(action: Action): boolean {
    return this.#player.act(action);
  }

  chooseBackend(choice: BackendChoice): void {
    // With no storage, the address remembers it.
    const inAddress = !setPreference('engine', choice) && choice !== 'auto';
    this.#parts.recovery.restart({ backend: inAddress ? choice : null });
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

  /** The cook goes on undisturbed until the menu is asked for. */
  #reportAtMenu(error: unknown): void {
    const { model, recovery } = this.#parts;
    model.menu.subscribe((page) => {
      if (!page) return;
      model.menu.value = null;
      recovery.report(error, () => recovery.restart());
    });
  }

  #resize(): void {
    const { canvas, stage, parameters } = this.#parts;
    const size = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio] as const;
    if (size.join() === this.#size) return;
    this.#size = size.join();
    stage.resize(...size);
    this.#presenter.stir();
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
        const seconds = Math.max(0, nowMs - lastMs) / 1000;
        this.session.frame(seconds);
        lastMs = nowMs;
        requestAnimationFrame(frame);
      } catch (error) {
        const { model, recovery } = this.#parts;
        model.offerRetry(`The kitchen has stopped. ${messageOf(error)}`, () => recovery.restart());
      }
    };
    requestAnimationFrame(frame);
  }
}
