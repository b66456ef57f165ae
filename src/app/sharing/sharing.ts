// Cooks that leave the page as a link, a file or a picture, and files and links that come to it.
import { effect } from '@preact/signals';

import type { Order } from '../../career/occasion.ts';
import { loadStations } from '../../content/catalogue.ts';
import { type Day, DAY_FORMAT } from '../../recipe/day.ts';
import { calendarNumberOf } from '../../game/calendar-number.ts';
import { SAVE_FORMAT } from '../../career/save.ts';
import { readDay } from '../../game/days.ts';
import { describeFormat, formatOf } from '../../formats/text/document.ts';
import { fileText } from '../../formats/text/file-text.ts';
import { asSentence, InputError, quote } from '../../formats/text/input-error.ts';
import { JsonText, peekAtKey } from '../../formats/text/json-text.ts';
import { isLink } from '../../formats/link/finding.ts';
import type * as Links from '../../formats/link/link.ts';
import { DEFAULT_SEED } from '../../game/plan.ts';
import { readReplay, type Replay, REPLAY_FORMAT, replayText } from '../../formats/replay.ts';
import { replayOf } from '../../game/recording.ts';
import type { Stage } from '../../render/stage-types.ts';
import type { Claim } from '../../ui/changes.ts';
import { download } from '../../ui/download.ts';
import type { Notice } from '../../ui/model.ts';
import type { Card } from '../../ui/sharing/card-parts.ts';
import { listenForDrops } from '../../ui/sharing/drop.ts';
import type { ClipWatcher, SharingIntents } from '../../ui/sharing/viewing.ts';
import { headingOf } from '../../ui/wording.ts';
import { currentEntry, pushEntry, replaceEntry } from '../history.ts';
import type { OrderPicker } from '../order-picker.ts';
import type { ReportFailure } from '../recovery.ts';
import type { Saving } from '../saving.ts';
import { Viewer, type ViewerParts } from './viewer.ts';

/** A later download, which a visit that neither opens nor makes a link never needs. */
const links = (): Promise<typeof Links> => import('../../formats/link/link.ts');

export interface SharingParts extends ViewerParts {
  readonly canvas: HTMLCanvasElement;
  readonly stage: Stage;
  readonly orders: OrderPicker;
  readonly saving: Saving;
  readonly photograph: (pixels: number) => Promise<HTMLCanvasElement>;
  readonly onFailure: ReportFailure;
}

function isAtReplay(): boolean {
  return isLink(location.hash) || currentEntry().replay !== undefined;
}

/** A link, or the replay that a history entry holds. */
async function linkedIn(shared: unknown): Promise<Links.Linked> {
  if (typeof shared !== 'string') return { replay: readReplay(shared) };
  const linked = await (await links()).openLink(shared);
  if ('order' in linked) await loadStations();
  return linked;
}

/** Reading a day tries its steps, so every station must have been loaded. */
function visiting(dayFile: unknown): Order {
  return { day: readDay(dayFile), seed: DEFAULT_SEED, occasion: { kind: 'file' } };
}

