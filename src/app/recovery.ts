// A page that has lost its GPU, or cannot get the rest of its code, is replaced by a fresh one,
// which cooks the recording again to the same bits.
import { readUnderWay } from '../game/career/autosave.ts';
import { readSave } from '../game/career/save.ts';
import { InputError, messageOf } from '../game/input-error.ts';
import { isLink } from '../game/link/link.ts';
import { readReplay } from '../game/replay.ts';
import type { Model } from '../ui/model.ts';
import {
  type AddressChanges,
  forgetHandover,
  handedOver,
  type Handover,
  reloadWith,
} from './handover.ts';
import type { OrderDesk } from './order-desk.ts';
import { readParameters } from './parameters.ts';
import type { Saving } from './saving.ts';
import type { Sharing } from './sharing/sharing.ts';

/** The first loss gets a new device, and this one the mirror. */
const LOSSES_FOR_MIRROR = 2;
/** From here on the page asks first, or it could reload for ever. */
const LOSSES_FOR_ASKING = 4;
/** A loss after this much good running starts the count again. */
const FORGIVEN_MS = 5 * 60 * 1000;

const DOWNLOAD_FAILED =
  'Part of the game would not download. You may be offline, or a new version has come out. Nothing is lost.';

/** Tells the player, who can try `again`, or go on without it after `otherwise`. */
export type ReportFailure = (error: unknown, again: () => void, otherwise?: () => void) => void;

export interface Running {
  readonly orders: OrderDesk;
  readonly saving: Saving;
  readonly sharing: Sharing;
}

export class Recovery {
  readonly #model: Model;
  readonly #received = handedOver();
  readonly #inLab = readParameters(location.search).lab;
  readonly #failedDownloads = new Set<unknown>();
  #running: Running | undefined;
  #device: GPUDevice | null = null;
  #lost = false;

  constructor(model: Model) {
    this.#model = model;
    addEventListener('vite:preloadError', ({ payload }) => this.#failedDownloads.add(payload));
  }

  /** Whether the last page chose the mirror for this one, after losing its devices. */
  get gaveUpOnGpu(): boolean {
    return this.#received.losses >= LOSSES_FOR_MIRROR;
  }

  /** Takes up what the last page left, and says whether that has put a cook in the kitchen. */
  async takeOver({ orders, saving, sharing }: Running): Promise<boolean> {
    const { save, cook, replay } = this.#received;
    try {
      if (save) saving.takeUp(readSave(save));
      const underWay = cook ? readUnderWay(cook) : undefined;
      if (underWay) saving.keepCook(underWay);
      if (isLink(location.hash)) return false;
      if (replay) await sharing.watch(readReplay(replay));
      else if (underWay) await orders.resume(underWay);
      return Boolean(replay ?? underWay);
    } catch (error) {
      // An older version has been put back. What is stored is then set aside, and the player told.
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  /** Until this is called, a restart passes on what was received. */
  follow(running: Running): void {
    this.#running = running;
    forgetHandover();
  }

  restart(changes: AddressChanges = {}, losses = 0): void {
    reloadWith({ ...this.#belongings(), losses }, changes);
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
      press: () => this.restart(onMirror ? { backend: 'cpu' } : {}),
    };
  }

  /** A browser never asks twice for a module that has failed, so only a fresh page can try again. */
  readonly report: ReportFailure = (error, again, otherwise = () => {}) => {
    if (this.#lost) return;
    if (!this.#failedDownloads.has(error)) {
      return this.#model.offerRetry(`That would not open. ${messageOf(error)}`, again, otherwise);
    }
    // With no connection, a reload would swap the game for the browser's own error page.
    const retry = (): void => {
      fetch(location.href, { method: 'HEAD', cache: 'no-store' }).then(
        () => this.restart(),
        () =>
          this.#model.offerRetry(
            'There is still no connection. Nothing is lost.',
            retry,
            otherwise,
          ),
      );
    };
    this.#model.offerRetry(DOWNLOAD_FAILED, retry, otherwise);
  };

  #belongings(): Omit<Handover, 'losses'> {
    if (!this.#running) return this.#received;
    const { save, cannotSave, viewing, practice } = this.#model;
    const { orders, saving } = this.#running;
    // A cook that waits behind a lesson or a replay may be held only in memory.
    const waiting = cannotSave.value ? saving.loadCook() : undefined;
    return {
      save: cannotSave.value ? save.value : undefined,
      replay: isLink(location.hash) ? undefined : viewing.value?.replay,
      cook: practice.value ? undefined : (orders.uncredited ?? waiting),
    };
  }

  #onLoss(): void {
    if (this.#lost) return;
    this.#lost = true;
    const losses = 1 + (performance.now() < FORGIVEN_MS ? this.#received.losses : 0);
    const changes: AddressChanges =
      this.#device && losses >= LOSSES_FOR_MIRROR ? { backend: 'cpu' } : {};
    const restart = (): void => this.restart(changes, losses);
    this.#model.offerRetry('The GPU has stopped answering. Nothing is lost.', restart);
    // The lab has edits that are not handed over.
    if (losses >= LOSSES_FOR_ASKING || this.#inLab) return;
    // A phone takes the GPU from a hidden page, and would take it from its replacement.
    if (document.hidden) document.addEventListener('visibilitychange', restart, { once: true });
    else restart();
  }
}
