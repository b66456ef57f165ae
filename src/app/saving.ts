import { atEveryChanceToSave } from '../browser/visit.ts';
import { type Career, hasProgress, withWeek } from '../career/career.ts';
import { CookKeeper } from '../career/cook-keeper.ts';
import { SAVE_KEY, SaveKeeper } from '../career/keeper.ts';
import { withGearInUse, withWare } from '../career/kit.ts';
import {
  mergeSaves,
  readSave,
  type Save,
  saveText,
  withCareer,
  withImport,
  withSettings,
} from '../career/save.ts';
import type { Settings } from '../career/settings.ts';
import { grewFrom } from '../career/under-way.ts';
import { COOK_KEY } from '../career/waiting-cooks.ts';
import type { Week } from '../career/week/log.ts';
import { fileText } from '../formats/text/file-text.ts';
import { InputError } from '../formats/text/input-error.ts';
import { isSameData } from '../formats/text/key-order.ts';
import { download } from '../ui/download.ts';
import type { SaveIntents } from '../ui/intents.ts';
import { type Model, setIfDifferent } from '../ui/model.ts';
import { currentEntry } from './history.ts';

/** Joins the save to the browser's storage, to the other tabs, and to the model. */
export class Saving implements SaveIntents {
  readonly cooks = new CookKeeper(
    () => sessionStorage,
    () => localStorage,
    () => this.#publish(),
  );
  readonly #keeper = new SaveKeeper(
    () => localStorage,
    () => sessionStorage,
  );
  readonly #model: Model;

  constructor(model: Model) {
    this.#model = model;
    this.#publish();
    addEventListener('storage', ({ key }) => {
      if (key?.startsWith(SAVE_KEY)) this.#update();
      if (key?.startsWith(COOK_KEY)) this.#publish();
    });
    addEventListener('beforeunload', (event) => {
      const isHandedOver = currentEntry().losses !== undefined;
      const isAtStake =
        this.cooks.waiting.unwritten.length > 0 ||
        (this.#keeper.failing && hasProgress(model.career.value));
      if (isAtStake && !isHandedOver) event.preventDefault();
    });
    // Nothing tells a page that its store has room again.
    atEveryChanceToSave(() => {
      if (!model.cannotSave.value) return;
      this.#update();
      this.cooks.waiting.catchUp();
      this.#publish();
    });
  }

  changeSettings(changes: Partial<Settings>): void {
    this.#update((save) => withSettings(save, changes));
  }

  changeCareer(change: (career: Career) => Career): void {
    this.#update((save) => withCareer(save, change));
  }

  keepWeek(week: Week): void {
    this.changeCareer((career) => withWeek(career, week));
  }

  buy(id: string): void {
    this.#update((save) => withWare(save, id));
  }

  useGear(id: string, inUse: boolean): void {
    this.#update((save) => withGearInUse(save, id, inUse));
  }

  exportSave(): void {
    const text = saveText(this.#keeper.save);
    download('toastsim-save.json', new Blob([text], { type: 'application/json' }));
  }

  async importSave(file: File): Promise<void> {
    const { importReport, menu } = this.#model;
    try {
      const imported = readSave(await fileText(file, 'save'));
      this.#update((save) => withImport(save, imported));
      const { revision } = imported.settings;
      const isAlike = isSameData({ ...this.#keeper.save.settings, revision }, imported.settings);
      importReport.value = {
        failed: false,
        text: `${file.name} has been added to your progress.`,
        otherSettings: isAlike ? undefined : imported.settings,
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      importReport.value = { failed: true, text: `Nothing was changed: ${error.message}.` };
    }
    menu.value = 'settings';
  }

  /** From the page that this one has replaced, which may not have been able to store it. */
  takeUp(handedOver: Save): void {
    this.#update((save) => mergeSaves(save, handedOver));
  }

  #update(change?: (save: Save) => Save): void {
    this.#keeper.update(change);
    this.#publish();
  }

  #publish(): void {
    const { save, cannotSave, setAside, waitingCooks } = this.#model;
    const { waiting, inHand } = this.cooks;
    waitingCooks.value = waiting.all().filter((cook) => !inHand || !grewFrom(inHand, cook));
    save.value = this.#keeper.save;
    cannotSave.value = this.#keeper.failing || waiting.unwritten.length > 0;
    setIfDifferent(setAside, [...this.#keeper.aside, ...waiting.aside]);
  }
}
