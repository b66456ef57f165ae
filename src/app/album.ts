import * as v from 'valibot';

import { ifGiven } from '../browser/optional.ts';
import { Picture } from '../formats/v1/save.ts';
import { type Crop, photograph, WHOLE } from './photograph.ts';
import type { Presenter } from './presenter.ts';
import type { Session } from './session.ts';

/** Enough for the calendar on a 4K screen. All the days together take under a megabyte. */
const PICTURE_PIXELS = 288;
const JPEG_QUALITY = 0.8;
/** Leaves out the pedestal, so that the food fills a small picture. */
const PLATE_ONLY: Crop = { side: 0.76, rise: 0.11 };
/** The plate has risen and the camera has come to rest. */
const POSED_MS = 2500;

/** Takes the picture of a plate on its pedestal, without hurrying the verdict for it. */
export class Album {
  readonly #canvas: HTMLCanvasElement;
  readonly #session: Session;
  readonly #presenter: Presenter;
  readonly #manualClock: boolean;
  #waiting: ((picture: string) => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    session: Session,
    presenter: Presenter,
    manualClock: boolean,
  ) {
    this.#canvas = canvas;
    this.#session = session;
    this.#presenter = presenter;
    this.#manualClock = manualClock;
  }

  /** A square of the scene. With `settled`, every eased move is first brought to rest. */
  photograph(pixels: number, crop = WHOLE, settled = false): Promise<HTMLCanvasElement> {
    return this.#session.afterDrawing(settled, () =>
      photograph(this.#canvas, this.#presenter.insets, pixels, crop),
    );
  }

  /** `use` gets a data URL, soon. */
  take(use: (picture: string) => void): void {
    this.#waiting = use;
    // A stepped clock draws the verdict at rest.
    if (this.#manualClock) this.#shoot(false);
    else this.#timer = setTimeout(() => this.#shoot(false), POSED_MS);
  }

  /** For a player who leaves the verdict before the picture is due. */
  finish(): void {
    this.#shoot(true);
  }

  #shoot(settled: boolean): void {
    const use = this.#waiting;
    this.#waiting = undefined;
    clearTimeout(this.#timer);
    if (!use) return;
    void this.photograph(PICTURE_PIXELS, PLATE_ONLY, settled).then((picture) => {
      // A canvas with no area has no picture to give.
      if (this.#canvas.clientWidth === 0) return;
      // Against fingerprinting, some browsers refuse this, or give noise or a PNG.
      const url = ifGiven(() => picture.toDataURL('image/jpeg', JPEG_QUALITY));
      if (v.is(Picture, url)) use(url);
    });
  }
}
