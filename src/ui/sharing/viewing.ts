// What the interface knows of sharing, and what it can ask for.
import type { Day } from '../../recipe/day.ts';
import type { ReadonlySignal, Signal } from '@preact/signals';

import type { Replay } from '../../formats/replay.ts';
import type { Verification } from '../../game/result.ts';

export const VIEWING_SPEEDS = [0.25, 0.5, 1, 2, 4, 8] as const;

/** Somebody's cook, being cooked again. */
export interface Viewing {
  readonly replay: Replay;
  readonly tick: ReadonlySignal<number>;
  /** Where a scrub is heading. */
  readonly seeking: ReadonlySignal<number | null>;
  readonly speed: Signal<number>;
  readonly playing: ReadonlySignal<boolean>;
  /** The first tick so far whose hash is not the recorded one. */
  readonly differsFrom: ReadonlySignal<number | null>;
  /** From the first time that the end is reached. */
  readonly verification: ReadonlySignal<Verification | null>;
  /** At the end, it plays from the start. */
  playOrPause(): void;
  seek(tick: number): void;
}

/** Whoever has asked for a clip. */
export interface ClipWatcher {
  readonly cancelled: AbortSignal;
  /** Hears how much of the work is done, 0..1. */
  readonly onShare: (share: number) => void;
}

export interface SharingIntents {
  /** Of the cook that has been judged. It rejects with an InputError if that is too long for one. */
  link(): Promise<string>;
  linkToOrder(day: Day): Promise<string>;
  /** As whoever is sent it would. */
  cookOrder(day: Day): void;
  saveReplay(): void;
  savePicture(): Promise<void>;
  /** Whether one was saved. None is if it is cancelled, or if another cook is asked for meanwhile. */
  saveClip(watcher: ClipWatcher): Promise<boolean>;
  /** A day, a replay or a save. It reports its own failures. */
  openFile(file: File): Promise<void>;
  /** Gives the player the order that is being watched, with the same seed and its score to beat. */
  beatIt(): void;
}
