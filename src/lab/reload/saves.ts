// Hands each file that the dev server reports to the part of the lab that takes it up.
import { signal } from '@preact/signals';

import type { Tuning } from '../../content/tuning.ts';
import type { Twins } from '../../fields/cpu/twins.ts';
import { type Problem, problemOf } from '../problem.ts';
import {
  FILE_SAVED,
  type FileSaved,
  LAB_OPENED,
  type ModuleSaved,
  type ShaderSaved,
} from './protocol.ts';

/** The last two refuse a table by throwing. */
export interface SaveTargets {
  shader(saved: ShaderSaved): void;
  twins(twins: Twins): void;
  tuning(defaults: Tuning): void;
}

interface Tables {
  readonly TWINS: Twins;
  readonly DEFAULT_TUNING: Tuning;
}

export class Saves {
  readonly problems = signal<Partial<Record<ModuleSaved['kind'], Problem>>>({});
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
      const problem = saved.problem ?? (await this.#takeUp(saved));
      this.problems.value = { ...this.problems.value, [saved.kind]: problem };
    });
  }

  async #takeUp({ kind, file, url }: ModuleSaved): Promise<Problem | undefined> {
    try {
      const tables = (await import(/* @vite-ignore */ url)) as Tables;
      if (kind === 'twins') this.#targets.twins(tables.TWINS);
      else this.#targets.tuning(tables.DEFAULT_TUNING);
      return undefined;
    } catch (error) {
      return problemOf(error, file);
    }
  }
}
