// Browsers clear the storage of sites that go unvisited, Safari after seven days.
import { computed, effect } from '@preact/signals';

import { ifAnswered } from '../browser/optional.ts';
import { hasProgress } from '../career/career.ts';
import type { PersistenceIntents } from '../ui/intents.ts';
import type { Model } from '../ui/model.ts';
import { preference, setPreference } from './preferences.ts';

/** Firefox asks the player, who may never answer. */
const ANSWER_WAIT_MS = 30_000;

/** Chromium's offer to install the game. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Asks the browser to keep the save once there is one, and tells the model if it will not. */
export class Persistence implements PersistenceIntents {
  readonly #model: Model;
  #offer: InstallOffer | undefined;

  constructor(model: Model) {
    this.#model = model;
    model.keepingAdviceSeen.value = preference('keepingAdvice') === 'seen';
    const worthKeeping = computed(() => hasProgress(model.career.value));
    effect(() => void (worthKeeping.value && this.#ask()));
    addEventListener('beforeinstallprompt', (offer) => {
      this.#offer = offer as InstallOffer;
      model.canInstall.value = true;
    });
    addEventListener('appinstalled', () => void this.#ask());
  }

  install(): void {
    // An offer can be used once.
    this.#model.canInstall.value = false;
    void ifAnswered(ANSWER_WAIT_MS, () => this.#offer!.prompt());
  }

  dismissAdvice(): void {
    this.#model.keepingAdviceSeen.value = true;
    setPreference('keepingAdvice', 'seen');
  }

  async #ask(): Promise<void> {
    const granted = await ifAnswered(ANSWER_WAIT_MS, () => navigator.storage.persist());
    const isInstalled = matchMedia('(display-mode: standalone)').matches;
    this.#model.mayBeCleared.value = !granted && !isInstalled;
  }
}
