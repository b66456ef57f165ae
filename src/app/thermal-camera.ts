import type { CookRun } from '../game/cook-run.ts';
import { thermalOf } from '../game/thermal.ts';
import type { Model } from '../ui/model.ts';

/** Six pictures a second, like the cheap ones. */
const TICKS_BETWEEN_PICTURES = 10;

/** Reads the heat fields back for the free kitchen's thermal view. No frame waits for it. */
export class ThermalCamera {
  readonly #model: Model;
  #last: { readonly cook: CookRun; readonly tick: number } | undefined;
  #reading = false;

  constructor(model: Model) {
    this.#model = model;
  }

  follow(cook: CookRun): void {
    const { thermalOn, thermal, order } = this.#model;
    const { kitchen, backend } = cook;
    if (!thermalOn.value || order.value?.occasion.kind !== 'free' || cook.over) {
      thermal.value = null;
      this.#last = undefined;
      return;
    }
    const fresh =
      cook === this.#last?.cook && kitchen.tick - this.#last.tick < TICKS_BETWEEN_PICTURES;
    if (fresh || this.#reading) return;
    this.#last = { cook, tick: kitchen.tick };
    this.#reading = true;
    const seen = thermalOf(cook);
    backend
      .read(seen.maps.map(({ surface }) => surface))
      .then((surfaces) => (thermal.value = { ...seen, surfaces }))
      // A lost device is reported by whatever watches the device.
      .catch(() => (thermal.value = null))
      .finally(() => (this.#reading = false));
  }
}
