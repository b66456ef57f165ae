import { Autosave, type UnderWay } from '../game/career/autosave.ts';
import type { Career } from '../game/career/career.ts';
import { SAVE_KEY, SaveKeeper } from '../game/career/keeper.ts';
import { withGearInUse, withWare } from '../game/career/kit.ts';
import type { Occasion } from '../game/career/occasion.ts';
import {
  mergeSaves,
  readSave,
  type Save,
  saveText,
  withCareer,
  withImport,
  withSettings,
} from '../game/career/save.ts';
import type { Settings } from '../game/career/settings.ts';
import { fileText } from '../game/file-text.ts';
import { InputError } from '../game/input-error.ts';
import { download } from '../ui/download.ts';
import type { SaveIntents } from '../ui/intents.ts';
import { type Model, setIfDifferent } from '../ui/model.ts';

/** Joins the save to the browser's storage, to the other tabs, and to the model. */
export class Saving implements SaveIntents {
  readonly #keeper = new SaveKeeper(() => localStorage);
  readonly #autosave = new Autosave(
    () => sessionStorage,
    () => localStorage,
  );
  readonly #model: Model;

  constructor(model: Model) {
    this.#model = model;
    this.#publish();
    addEventListener('storage', ({ key }) => {
      if (key?.startsWith(SAVE_KEY)) this.#update();
    });
  }

  changeSettings(changes: Partial<Settings>): void {
    this.#update((save) => withSettings(save, changes));
  }

  changeCareer(change: (career: Career) => Career): void {
    this.#update((save) => withCareer(save, change));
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
      importReport.value = { failed: false, text: `${file.name} has been added to your progress.` };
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

  loadCook(): UnderWay | undefined {
    const underWay = this.#autosave.load();
    this.#publish();
    return underWay;
  }

  /** Somebody else's order, if that is what this tab was last cooking. */
  loadSharedCook(): UnderWay | undefined {
    return this.#autosave.loadShared();
  }

  keepCook(underWay: UnderWay): void {
    this.#autosave.keep(underWay);
    this.#publish();
  }

  finishCook({ kind }: Occasion): void {
    if (kind === 'shared') this.#autosave.clearShared();
    else this.#autosave.clear();
    this.#publish();
  }

  #update(change?: (save: Save) => Save): void {
    this.#keeper.update(change);
    this.#publish();
  }

  #publish(): void {
    this.#model.save.value = this.#keeper.save;
    this.#model.cannotSave.value = this.#keeper.failing || this.#autosave.failing;
    setIfDifferent(this.#model.setAside, [...this.#keeper.aside, ...this.#autosave.aside]);
  }
}
