import { signal } from '@preact/signals';

import { DEFAULT_TUNING, type Tuning } from '../../content/tuning.ts';
import { EndlessLoop } from '../../engine/fields/kernels/shader-source.ts';
import type { KernelName } from '../../engine/fields/ops.ts';
import type { FireState } from '../../fire/core.ts';
import type { Alteration } from '../../game/alteration.ts';
import { CookRun, type CookOptions, type Player } from '../../game/cook-run.ts';
import type { Replay } from '../../formats/replay.ts';
import { restoreCook } from '../../game/snapshot.ts';
import { planOf } from '../../game/recording.ts';
import { TICKS_PER_SECOND } from '../../sim/clock.ts';
import { clamp } from '../../engine/math/scalar.ts';
import type { LabHost } from '../host.ts';
import { messageOf } from '../../formats/text/input-error.ts';
import { SignalLog } from '../signals/signal-log.ts';
import { coalesced, runInStretches } from '../../ui/turns.ts';
import { SnapshotShelf } from '../../game/snapshot-shelf.ts';
import { Tape } from './tape.ts';

/** A kernel that has been sent no job for this long is taken to be resting. */
const RUNNING_TICKS = 2 * TICKS_PER_SECOND;

/** A recook that has been overtaken goes on this long, so that a drag shows whole cooks. */
const PATIENCE_MS = 2000;

/** What a timeline must know of the kernels in use. */
export interface Kernels {
  readonly alterations: () => readonly Alteration[];
  /** Whether the mirror is known to give other bits than the GPU, and so cannot cook in its place. */
  readonly differ: () => boolean;
  /** Says whether another kernel is now in that one's place. */
  readonly withdraw: (error: EndlessLoop) => Promise<boolean>;
}

/** The game's cook, with a past that can be gone back to. */
export class Timeline {
  /** Null until the game has begun its first. */
  readonly cook = signal<CookRun | null>(null);
  /** The file being played, until the cook branches from it. */
  readonly replay = signal<Replay | null>(null);
  /** Where a seek is heading. */
  readonly seeking = signal<number | null>(null);
  /** Why the last seek stopped short, as when the rules cannot cook with a tuning value. */
  readonly failure = signal('');
  readonly signals = new SignalLog();
  readonly #host: LabHost;
  readonly #kernels: Kernels;
  readonly #travel = coalesced(() => this.#seekNow());
  /** The tick in which the rules last sent each kernel a job. */
  readonly #lastRun = new Map<KernelName, number>();
  #seeksAsked = 0;
  #tape: Tape | undefined;
  /** None after an edit, when no snapshot is true to the kernels and tuning now in use. */
  #shelf: SnapshotShelf | undefined;

  constructor(host: LabHost, kernels: Kernels) {
    this.#host = host;
    this.#kernels = kernels;
    host.session.newCook = (plan, options) => {
      this.#load(new Tape(plan, DEFAULT_TUNING, options.player), null);
      return this.#fromStart(options);
    };
  }

  get tape(): Tape {
    return this.#tape!;
  }

  get tick(): number {
    return this.seeking.peek() ?? this.cook.peek()?.kitchen.tick ?? 0;
  }

  get snapshotTicks(): number[] {
    return this.#shelf?.ticks ?? [];
  }

  /** Whether the cook on show was begun under other kernels than those now in use. */
  get mixed(): boolean {
    return !this.#shelf;
  }

  /** A station that has a fire keeps its network under this name in its state. */
  get fire(): FireState | undefined {
    const states = Object.values(this.cook.peek()?.kitchen.stations ?? {}) as ({
      fire?: FireState;
    } | null)[];
    return states.find((state) => state?.fire)?.fire;
  }