const gameAddress = (): string => location.href.replace(/[?#].*/s, '');

export class Sharing implements SharingIntents {
  readonly #parts: SharingParts;
  #viewer: Viewer | undefined;
  #refusal: Notice | undefined;

  constructor(parts: SharingParts) {
    this.#parts = parts;
    effect(() => {
      if (!parts.model.order.value || !this.#viewer) return;
      this.#closeViewer();
      // So that a reload opens what is on show, and Back the replay.
      if (isAtReplay()) pushEntry({});
    });
  }

  /** Once there is a kitchen to open things in. */
  listen(): void {
    addEventListener('popstate', () => {
      this.#withdrawRefusal();
      if (isAtReplay()) {
        const opening = this.openAddress().catch((error: unknown) =>
          this.#refuse('that link', error),
        );
        void this.#parts.session.changes.follow(opening);
      } else if (this.#viewer) this.#parts.orders.goHome();
    });
    listenForDrops((files) => {
      if (files.length === 1) void this.openFile(files[0]!);
      else this.#refuse('those files', new InputError('drop one file at a time'));
    });
  }

  /** Whether the address or its history entry holds a cook, and it has been opened. */
  async openAddress(): Promise<boolean> {
    if (!isAtReplay()) return false;
    const shared = currentEntry().replay ?? location.hash;
    const claim = this.#parts.session.changes.nextClaim();
    try {
      const linked = await linkedIn(shared);
      if (!isAtReplay() || !claim()) return false;
      if ('replay' in linked) await this.#openViewer(linked.replay);
      else {
        const order = visiting(linked.order);
        // From here it is the player's cook, which a reload must go back to.
        replaceEntry({}, location.pathname + location.search);
        await this.#parts.orders.open(order);
      }
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#refuse('that link', error);
      return false;
    }
  }

  openFile(file: File): Promise<void> {
    const { changes } = this.#parts.session;
    this.#withdrawRefusal();
    const opening = this.#takeIn(file, changes.nextClaim());
    return changes.follow(opening.catch((error: unknown) => this.#refuse(quote(file.name), error)));
  }

  async link(): Promise<string> {
    const replay = this.#replay;
    return (await links()).linkTo(replay, gameAddress());
  }

  async linkToOrder(day: Day): Promise<string> {
    return (await links()).linkToOrder(day, gameAddress());
  }

  cookOrder(day: Day): void {
    this.#parts.orders.play(visiting(day));
  }

  saveReplay(): void {
    const contents = new Blob([replayText(this.#replay)], { type: 'application/json' });
    download(`${this.#fileName}.json`, contents);
  }

  async savePicture(): Promise<void> {
    const name = `${this.#fileName}.png`;
    const card = this.#card;
    const { CARD_PHOTO_PIXELS, cardPicture } = await import('../../ui/sharing/card-picture.ts');
    download(name, await cardPicture(card, await this.#parts.photograph(CARD_PHOTO_PIXELS)));
  }

  async saveClip(watcher: ClipWatcher): Promise<boolean> {
    const name = this.#fileName;
    const subject = { card: this.#card, cook: this.#parts.session.cook };
    const { makeClip } = await import('./clip/clip.ts');
    const video = await makeClip(subject, this.#parts, watcher);
    if (video) download(`${name}${video.extension}`, video.contents);
    return video !== undefined;
  }

  beatIt(): void {
    const { replay, verification } = this.#viewer!;
    const { day, seed } = replay;
    // Until it has been cooked to its end here, there is only its word for the score.
    const toBeat = (verification.value ?? replay.scorecard).score;
    this.#parts.orders.play({ day, seed, occasion: { kind: 'shared', toBeat } });
  }

  /** Somebody else's cook is passed on as it came, whatever has been made of it here. */
  get #replay(): Replay {
    const { model, session } = this.#parts;
    return this.#viewer?.replay ?? replayOf(session.cook, model.outcome.value!.result);
  }

  get #card(): Card {
    const { model, session } = this.#parts;
    const outcome = model.outcome.value!;
    const heading =
      outcome.idea?.title ?? headingOf(session.cook.plan.day, model.order.value?.occasion);
    return { heading, outcome };
  }

  get #fileName(): string {
    const { day, seed } = this.#parts.session.cook.plan;
    const number = calendarNumberOf(day);
    return `toastsim-${number > 0 ? `day-${number}` : 'order'}-seed-${seed}`;
  }

  async #takeIn(file: File, claim: Claim): Promise<void> {
    const { orders, saving } = this.#parts;
    const text = await fileText(file, 'file');
    // Known before the file is read, since each kind has its own limit.
    const format = peekAtKey(text, 'format');
    if (format === SAVE_FORMAT) await saving.importSave(file);
    else if (format === REPLAY_FORMAT) await this.#watch(readReplay(text), claim);
    else if (format === DAY_FORMAT) {
      await loadStations();
      orders.play(visiting(text), claim);
    } else if (isLink(text)) {
      const linked = await linkedIn(text);
      if ('replay' in linked) await this.#watch(linked.replay, claim);
      else orders.play(visiting(linked.order), claim);
    } else {
      const found = describeFormat(formatOf(new JsonText(text, 'file').value));
      throw new InputError(`it is not a day, a replay or a save: ${found}`);
    }
  }

  /** A replay that has not come from the address. */
  async #watch(replay: Replay, claim: Claim): Promise<void> {
    if (!claim()) return;
    pushEntry({ replay });
    await this.#openViewer(replay);
  }

  async #openViewer(replay: Replay): Promise<void> {
    const { model, orders } = this.#parts;
    const viewer = new Viewer(replay, this.#parts);
    this.#closeViewer();
    orders.stepAside();
    model.notice.value = null;
    model.viewing.value = this.#viewer = viewer;
    await viewer.open();
  }

  #closeViewer(): void {
    this.#viewer?.close();
    this.#viewer = undefined;
    this.#parts.model.viewing.value = null;
  }

  #withdrawRefusal(): void {
    const { notice } = this.#parts.model;
    if (notice.value === this.#refusal) notice.value = null;
  }

  #refuse(what: string, error: unknown): void {
    const { model, orders, onFailure } = this.#parts;
    // Anything else has come from setting the kitchen up, after the player's cook was put by.
    const goHome = (): void => orders.goHome();
    if (!(error instanceof InputError)) return onFailure(error, goHome, goHome);
    model.menu.value = null;
    model.notice.value = this.#refusal = {
      text: `Could not open ${what}. ${asSentence(error.message)}`,
      button: 'Carry on',
      press: () => (model.notice.value = null),
    };
  }
}
