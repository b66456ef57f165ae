import type { Renderer } from 'three/webgpu';

import type { Display } from '../engine/fields/backend.ts';
import type { KitchenEvent } from '../sim/events.ts';
import type { KitchenSetup, KitchenState, Scene } from '../sim/state.ts';
import type { Point } from '../engine/math/geometry.ts';
import type { Rectangle } from '../engine/math/rectangle.ts';
import type { Thing } from '../game/things.ts';

export interface StageOptions {
  readonly canvas: HTMLCanvasElement;
  /** The device that the picture is drawn on, or null to draw with WebGL2. */
  readonly device: GPUDevice | null;
  readonly display: Display;
  /** `light` drops what a software rasteriser cannot afford. */
  readonly quality: 'full' | 'light';
  /** For stages that take turns on one canvas. Without it, the stage makes its own. */
  readonly renderer?: Renderer;
}

/** CSS pixels along each edge of the canvas that the interface covers. */
export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

/** A part of the canvas, in CSS pixels from its top left. */
export type Pane = Rectangle;

/** Something that has been picked up and not yet put down. The rules know nothing of it. */
export interface Drag {
  /** An `itemHotspot` or a `stockHotspot`. */
  readonly hotspot: string;
  /** On the canvas, where it follows, lifted. Under keys there is none, and it is only lifted. */
  readonly pointer: Point | null;
  /** The ids of the slots that would take it, which are lit. */
  readonly slots: readonly string[];
  /** The one of them that it would go to now, which is lit more. */
  readonly over: string | null;
}

export interface Frame {
  readonly kitchen: KitchenState;
  /** The kitchen's tick plus the share of the next that has passed. */
  readonly tick: number;
  /** Time since the last frame. It can be many seconds under a manual clock. */
  readonly seconds: number;
  /** What happened since the last frame. */
  readonly events: readonly KitchenEvent[];
  readonly shot: 'station' | 'verdict';
  /** The hotspot under the pointer: the name of a thing in the scene that can be pointed at. */
  readonly hovered: string | null;
  /** The subject is framed in what these leave free. */
  readonly insets: Insets;
  /** The hotspots that can be worked just now. The station's own are framed with its subject. */
  readonly inUse?: readonly string[];
  /** Where the other stations that are cooking are shown small, in their order. */
  readonly panes?: readonly Pane[];
  readonly reducedMotion: boolean;
  /** Where the pointer last was on the plane of the tool in hand. The rules are a tick behind it. */
  readonly aim?: Point | null;
  readonly drag?: Drag | null;
}

export interface Stage {
  readonly quality: StageOptions['quality'];
  /** What its renderer knows it by. */
  readonly scene: object;
  /** Dresses the scene for a cook, and resolves once it can be drawn without a stall. */
  prepare(setup: KitchenSetup): Promise<void>;
  /** Whether there is food in an open kitchen that has no model yet. No frame is drawn while there is. */
  lacksModels(kitchen: KitchenState): boolean;
  /** Builds those models, and resolves once they can be drawn without a stall. */
  buildModels(scene: Scene): Promise<void>;
  resize(cssWidth: number, cssHeight: number, pixelRatio: number): void;
  /** Draws a square of so many pixels in full detail, whatever the screen's size, until it is given null. */
  fixSquare(pixels: number | null): void;
  /** Before each frame of a real clock, with how long the last took. Slow ones cost detail. */
  keepPace(frameSeconds: number): void;
  draw(frame: Frame): void;
  /**
   * The hotspot under a point of the canvas, in CSS pixels. Besides the stations' own there are
   * `bell`, and one for each item, each food in stock and each slot (see recipe/controls.ts).
   */
  pick(point: Point): string | null;
  /** The id of the slot under a point, of these only. The top of an item is a slot too. */
  pickSlot(point: Point, slots: readonly string[]): string | null;
  /** Where a hotspot is on the canvas in CSS pixels, or null when it is not in the picture. */
  locate(hotspot: string): Point | null;
  /** The food and all else that can be pointed at, as last drawn. */
  things(): Thing[];
  /** The grid coordinates under a point, on the unbounded plane of a slot's floor. */
  pointOnFloor(slot: string, point: Point): Point | null;
  /** The same on the plane that the tool of the station being looked at works on, if it has one. */
  pointOn(point: Point): Point | null;
  /** Stirs whatever is loose under a point of the canvas. Null takes the hand out. */
  rummage(point: Point | null): void;
  /** The camera waits while a pointer is held down, so that nothing moves under it. */
  holdStill(isHeld: boolean): void;
  /** How loudly loose things are clattering. */
  clatter(): number;
  /** Whether the scene has something moving by a life of its own, as cutlery in a drawer does. */
  isStirring(): boolean;
  /** Starts to download what a later `prepare` with this setup will need. */
  preloadFor(setup: KitchenSetup): void;
}
