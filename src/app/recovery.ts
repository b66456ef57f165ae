// A page that has lost its GPU, or cannot get the rest of its code, is replaced by a fresh one,
// which cooks the recording again to the same bits.
import { ifAnswered } from '../browser/optional.ts';
import { readCard } from '../career/card.ts';
import { readSave } from '../career/save.ts';
import { readUnderWay, type UnderWay } from '../career/under-way.ts';
import { InputError, messageOf } from '../formats/text/input-error.ts';
import type { Model } from '../ui/model.ts';
import { UnfitGpu } from './graphics.ts';
import {
  type AddressChanges,
  addressWith,
  currentEntry,
  type Entry,
  replaceEntry,
} from './history.ts';
import { readParameters } from './parameters.ts';
import type { Saving } from './saving.ts';

/** The first loss gets a new device, and this one the mirror. */
const LOSSES_FOR_MIRROR = 2;
/** From here on the page asks first, or it could reload for ever. */
const LOSSES_FOR_ASKING = 4;
/** A loss after this much good running starts the count again. */
const FORGIVEN_MS = 5 * 60 * 1000;

const CONNECTION_WAIT_MS = 5000;

const DOWNLOAD_FAILED =
  'Part of the game would not download. You may be offline, or a new version has come out. Nothing is lost.';

/** Tells the player, who can try `again`, or go on without it after `otherwise`. */
export type ReportFailure = (error: unknown, again: () => void, otherwise?: () => void) => void;

export interface Running {
  readonly orders: { readonly uncredited: UnderWay | undefined };
  readonly saving: Saving;
}

export class Recovery {
  readonly #model: Model;
  readonly #received = currentEntry();
  readonly #earlierLosses = this.#received.losses ?? 0;
  readonly #inLab = readParameters(location.search).lab;
  readonly #failedDownloads = new Set<unknown>();
  #running: Running | undefined;
  #device: GPUDevice | null = null;
  #lost = false;

  constructor(model: Model) {
    this.#model = model;
    addEventListener('vite:preloadError', ({ payload }) => this.#failedDownloads.add(payload));
  }

  /** Whether the last page chose the mirror for this one, after losing its devices. The next visit tries again. */
  get gaveUpOnGpu(): boolean {
    return this.#earlierLosses >= LOSSES_FOR_MIRROR;
  }

  /** Whether the last page replaced itself with this one. */
  get hasRestarted(): boolean {
    return this.#received.losses !== undefined;
  }

  /** Takes up what the last page left, which it may not have been able to store. */
  receive(saving: Saving): void {
    const { save, cook, card, waiting = [] } = this.#received;
    try {
      if (save) saving.takeUp(readSave(save));
      for (const each of waiting.map(readUnderWay)) saving.cooks.waiting.keep(each, 'putBy');
      if (cook) saving.cooks.take(readUnderWay(cook));
      if (card) saving.cooks.showCard(readCard(card));
    } catch (error) {
      // An older version has been put back. What is stored is then set aside, and the player told.
      if (!(error instanceof InputError)) throw error;
    }
  }

  /** Until this is called, a restart passes on what was received. */
  follow(running: Running): void {
    this.#running = running;
    replaceEntry({ replay: currentEntry().replay });
  }

  restart(changes: AddressChanges = {}, losses = 0): void {
    replaceEntry({ ...currentEntry(), ...this.#belongings(), losses }, addressWith(changes));
    location.reload();
  }

  watch(canvas: HTMLCanvasElement, device: GPUDevice | null): void {
    this.#device = device;
    void device?.lost.then(() => this.#onLoss());
    // A device that is out of memory, or refuses a call, is not lost, but it drops that work.
    device?.addEventListener('uncapturederror', ({ error }) => {
      const isEditAtFault = this.#inLab && error instanceof GPUValidationError;
      if (!isEditAtFault) this.#onLoss();
    });
    canvas.addEventListener('webglcontextlost', () => this.#onLoss());
  }

  reportAtStart(error: unknown): void {
    if (this.#lost) return;
    const onMirror = this.#device !== null && !this.#failedDownloads.has(error);
    this.#model.notice.value = {
      text: `The kitchen would not open. ${messageOf(error)}`,
      button: onMirror ? 'Restart on the CPU mirror' : 'Try again',
      press: () => this.restart({}, onMirror ? LOSSES_FOR_MIRROR : 0),
    };
  }

  /** A browser never asks twice for a module that has failed, so only a fresh page can try again. */
  readonly report: ReportFailure = (error, again, otherwise = () => {}) => {
    if (this.#lost) return;
    if (error instanceof UnfitGpu) return this.reportAtStart(error);
    if (!this.#failedDownloads.has(error)) {
      return this.#model.offerRetry(`That would not open. ${messageOf(error)}`, again, otherwise);
    }
    // With no connection, a reload would swap the game for the browser's own error page.
    const retry = (): void => {
      const ask = (): Promise<Response> =>
        fetch(location.href, { method: 'HEAD', cache: 'no-store' });
      void ifAnswered(CONNECTION_WAIT_MS, ask).then((answer) => {
        if (answer) this.restart();
        else
          this.#model.offerRetry(
            'There is still no connection. Nothing is lost.',
            retry,
            otherwise,
          );
      });
    };
    this.#model.offerRetry(DOWNLOAD_FAILED, retry, otherwise);
  };

  #belongings(): Entry {
    if (!this.#running) return {};
    const { save, cannotSave, practice } = this.#model;
    const { orders, saving } = this.#running;
    const { inHand, card, waiting } = saving.cooks;
    const cooks = { cook: orders.uncredited ?? inHand, card, waiting: waiting.unwritten };
    return { save: cannotSave.value ? save.value : undefined, ...(!practice.value && cooks) };
  }

  #onLoss(): void {
    if (this.#lost) return;
    this.#lost = true;
    const losses = 1 + (performance.now() < FORGIVEN_MS ? this.#earlierLosses : 0);
    const restart = (): void => this.restart({}, losses);
    this.#model.offerRetry('The GPU has stopped answering. Nothing is lost.', restart);
    if (losses >= LOSSES_FOR_ASKING) return;
    // A phone takes the GPU from a hidden page, and would take it from its replacement.
    if (document.hidden) document.addEventListener('visibilitychange', restart, { once: true });
    else restart();
  }
}
