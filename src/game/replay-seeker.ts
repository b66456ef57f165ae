import type { FieldBackend } from '../engine/fields/backend.ts';
import { CookRun, type CookOptions, type Player } from './cook-run.ts';
import type { Plan } from './plan.ts';
import { planOf, recordedPlayer } from './recording.ts';
import type { Replay } from '../formats/replay.ts';
import { SnapshotShelf } from './snapshot-shelf.ts';
import { restoreCook } from './snapshot.ts';

/** A replay that can be wound to any tick. It has the backend to itself meanwhile. */
export class ReplaySeeker {
  readonly replay: Replay;
  readonly plan: Plan;
  readonly #backend: FieldBackend;
  readonly #player: Player;
  readonly #shelf = new SnapshotShelf();
  #cook: CookRun | undefined;

  constructor(replay: Replay, backend: FieldBackend) {
    this.replay = replay;
    this.plan = planOf(replay);
    this.#backend = backend;
    this.#player = recordedPlayer(replay.commands);
  }

  /** The cook with the least way to go to a tick. It ends where the replay does, served or not. */
  async cookBefore(tick: number, given: CookOptions = {}): Promise<CookRun> {
    const snapshot = await this.#shelf.latestUpTo(tick);
    const reached = this.#cook?.kitchen.tick ?? Infinity;
    if (reached <= tick && reached >= (snapshot?.progress.kitchen.tick ?? 0)) return this.#cook!;
    const options: CookOptions = {
      ...given,
      player: this.#player,
      closingTick: this.replay.ticks,
      onTick: (cook) => {
        this.#shelf.offer(cook);
        given.onTick?.(cook);
      },
    };
    this.#cook = snapshot
      ? restoreCook(snapshot, this.#backend, options)
      : new CookRun(this.plan, this.#backend, options);
    for (const alteration of this.replay.altered) this.#cook.markAltered(alteration);
    return this.#cook;
  }
}
