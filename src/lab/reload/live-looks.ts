// The game's stage, which can be replaced under it. A stage holds nothing of the cook: it is
// dressed from the setup, and poses each frame from the kitchen's state and the display atlas.
import { signal } from '@preact/signals';
import type { Renderer } from 'three/webgpu';

import { DEFAULT_TUNING } from '../../content/tuning.ts';
import type { DaySetup } from '../../game/plan.ts';
import { SETTLING_SECONDS } from '../../render/detail/rest.ts';
import { createRenderer } from '../../render/renderer.ts';
import type { Frame, Stage, StageOptions } from '../../render/stage-types.ts';
import { createStage } from '../../render/stage.ts';
import { type Looks, rampsOf, stageIn } from './looks.ts';
import type { ModuleSaved } from './protocol.ts';
import { heedingErrors, keepOnly } from './renderer-care.ts';

const AS_LOADED: Looks = { number: 0, file: '', createStage, ramps: rampsOf(DEFAULT_TUNING) };

export interface LooksSwap extends Pick<Looks, 'number' | 'file'> {
  /** From the save until the first frame in the new looks was sent to the GPU. */
  readonly latencyMs: number;
}

type Staging = StageOptions & { readonly renderer: Renderer };

export class LiveLooks {
  /** It is always the stage that is in use. */
  readonly stage: Stage;
  readonly staging: Staging;
  /** The saved file, while its stage is being built. */
  readonly swapping = signal<string | undefined>(undefined);
  /** The one that brought the looks in use. */
  readonly lastSwap = signal<LooksSwap | undefined>(undefined);
  /** Hears of looks that were taken up and have thrown since, with the file that brought them. */
  onFault: (error: unknown, file: string) => void = () => {};
  /** Those that have not thrown, oldest first, each with the days that it has been dressed for. */
  readonly #good = new Map<Looks, Set<string>>([[AS_LOADED, new Set()]]);
  #current = AS_LOADED;
  #inUse: Stage;
  readonly #swaps: LooksSwap[] = [];
  #jobs: Promise<unknown> = Promise.resolve();
  // What the game has told its stage, and the next must be told.
  #setup: DaySetup | undefined;
  #frame: Frame | undefined;
  #size: Parameters<Stage['resize']> = [1, 1, 1];
  #square: number | null = null;

  private constructor(staging: Staging, first: Stage) {
    this.staging = staging;
    this.#inUse = first;
    const noted: Partial<Stage> = {
      prepare: (setup) => this.#inTurn(() => this.#prepare(setup as DaySetup)),
      buildModels: (scene) => this.#inTurn(() => this.#inUse.buildModels(scene)),
      resize: (...size) => this.#inUse.resize(...(this.#size = size)),
      fixSquare: (pixels) => this.#inUse.fixSquare((this.#square = pixels)),
      draw: (frame) => this.#draw(frame),
    };
    this.stage = new Proxy(first, { get: (_, key: keyof Stage) => noted[key] ?? this.#inUse[key] });
  }

  static async open(options: StageOptions): Promise<LiveLooks> {
    // One renderer for every stage, so that a material which has not changed keeps its pipeline.
    const staging = { ...options, renderer: await createRenderer(options) };
    return new LiveLooks(staging, await stageIn(AS_LOADED, staging));
  }

  get current(): Looks {
    return this.#current;
  }

  /**
   * `wanted` if they have drawn this day, or else the oldest that have. A food's files are fetched
   * when it is first drawn, so looks that were replaced before then cannot be had for it.
   */
  nearestTo(wanted = AS_LOADED): Looks {
    const haveDrawn = (looks: Looks): boolean => this.#good.get(looks)?.has(this.#day) ?? false;
    return [wanted, ...this.#good.keys()].find(haveDrawn) ?? this.#current;
  }

  /** The old stage draws until the new one has. Whatever throws changes nothing. */
  async swap(
    { file, savedAtMs }: ModuleSaved,
    load: () => Promise<Pick<Looks, 'createStage' | 'ramps'>>,
  ): Promise<void> {
    this.swapping.value = file;
    try {
      const looks = { ...(await heedingErrors(file, load)), number: this.#swaps.length + 1, file };
      await this.#inTurn(() => this.#putOn(looks));
      this.#swaps.push({ number: looks.number, file, latencyMs: Date.now() - savedAtMs });
      this.lastSwap.value = this.#swaps.at(-1);
    } finally {
      this.swapping.value = undefined;
    }
  }

  get #day(): string {
    return JSON.stringify(this.#setup?.recipe.day);
  }

  async #prepare(setup: DaySetup): Promise<void> {
    await this.#inUse.prepare(setup);
    this.#setup = setup;
    this.#frame = undefined;
    this.#good.get(this.#current)?.add(this.#day);
  }

  #draw(frame: Frame): void {
    this.#frame = frame;
    const looks = this.#current;
    if (!this.#good.has(looks)) return;
    try {
      this.#inUse.draw(frame);
    } catch (error) {
      if (looks === AS_LOADED) throw error;
      this.#good.delete(looks);
      this.onFault(error, looks.file);
      void this.#inTurn(() => this.#fallBack());
    }
  }

  async #fallBack(): Promise<void> {
    for (const looks of [...this.#good.keys()].toReversed()) {
      if (this.#good.has(this.#current)) return;
      // The fault may be older than the last save.
      await this.#putOn(looks).catch(() => this.#good.delete(looks));
      this.lastSwap.value = this.#swaps[this.#current.number - 1];
    }
  }

  async #putOn(looks: Looks): Promise<void> {
    const setup = this.#setup;
    try {
      await heedingErrors(looks.file, async (check) => {
        const stage = await stageIn(looks, this.staging);
        if (setup) await stage.prepare(setup);
        while (setup && this.#frame && stage.lacksModels(this.#frame.kitchen))
          await stage.buildModels({ kitchen: this.#frame.kitchen, setup });
        check();
        this.#takeCanvas(stage);
        check();
        this.#inUse = stage;
        this.#current = looks;
        this.#good.set(looks, (this.#good.get(looks) ?? new Set<string>()).add(this.#day));
      });
    } catch (error) {
      if (this.#good.has(this.#current)) this.#takeCanvas(this.#inUse);
      throw error;
    } finally {
      keepOnly(this.staging.renderer, [this.#inUse]);
    }
  }

  /** Draws the last frame again, at rest, since a paused game asks for no other. */
  #takeCanvas(stage: Stage): void {
    const frame = this.#frame;
    stage.resize(...this.#size);
    if (this.#square !== null) stage.fixSquare(this.#square);
    if (frame) stage.draw({ ...frame, events: [], seconds: SETTLING_SECONDS[frame.shot] });
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    const done = this.#jobs.then(job);
    this.#jobs = done.catch(() => {});
    return done;
  }
}
