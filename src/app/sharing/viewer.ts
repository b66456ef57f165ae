import { computed, effect, signal } from '@preact/signals';

import { CHECKPOINT_INTERVAL_TICKS, type CookRun, type CookOptions } from '../../game/cook-run.ts';
import { messageOf } from '../../formats/text/input-error.ts';
import { ReplaySeeker } from '../../game/replay-seeker.ts';
import type { Replay } from '../../formats/replay.ts';
import type { Verification } from '../../game/result.ts';
import { differingCheckpoint, verificationOf } from '../../game/verify.ts';
import { clamp } from '../../engine/math/scalar.ts';
import type { Model } from '../../ui/model.ts';
import type { Viewing } from '../../ui/sharing/viewing.ts';
import { coalesced } from '../../ui/turns.ts';
import type { Session } from '../session.ts';

export interface ViewerParts {
  readonly session: Session;
  readonly model: Model;
}

/** Cooks a replay again in the game's own kitchen. It has no way to reach the save. */
export class Viewer implements Viewing {
  readonly replay: Replay;
  readonly tick = signal(0);
  readonly seeking = signal<number | null>(null);
  readonly speed = signal(1);
  readonly differsFrom = signal<number | null>(null);
  readonly verification = signal<Verification | null>(null);
  readonly #paused = signal(false);
  readonly playing = computed(() => !this.#paused.value && !this.#parts.model.outcome.value);
  readonly #parts: ViewerParts;
  readonly #seeker: ReplaySeeker;
  readonly #travel = coalesced(() => this.#seekNow());
  #stopFollowing: (() => void)[] = [];

  constructor(replay: Replay, parts: ViewerParts) {
    this.replay = replay;
    this.#parts = parts;
    this.#seeker = new ReplaySeeker(replay, parts.session.backend);
  }

  open(): Promise<void> {
    const { session, model } = this.#parts;
    model.standIn.value = 'A shared cook';
    this.#stopFollowing = [
      effect(() => void (session.speed = this.#paused.value ? 0 : this.speed.value)),
      effect(() => this.#verify()),
    ];
    return session.adopt(this.#seeker.plan, (options) => this.#cookTo(0, options));
  }

  close(): void {
    for (const stop of this.#stopFollowing.splice(0)) stop();
    this.seeking.value = null;
    this.#parts.session.speed = 1;
  }

  playOrPause(): void {
    this.#paused.value = this.playing.value;
    if (this.#parts.model.outcome.value) this.seek(0);
  }

  seek(tick: number): void {
    this.seeking.value = clamp(Math.round(tick), 0, this.replay.ticks);
    void this.#parts.session.changes.follow(this.#travel());
  }

  #verify(): void {
    const { session, model } = this.#parts;
    const outcome = model.outcome.value;
    if (!outcome || session.cook.plan !== this.#seeker.plan) return;
    this.verification.value = verificationOf(this.replay, session.cook, outcome.result);
  }

  /** The player may have asked for a cook of their own, which a seek must not take the kitchen from. */
  #isHeadingFor(tick: number): boolean {
    return this.seeking.peek() === tick && !this.#parts.model.changing.peek();
  }

  async #seekNow(): Promise<void> {
    const { session, model } = this.#parts;
    const target = this.seeking.peek();
    if (target === null) return;
    try {
      if (this.#isHeadingFor(target)) {
        await session.adopt(this.#seeker.plan, (options) => this.#cookTo(target, options));
      }
    } catch (error) {
      model.offerRetry(`That cook has stopped. ${messageOf(error)}`, () => this.seek(0));
    }
    if (this.seeking.peek() === target) this.seeking.value = null;
  }

  async #cookTo(target: number, options: CookOptions): Promise<CookRun> {
    const onTick = (cook: CookRun): void => this.#follow(cook);
    const cook = await this.#seeker.cookBefore(target, { ...options, onTick });
    this.tick.value = cook.kitchen.tick;
    await this.#parts.session.catchUp(cook, target, () => this.#isHeadingFor(target));
    return cook;
  }

  #follow(cook: CookRun): void {
    this.tick.value = cook.kitchen.tick;
    if (cook.kitchen.tick % CHECKPOINT_INTERVAL_TICKS !== 0) return;
    this.differsFrom.value ??= differingCheckpoint(this.replay, cook)?.tick ?? null;
  }
}
