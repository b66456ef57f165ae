// Hands each file that the dev server reports to the part of the lab that takes it up.
import { signal } from '@preact/signals';

import type { Tuning } from '../../content/tuning.ts';
import { type Problem, problemOf } from '../problem.ts';
import {
  FILE_SAVED,
  type FileSaved,
  LAB_OPENED,
  type TuningSaved,
  type ShaderSaved,
} from './protocol.ts';

export interface SaveTargets {
  shader(saved: ShaderSaved): void;
  /** Refuses them by throwing. */
  tuning(defaults: Tuning): void;
}

export class Saves {
  /** Why the last saved tuning was not taken up. */
  readonly problem = signal<Problem | undefined>(undefined);
  readonly #targets: SaveTargets;
  #imports = Promise.resolve();

  constructor(targets: SaveTargets) {
    this.#targets = targets;
    import.meta.hot?.on(FILE_SAVED, (saved: FileSaved) => this.#receive(saved));
    import.meta.hot?.send(LAB_OPENED);
  }

  #receive(saved: FileSaved): void {
    if (saved.kind === 'shader') return this.#targets.shader(saved);
    // In order, so that a slow import cannot undo a later save.
    this.#imports = this.#imports.then(async () => {
      this.problem.value = saved.problem ?? (await this.#takeUp(saved));
    });
  }

  async #takeUp({ file, url }: TuningSaved): Promise<Problem | undefined> {
    try {
      const tables = (await import(/* @vite-ignore */ url)) as { DEFAULT_TUNING: Tuning };
      this.#targets.tuning(tables.DEFAULT_TUNING);
      return undefined;
    } catch (error) {
      return problemOf(error, file);
    }
  }
}
