import { DEFAULT_TUNING } from '../content/tuning.ts';
import type { FieldBackend } from '../engine/fields/backend.ts';
import { controlsFor, type KitchenControls, NO_CONTROLS } from '../game/controls.ts';
import { CookRun, type CookOptions, loadJudge, type Outcome } from '../game/cook-run.ts';
import { unwatchedStations } from '../game/unwatched.ts';
import { Pacer, runUntil } from '../game/pacing.ts';
import { loadStationsFor, type Plan, setupFor } from '../game/plan.ts';
import { TICK_SECONDS } from '../sim/clock.ts';
import type { Command } from '../sim/commands.ts';
import type { Percept } from '../sim/percept.ts';
import { Changes } from '../ui/changes.ts';
import { CaptionTurns, cueCaptions } from '../ui/cue-captions.ts';
import { type Model, setIfDifferent } from '../ui/model.ts';
import { cooksNotes } from '../ui/notes/notes.ts';
import type { CatchUp } from './catch-up.ts';
import type { Graphics } from './graphics.ts';
import type { Presenter, Showing } from './presenter.ts';
import { ThermalCamera } from './thermal-camera.ts';

/** Long enough for every eased move to have come to rest. */
const SETTLED_SECONDS = 10;
const HURRIED_SPEED = 3;
const LULL_SPEED = 8;

/** The backend and the stage, in the hands of a job that must leave them as it found them. */
export interface Loan {
  /** Whether another cook is waiting for the kitchen. */
  readonly isRecalled: () => boolean;
  /** Draws the cook that is in the kitchen, at rest. */
  readonly draw: () => void;
}

/** The cook under way, from its first tick to its verdict, by a real clock or a stepped one. */
export class Session {
  /** Seconds of cooking to a second of the real clock. Zero pauses. */
  speed = 1;
  /** How much time `step` has passed over, which no event's time stamp has in it. */
  steppedMs = 0;
  /** What the next day begun is cooked under. */
  tuning = DEFAULT_TUNING;
  /** Makes the cook of each day that is begun. The lab puts its own here. */
  newCook = (plan: Plan, options: CookOptions): CookRun => new CookRun(plan, this.backend, options);
  /** Called when a cook that has been stepped to its end is judged. */
  onVerdict: (cook: CookRun, outcome: Outcome) => void = () => {};
  readonly backend: FieldBackend;
  /** Once the page has opened, whatever waits before its `adopt` is followed here. */
  readonly changes = new Changes();
  /** For the `make` of an `adopt` that has some way to cook. */
  readonly catchUp: CatchUp['run'];
  readonly #graphics: Graphics;
  readonly #thermalCamera: ThermalCamera;
  readonly #presenter: Presenter;
  readonly #model: Model;
  #cook: CookRun | undefined;
  #judged: CookRun | undefined;
  /** From a verdict or a model that an earlier frame asked for. The next frame throws it. */
  #failure: Error | undefined;
  #pacer = new Pacer();
  #turns = new CaptionTurns();
  #jobs: Promise<unknown> = Promise.resolve();
  #jobsWaiting = 0;
  #adoptions = 0;

  constructor(graphics: Graphics, presenter: Presenter, model: Model, catchUp: CatchUp) {
    this.backend = graphics.backend;
    this.#graphics = graphics;
    this.catchUp = catchUp.run;
    this.#presenter = presenter;
    this.#model = model;
    this.#thermalCamera = new ThermalCamera(model);
  }

  /** There is one from the first `adopt` on. */
  get cook(): CookRun {
    return this.#cook!;
  }

  get controls(): KitchenControls {
    return this.#model.standIn.value ? NO_CONTROLS : controlsFor(this.cook, this.cook.queued);
  }

