// What the picture asks of a station. Its `present/view/station.ts` exports a class as VIEW.
//
// A view draws its appliance and its tools. Items, the stock, their shadows, wisps and pick targets,
// the plate, the bell and the smoke alarm are all drawn for it.
//
// A view works in its own axes, which are the room's when it has the kitchen to itself. Among others
// its root is moved, so it must not use world matrices. All that it says and is told is in its own.
import type { Mesh, Object3D, Quaternion, Ray, Vector3 } from 'three/webgpu';

import type { Point } from '../engine/math/geometry.ts';
import type { Cues } from '../sim/cues.ts';
import type { Item } from '../sim/items/item.ts';
import type { KitchenSetup, Scene } from '../sim/state.ts';
import type { Shot } from './camera/framing.ts';
import type { Crockery } from './crockery/crockery.ts';
import type { FieldAtlas } from './fields/field-atlas.ts';
import type { Surroundings } from './food/food-model.ts';
import type { PickTarget } from './picking.ts';
import type { Pose } from './pose.ts';
import type { Materials } from './shading/materials.ts';
import type { Frame } from './stage-types.ts';

/** What every picture of a station or a food is built with. */
export interface Shared {
  readonly materials: Materials;
  readonly atlas: FieldAtlas;
}

/** Where a slot is in this frame. Lengths are in slice widths. */
export interface SlotView {
  /** The middle of its floor. An item's underside lies on that. */
  readonly position: Vector3;
  /** A tray turns, a pan tips, and a toaster's floor is upright: a quarter turn about x. */
  readonly turn?: Quaternion;
  /**
   * Of its floor's grid, as drawn, along x and z. Items are drawn to scale with it, each at its `at`.
   * Where the rules give the slot no floor, they are set out side by side within this.
   */
  readonly width: number;
  readonly depth?: number;
  /** It is one of several plates, or lies on one. All that it holds is drawn at this share of its size. */
  readonly scale?: number;
  /** Where such a plate is drawn, as it may still be on its way here. The camera does not follow that. */
  readonly borne?: Pick<SlotView, 'position' | 'turn' | 'scale'>;
  /** Where the rules give it no floor, no item's grid is drawn wider than this. */
  readonly widest?: number;
  /** Or each has a place of its own there, so far along x. */
  xOf?(item: Item): number;
  /** How far above the floor an item's underside is, as it floats or rests on a sloping wall. */
  lift?(spot: Vector3, size: Vector3): number;
  /** How far above the floor an item must be carried to clear its rim. */
  readonly rim?: number;
  /** What lying here does to an item's look. */
  surroundings?(item: Item): Surroundings;
  /** Whether colour is judged by eye here, so that a hover light would mislead. */
  readonly judged?: boolean;
  /** Its items' wisps rise from among them, or `from` a vent. Those of its own `cues` join them. */
  readonly wisps?: {
    readonly from?: Vector3;
    readonly cues?: Cues;
    /** Each is a factor. Smoke is paled where it is seen against the dark. */
    readonly breadth?: number;
    readonly height?: number;
    readonly paleness?: number;
  };
}

/** A slot whose items are shown on the plate. */
export type OnPlate = Pick<SlotView, 'surroundings' | 'judged'> & { readonly onPlate: true };

/** By id. Under a `stockHotspot` is where a pile of that food lies, for items to be taken from. */
export type SlotViews = Readonly<Record<string, SlotView | OnPlate>>;

/** An item on its way between two slots. Poses are of its middle. */
export interface Journey {
  readonly item: Item;
  /** The slot that it left. It is going to `item.slot`. */
  readonly left: string;
  readonly from: Pose;
  readonly to: Pose;
  /** Of the time that it takes, 0..1. */
  readonly share: number;
}

