import type { KitchenSetup, Scene } from '../sim/state.ts';
import { type LiveStation, stationsIn } from '../sim/station.ts';

/** One file of each station's folder, which is downloaded only on a day with that station. */
export class StationModules<Module extends object> {
  readonly #loaders: Readonly<Record<string, () => Promise<Module>>>;
  readonly #loaded = new Map<string, Module>();

  /** As `import.meta.glob` gives them. */
  constructor(loaders: Readonly<Record<string, () => Promise<Module>>>) {
    this.#loaders = loaders;
  }

  get all(): Module[] {
    return [...this.#loaded.values()];
  }

  async load({ stations }: KitchenSetup): Promise<void> {
    const loading = stations.map(async ({ rules: { id } }) => {
      const path = Object.keys(this.#loaders).find((each) => each.includes(`/stations/${id}/`));
      if (path) this.#loaded.set(id, await this.#loaders[path]!());
    });
    await Promise.all(loading);
  }

  /** Each station in the kitchen. One with no such file, or that has yet to load, has an empty one. */
  in(scene: Scene): (LiveStation & { id: string; module: Partial<Module> })[] {
    return stationsIn(scene).map((station) => {
      const { id } = station.rules;
      return { ...station, id, module: this.#loaded.get(id) ?? {} };
    });
  }
}