  /** Leaves the cook under way for the one that `make` gives, which may be at any tick. */
  adopt(plan: Plan, make: (options: CookOptions) => CookRun | Promise<CookRun>): Promise<void> {
    this.#adoptions++;
    return this.#inTurn(async () => {
      if (plan !== this.#cook?.plan) {
        await loadStationsFor(plan);
        await this.#graphics.addKernels();
        await this.#presenter.prepare(setupFor(plan));
      }
      this.#presenter.clear();
      this.#model.notes.value = [];
      this.#pacer = new Pacer();
      this.#turns = new CaptionTurns();
      this.#cook = await make({
        onEffects: (effects, tick) => this.#presenter.note(effects, tick),
        onPercept: (percept) => this.#describe(percept, plan),
      });
      this.#model.plan.value = this.cook.plan;
      this.#model.outcome.value = this.cook.over ? await this.cook.outcome() : null;
      await this.#drawOnceLaidOut(SETTLED_SECONDS);
      // A download that fails is reported at the bell.
      loadJudge().catch(() => {});
    });
  }

  send(command: Command): void {
    this.cook.send(command);
    setIfDifferent(this.#model.controls, this.controls);
  }

  /** One frame of the real clock. It never waits for anything. */
  frame(seconds: number): void {
    if (this.#failure) throw this.#failure;
    if (this.#jobsWaiting > 0) return;
    const running = this.speed > 0 && !this.#model.paused.value;
    if (running) this.#pacer.frame(this.cook, seconds, this.speed * this.#chosenSpeed);
    const { stage } = this.#presenter;
    // The clock waits for the model of a food that has just been taken, so nothing burns unseen.
    if (stage.lacksModels(this.cook.kitchen)) return this.#meanwhile(() => this.#buildModels());
    this.#draw(seconds, running ? 'running' : 'paused');
    if (!this.cook.over || this.#judged === this.cook) return;
    this.#judged = this.cook;
    this.#meanwhile(() => this.#judge());
  }

  /** Runs some ticks, stopping at the verdict, and draws once. */
  step(ticks: number): Promise<void> {
    return this.#inTurn(async () => {
      const { kitchen } = this.cook;
      const start = kitchen.tick;
      this.steppedMs += ticks * TICK_SECONDS * 1000;
      await runUntil(this.cook, start + ticks);
      if (this.cook.over) await this.#judge();
      await this.#drawOnceLaidOut(
        this.cook.over ? SETTLED_SECONDS : (kitchen.tick - start) * TICK_SECONDS,
      );
    });
  }

  /** After something other than a tick has changed the picture. */
  redraw(): void {
    if (this.#jobsWaiting === 0) this.#draw(SETTLED_SECONDS);
  }

  /** Draws, and calls `use` while the canvas still holds that picture. */
  afterDrawing<Result>(settled: boolean, use: () => Result): Promise<Result> {
    return this.#inTurn(async () => {
      this.#draw(settled ? SETTLED_SECONDS : 0);
      return use();
    });
  }

  /** No frame is drawn and no tick is run until `borrow` has finished. */
  lend<Result>(borrow: (loan: Loan) => Promise<Result>): Promise<Result> {
    const adoptions = this.#adoptions;
    const isRecalled = (): boolean => this.#adoptions !== adoptions;
    return this.#inTurn(() => borrow({ isRecalled, draw: () => this.#draw(SETTLED_SECONDS) }));
  }

  hash(): Promise<string> {
    return this.#inTurn(() => this.cook.hash());
  }

  /** The player's own pace is a setting. Anyone else's cook is watched at its own. */
  get #chosenSpeed(): number {
    const { standIn, lesson, hurried, hurriesLulls, settings } = this.#model;
    if (hurriesLulls.value && this.#cook?.kitchen.rail?.inHand === null) return LULL_SPEED;
    if (lesson.value) return hurried.value ? HURRIED_SPEED : settings.value.speed;
    return standIn.value ? 1 : settings.value.speed;
  }

  #describe(percept: Percept, plan: Plan): void {
    const { cueCaptions: captions, notes, settings } = this.#model;
    // While a cook is being brought back, the one before it is still in the kitchen.
    if (this.#cook?.plan !== plan) return;
    this.#presenter.percept = percept;
    setIfDifferent(captions, this.#turns.shown(cueCaptions(percept, this.cook), percept.tick));
    setIfDifferent(notes, settings.value.cooksNotes ? cooksNotes(percept, this.cook) : []);
  }

  #noteBegun(): void {
    this.#model.begun.value = this.cook.commands.length > 0;
  }

  #draw(seconds: number, showing: Showing = 'asked'): void {
    setIfDifferent(this.#model.controls, this.controls);
    this.#noteBegun();
    this.#presenter.draw(this.cook, this.#pacer.fraction, seconds, showing);
    this.#thermalCamera.follow(this.cook);
  }

  /** The camera frames what the interface leaves clear, and the interface renders in a microtask. */
  async #drawOnceLaidOut(seconds: number): Promise<void> {
    this.#model.elsewhere.value = unwatchedStations(this.cook);
    this.#noteBegun();
    await this.#buildModels();
    await new Promise((resolve) => setTimeout(resolve));
    this.#draw(seconds);
    await this.backend.finish();
  }

  async #buildModels(): Promise<void> {
    const { stage } = this.#presenter;
    if (stage.lacksModels(this.cook.kitchen)) await stage.buildModels(this.cook);
  }

  /** For a frame, which cannot wait for it. */
  #meanwhile(job: () => Promise<void>): void {
    this.#inTurn(job).catch((error: Error) => (this.#failure = error));
  }

  async #judge(): Promise<void> {
    const outcome = await this.cook.outcome();
    this.#model.outcome.value = outcome;
    this.onVerdict(this.cook, outcome);
  }

  /** Work that waits on the GPU or the scene runs one job at a time, with frames held off. */
  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    this.#jobsWaiting++;
    const done = this.#jobs.then(job).finally(() => this.#jobsWaiting--);
    this.#jobs = done.catch(() => {});
    return done;
  }
}
