// Hands each file that the dev server reports to the part of the lab that takes it up.
import { computed, signal } from '@preact/signals';

import type * as TuningModule from '../../content/tuning.ts';
import type * as StageModule from '../../render/stage.ts';
import { coalesced } from '../../ui/turns.ts';
import type { Problem } from '../problem.ts';
import { blame, importAfresh } from './dev-server.ts';
import type { LiveLooks } from './live-looks.ts';
import { rampsOf, sameRamps } from './looks.ts';
import { checkMaterials } from './materials.ts';
import {
  FILE_SAVED,
  type FileSaved,
  LAB_OPENED,
  type ModuleSaved,
  type ShaderSaved,
} from './protocol.ts';

export interface SaveTargets {
  shader(saved: ShaderSaved): void;
  /** Refuses them by throwing. */
  tuning(defaults: TuningModule.Tuning): void;
  readonly looks: LiveLooks;
}

type Kind = ModuleSaved['kind'];

export class Saves {
  readonly #problems = { tuning: signal<Problem>(), look: signal<Problem>() };
  /** Why the last saved tuning or look was not taken up. */
  readonly problem = computed(() => this.#problems.tuning.value ?? this.#problems.look.value);
  readonly #targets: SaveTargets;
  /** A refused save stays, as a save of the other kind may be what mends it. */
  readonly #waiting = new Map<Kind, ModuleSaved>();
  /** In turn, so that a slow import cannot undo a later save. */
  readonly #takeUpAll = coalesced(async () => {
    await this.#takeUp('tuning', (saved) => this.#retune(saved));
    await this.#takeUp('look', (saved) => this.#swapLooks(saved));
  });

  constructor(targets: SaveTargets) {
    this.#targets = targets;
    targets.looks.onFault = (error, file) =>
      void blame(error, file).then((problem) => (this.#problems.look.value = problem));
  }

  /** Once the game has started. Until then a save reloads the page, since it may be what mends the start. */
  listen(): void {
    import.meta.hot?.on(FILE_SAVED, (saved: FileSaved) => this.#receive(saved));
    import.meta.hot?.send(LAB_OPENED);
  }

  #receive(saved: FileSaved): void {
    // A file could not be fetched, and the browser will not ask for it again in this page.
    if (document.querySelector('vite-error-overlay')) return location.reload();
    if (saved.kind === 'shader') return this.#targets.shader(saved);
    this.#waiting.set(saved.kind, saved);
    void this.#takeUpAll();
  }

  async #takeUp(kind: Kind, take: (saved: ModuleSaved) => Promise<void>): Promise<void> {
    const saved = this.#waiting.get(kind);
    if (!saved) return;
    try {
      await take(saved);
      if (this.#waiting.get(kind) === saved) this.#waiting.delete(kind);
      this.#problems[kind].value = undefined;
    } catch (error) {
      this.#problems[kind].value = await blame(error, saved.file);
    }
  }

  async #retune(saved: ModuleSaved): Promise<void> {
    const { DEFAULT_TUNING } = await importAfresh<typeof TuningModule>('tuning');
    checkMaterials(DEFAULT_TUNING);
    this.#targets.tuning(DEFAULT_TUNING);
    // A food's row holds its colours too.
    if (!sameRamps(rampsOf(DEFAULT_TUNING), this.#targets.looks.current.ramps))
      this.#waiting.set('look', saved);
  }

  #swapLooks(saved: ModuleSaved): Promise<void> {
    return this.#targets.looks.swap(saved, async () => {
      const { createStage } = await importAfresh<typeof StageModule>('look');
      const { DEFAULT_TUNING } = await importAfresh<typeof TuningModule>('tuning');
      return { createStage, ramps: rampsOf(DEFAULT_TUNING) };
    });
  }
}
