import { effect, signal } from '@preact/signals';

import type { LabSession } from '../host.ts';
import { kept } from '../keeping/kept.ts';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8] as const;

/** How the game's clock runs. */
export class Playback {
  readonly paused = signal(false);
  readonly speed = kept<number>('speed', 1, SPEEDS);
  readonly #session: LabSession;

  constructor(session: LabSession) {
    this.#session = session;
    effect(() => void (session.speed = this.paused.value ? 0 : this.speed.value));
  }

  step(): Promise<void> {
    this.paused.value = true;
    return this.#session.changes.whenMade(() => this.#session.step(1));
  }
}
