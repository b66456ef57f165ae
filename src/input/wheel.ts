/** A notch of most wheels is three lines or 100 pixels. A page counts as one notch. */
const PIXELS_BY_MODE = [1, 100 / 3, 100];
/** Thirds of a pixel do not add up exactly. */
const ROUNDING_SLACK = 1e-9;

/** Turns wheel events of any size and mode into whole steps, keeping what is left over. */
export class WheelCounter {
  readonly #pixelsPerStep: number;
  #pixels = 0;

  constructor(pixelsPerStep: number) {
    this.#pixelsPerStep = pixelsPerStep;
  }

  /** Positive for a wheel rolled away from the hand. */
  add({ deltaMode, deltaY }: Pick<WheelEvent, 'deltaMode' | 'deltaY'>): number {
    this.#pixels -= deltaY * (PIXELS_BY_MODE[deltaMode] ?? 1);
    const steps = Math.trunc((this.#pixels / this.#pixelsPerStep) * (1 + ROUNDING_SLACK));
    this.#pixels -= steps * this.#pixelsPerStep;
    return steps;
  }
}
