import { Group, type Ray } from 'three/webgpu';

import { type Cooker, unwatchedStations } from '../game/unwatched.ts';
import { type KitchenSetup, STATION_NAMES, type StationName } from '../sim/state.ts';
import type { Point } from '../engine/math/geometry.ts';
import { SliceAnchor } from '../foods/bread/present/slice-anchor.ts';
import { boxCorners, type Shot } from './camera/framing.ts';
import type { Peek } from './camera/peeks.ts';
import type { Drawer } from '../stations/knife/present/drawer/drawer.ts';
import type { FieldAtlas } from './fields/field-atlas.ts';
import type { PickTarget } from './picking.ts';
import { Plate } from './serving/plate.ts';
import type { Materials } from './shading/materials.ts';
import { SpreadShading } from './spread/spread-shading.ts';
import type { Frame, Hotspot } from './stage-types.ts';
import type { Fixtures, Shared, StationView } from './station-view.ts';
import { ToasterStation } from '../stations/toaster/present/view/station.ts';

type ViewClass = new (shared: Shared) => StationView;

/** Each is shown on a day whose setup has a key of the same name. The later ones are later downloads. */
const VIEWS: Readonly<Record<StationName, () => ViewClass | Promise<ViewClass>>> = {
  toaster: () => ToasterStation,
  oven: async () => (await import('../stations/oven/present/view/station.ts')).OvenStation,
  knife: async () => (await import('../stations/knife/present/view/station.ts')).KnifeStation,
  hob: async () => (await import('../stations/hob/present/view/station.ts')).HobStation,
  grill: async () => (await import('../stations/grill/present/view/station.ts')).GrillStation,
  torch: async () => (await import('../stations/torch/present/view/station.ts')).TorchStation,
};

/** What a small picture of a station shows: the first of these that is in the scene. */
const PEEKED_AT: Readonly<Record<Cooker, readonly Hotspot[]>> = {
  hob: ['food'],
  toaster: ['slice', 'toaster'],
  oven: ['tray'],
};
/** A pick volume is generous, so a picture of this share of it holds the food. */
const PEEKED_SHARE = 0.8;

function presentIn(setup: KitchenSetup): StationName[] {
  return STATION_NAMES.filter((name) => setup[name] !== undefined);
}

/** A close shot of a station's food, from where its own camera stands. */
function peekAt(name: Cooker, view: StationView, { yaw, pitch }: Shot): Shot {
  const targets = view.targets();
  const [target] = PEEKED_AT[name].flatMap((wanted) =>
    targets.filter(({ hotspot }) => hotspot === wanted),
  );
  const { min, max } = target!.volume;
  const middle = min.clone().lerp(max, 0.5);
  const corners = boxCorners(min.toArray(), max.toArray());
  return {
    subject: corners.map((corner) => corner.lerp(middle, 1 - PEEKED_SHARE)),
    surroundings: [],
    yaw,
    pitch,
  };
}

/** The day's stations along the worktop, and the plate that they share. */
export class Stations {
  readonly root = new Group();
  /** Shots of what is cooking out of sight, as of the last update. */
  peeks = new Map<Cooker, Peek>();
  private readonly shared: Shared;
  /** A station is built on the first day that needs it, and kept. */
  private readonly built = new Map<StationName, StationView>();
  private focus: StationName = 'toaster';
  private shown = new Map<StationName, StationView>();

  constructor(materials: Materials, atlas: FieldAtlas, drawer: Drawer) {
    this.shared = {
      materials,
      atlas,
      plate: new Plate(materials.prop),
      slice: new SliceAnchor(),
      spread: new SpreadShading(),
      drawer,
    };
  }

  /** Comes before `dress`, and changes nothing that is on show. */
  async build(setup: KitchenSetup): Promise<void> {
    const building = presentIn(setup).map(async (name) => {
      const View = await VIEWS[name]();
      if (!this.built.has(name)) this.built.set(name, new View(this.shared));
    });
    await Promise.all(building);
  }

  dress(setup: KitchenSetup): Fixtures[] {
    const { plate } = this.shared;
    this.shown = new Map(presentIn(setup).map((name) => [name, this.built.get(name)!]));
    const views = [...this.shown.values()];
    plate.dress(setup);
    this.shared.slice.reset();
    this.root.clear().add(plate.root, ...views.map(({ root }) => root));
    const serving = { key: `plate ${plate.isPlatter}`, casters: [plate.dish], sunlitX: 0 };
    return [serving, ...views.map((view) => view.dress(setup))];
  }

  update(frame: Frame): Shot {
    this.shared.plate.update(frame);
    this.focus = frame.kitchen.focus;
    const offered = new Map([...this.shown].map(([name, view]) => [name, view.update(frame)]));
    const elsewhere = frame.shot === 'station' ? unwatchedStations(frame.kitchen) : [];
    this.peeks = new Map(
      elsewhere.map((name) => {
        const view = this.shown.get(name)!;
        const hidden = [...this.shown.values()]
          .filter((other) => other !== view)
          .map(({ root }) => root);
        return [name, { shot: peekAt(name, view, offered.get(name)!), hidden }];
      }),
    );
    return frame.shot === 'station' ? offered.get(this.focus)! : this.shared.plate.verdictShot;
  }

  targets(): PickTarget[] {
    return [...this.shown.values()].flatMap((view) => view.targets());
  }

  pointOnSlice(ray: Ray): Point | null {
    return this.shared.slice.gridPointUnder(ray);
  }

  pointInPan(ray: Ray): Point | null {
    return this.shown.get(this.focus)?.pointInPan?.(ray) ?? null;
  }
}