/** An item as it is drawn in this frame. The pose is of its middle, without its flip and turn. */
export interface DrawnItem extends Pose {
  /** Of its grid. */
  readonly width: number;
  /** Of the food itself, along its own x, y and z. */
  readonly size: Vector3;
  /** To hang things on. It is one unit to the grid's width, about the item's middle, front toward +y. */
  readonly riders: Object3D;
  /** A point of its grid on its upper face, where it comes to rest: no bounce or flip disturbs it. */
  pointAt(at: Point): Vector3;
  /** The reverse, on that face's unbounded plane. */
  pointOn(ray: Ray): Point | null;
}

/** It is also a `Scene`, so `itemsIn(slot, frame)` and the like work on it. */
export interface StationFrame<State = unknown, Setup = unknown> extends Frame, Scene {
  readonly state: State;
  /** The station's own. `setup` is the kitchen's. */
  readonly own: Setup;
  /** The kitchen's clock stops for the verdict. This goes on, so that what was moving can finish. */
  readonly shownTick: number;
  /** The same in seconds, for flames and ripples. It stays 0 under reduced motion. */
  readonly clock: number;
  /** The place of the plate in front of the cook, in the room's axes. */
  readonly plate: SlotView;
  /** What a shot must hold to show the whole plate, and the bell. */
  readonly plateRim: readonly Vector3[];
  readonly bell: readonly Vector3[];
  /** The line of sight through whatever a pointer is dragging. */
  readonly dragRay: Ray | null;
  /** For `update` and later. During `slots` it is a frame behind. */
  drawn(item: Item): DrawnItem | undefined;
}

/** From left to right. */
export type Span = readonly [left: number, right: number];

/** What stands still at a station for the whole day. */
export interface Fixtures {
  /** Equal keys cast equal shadows, which spares a retry the bake. */
  readonly key: string;
  readonly casters: readonly Mesh[];
  /** Where along the worktop a window's light should fall. */
  readonly sunlitX: number;
  /** How much of the worktop its things take, behind z = 1 and before it. They clear the plate. */
  readonly extent: { readonly back: Span; readonly front: Span };
  /** It keeps to the wall behind the others, in place of the ornaments. It is not moved, and moves none. */
  readonly isBehind?: boolean;
  /** Where the middle of the bell would be, and the smoke alarm on the wall, if the choice were its. */
  readonly bell?: Vector3;
  readonly alarm?: Point;
  /** It stands on legs beside the table, and hangs so far below it. Indoors it is raised by that. */
  readonly sunk?: number;
  /** Where the table begins, to the right of one that is sunk. */
  readonly tableFrom?: number;
  /** Where its flame is, and where a hose would join it. */
  readonly hearth?: { readonly fire: Vector3; readonly inlet: Vector3 };
}

/** It is built on the first day that needs it, and kept. */
export interface StationView<State = unknown, Setup = unknown> {
  readonly root: Object3D;
  /** Whether it puts a blade to food, for which foods have a costlier look. */
  readonly worksFood?: boolean;
  /** The shape of its own plates, if it draws them in place of the usual one. */
  readonly crockery?: Crockery;
  /** Downloads whatever else `dress` will need. It may be called days ahead, and shows nothing. */
  load?(own: Setup): Promise<void>;
  dress(own: Setup, setup: KitchenSetup): Fixtures;
  /** Poses the parts that hold food. The items are posed next. */
  slots?(frame: StationFrame<State, Setup>): SlotViews;
  /** Its own way to carry an item into or out of one of its slots. Null leaves it the usual arc. */
  path?(journey: Journey): Pose | null;
  /** Poses the rest, and says what the camera shows if the focus is here. */
  update(frame: StationFrame<State, Setup>): Shot;
  /** Its `glimpses` for another station's shot. Both are in the room's axes. */
  glimpseIn?(shot: Shot): readonly Vector3[];
  /** What can be pointed at, as of the last update. A slot that it gives no target is given one. */
  targets(): readonly PickTarget[];
  /** The grid coordinates under a line of sight, on the plane that its tool works on. */
  pointOn?(ray: Ray): Point | null;
  /** For one with loose things in it: see `Stage`. */
  rummage?(ray: Ray | null): void;
  readonly clatter?: number;
  readonly isStirring?: boolean;
}

export type StationViewClass = new (shared: Shared) => StationView;