  /** Whether a kernel is changing the cook's fields or their picture now. */
  isRunning(kernel: KernelName): boolean {
    const lately = Math.abs(this.tick - (this.#lastRun.get(kernel) ?? -Infinity)) <= RUNNING_TICKS;
    return lately || kernel === 'display';
  }

  seek(tick: number): Promise<void> {
    this.#seeksAsked++;
    this.seeking.value = clamp(Math.round(tick), 0, this.tape.endTick);
    return this.#host.session.changes.follow(this.#travel());
  }

  /** The cook goes on as it is. The next seek cooks it from the start. */
  noteSwap(): void {
    this.#shelf = undefined;
    const cook = this.cook.peek();
    if (cook && !cook.over) this.#mark(cook);
    // One under way has the old kernels.
    if (this.seeking.peek() !== null) void this.seek(this.tick);
  }

  /** The switch is not a command, so the tape lacks it, and the next seek cooks from the start. */
  switchFire(enabled: boolean): void {
    const cook = this.cook.peek();
    const { fire } = this;
    if (!cook || !fire || cook.over) return;
    fire.enabled = enabled;
    cook.markAltered('fire');
    this.#shelf = undefined;
  }

  /** A plan has one tuning from end to end, so the cook is made again up to where it was. */
  async retune(tuning: Tuning, tick = this.tick): Promise<void> {
    if (!this.#tape) return;
    this.#tape.plan = { ...this.#tape.plan, tuning };
    this.#shelf = undefined;
    await this.seek(tick);
  }

  async open(replay: Replay): Promise<void> {
    const plan = planOf(replay);
    const tape = new Tape(plan, plan.tuning);
    tape.fill(replay.commands, replay.ticks, false);
    await this.#host.session.adopt(plan, async (options) => {
      this.#load(tape, replay);
      this.#host.model.standIn.value = null;
      return this.#fromStart(options);
    });
  }

  /** Drops the future, and hands the kitchen to the player. */
  branch(): void {
    const cook = this.cook.peek()!;
    this.tape.branch(cook);
    this.#shelf?.drop((tick) => tick > cook.kitchen.tick);
    this.signals.dropAfter(cook.kitchen.tick);
    this.replay.value = null;
    this.#host.model.standIn.value = null;
  }

  #load(tape: Tape, replay: Replay | null): void {
    this.#tape = tape;
    this.seeking.value = null;
    this.replay.value = replay;
  }

  async #seekNow(): Promise<void> {
    const target = this.seeking.peek();
    if (target === null) return;
    const { plan } = this.tape;
    const [asked, startMs] = [this.#seeksAsked, performance.now()];
    const isWanted = (): boolean =>
      asked === this.#seeksAsked || performance.now() - startMs < PATIENCE_MS;
    try {
      await this.#host.session.adopt(plan, (options) => this.#cookTo(target, options, isWanted));
      this.failure.value = '';
    } catch (error) {
      if (error instanceof EndlessLoop && (await this.#kernels.withdraw(error)))
        return this.#seekNow();
      this.failure.value = `the cook could not be made again: ${messageOf(error)}`;
    }
    if (asked === this.#seeksAsked) this.seeking.value = null;
  }

  async #cookTo(target: number, options: CookOptions, isWanted: () => boolean): Promise<CookRun> {
    const snapshot = await this.#shelf?.latestUpTo(target);
    const cook = snapshot
      ? restoreCook(snapshot, this.#host.backend, this.#tapped(options))
      : this.#fromStart(options);
    this.cook.value = cook;
    const tick = Math.min(target, this.tape.endTick);
    if (this.#kernels.differ())
      await runInStretches(cook, tick, () => (isWanted() ? undefined : 'stop'));
    else await this.#host.session.catchUp(cook, tick, isWanted);
    return cook;
  }

  #fromStart(options: CookOptions): CookRun {
    const cook = new CookRun(this.tape.plan, this.#host.backend, this.#tapped(options));
    if (!this.#shelf || this.cook.peek()?.plan !== cook.plan) {
      this.#shelf = new SnapshotShelf();
      this.signals.clear();
    }
    this.#mark(cook);
    this.signals.sample(cook.kitchen);
    this.cook.value = cook;
    return cook;
  }

  #mark(cook: CookRun): void {
    for (const alteration of this.#kernels.alterations()) cook.markAltered(alteration);
  }

  #tapped(options: CookOptions): CookOptions {
    const { tape } = this;
    const fromTape = tape.player();
    const player: Player = (tick, percept, scene) => {
      if (tick < tape.endTick && this.cook.peek()!.queued.length > 0) this.branch();
      return fromTape(tick, percept, scene);
    };
    const onTick = (cook: CookRun): void => {
      tape.follow(cook);
      if (!tape.isScripted) this.#host.model.standIn.value = null;
      this.#shelf?.offer(cook);
      this.signals.sample(cook.kitchen);
    };
    const onEffects: CookOptions['onEffects'] = (effects, tick) => {
      for (const { kernel } of effects.ops) this.#lastRun.set(kernel, tick);
      options.onEffects?.(effects, tick);
    };
    return { ...options, player, onTick, onEffects };
  }
}
