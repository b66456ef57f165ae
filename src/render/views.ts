// Finds the pictures of stations and places in the stations' folders. Each is a download of its own.
import type { KitchenSetup } from '../sim/state.ts';
import type { Crockery } from './crockery/crockery.ts';
import type { PlaceView, PlaceViewClass } from './place-view.ts';
import type { Shared, StationView, StationViewClass } from './station-view.ts';

const STATION_VIEWS = import.meta.glob<StationViewClass>('../stations/*/present/view/station.ts', {
  import: 'VIEW',
});
const PLACE_VIEWS = import.meta.glob<PlaceViewClass>('../stations/*/present/view/place.ts', {
  import: 'PLACE',
});

/** By the id of its station. */
export interface DayViews {
  readonly stations: ReadonlyMap<string, StationView>;
  readonly place: readonly [id: string, view: PlaceView] | undefined;
  /** On a day of several portions, and in an open kitchen. */
  readonly platter: Crockery | undefined;
}

/** A view is built on the first day that needs it, and kept. */
export class Views {
  private readonly shared: Shared;
  private readonly built = new Map<unknown, unknown>();

  constructor(shared: Shared) {
    this.shared = shared;
  }

  /** Changes nothing that is on show. */
  async load(setup: KitchenSetup): Promise<DayViews> {
    const [stations, [place], several] = await Promise.all([
      this.found(STATION_VIEWS, 'station', setup),
      this.found(PLACE_VIEWS, 'place', setup),
      setup.isOpen || setup.portions.length > 1 ? import('./crockery/platter.ts') : undefined,
    ]);
    const views = new Map(stations);
    await Promise.all(
      setup.stations.map(async (each) => views.get(each.rules.id)?.load?.(each.setup)),
    );
    return { stations: views, place, platter: several?.PLATTER };
  }

  /** Builds only the views that have downloads of their own, since building costs frames. */
  async preload({ stations }: KitchenSetup): Promise<void> {
    for (const { rules, setup } of stations) {
      const View = await STATION_VIEWS[pathOf(rules.id, 'station')]?.();
      if (View && 'load' in View.prototype) await this.build(View).load?.(setup);
    }
  }

  private async found<View>(
    modules: Record<string, () => Promise<new (shared: Shared) => View>>,
    file: string,
    { stations }: KitchenSetup,
  ): Promise<[string, View][]> {
    const loading = stations.map(async ({ rules: { id } }): Promise<[string, View][]> => {
      const View = await modules[pathOf(id, file)]?.();
      return View ? [[id, this.build(View)]] : [];
    });
    return (await Promise.all(loading)).flat();
  }

  private build<View>(View: new (shared: Shared) => View): View {
    if (!this.built.has(View)) this.built.set(View, new View(this.shared));
    return this.built.get(View) as View;
  }
}

function pathOf(station: string, file: string): string {
  return `../stations/${station}/present/view/${file}.ts`;
}
