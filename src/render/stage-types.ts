import type { Display } from '../engine/fields/backend.ts';
import type { KitchenEvent } from '../sim/events.ts';
import type { KitchenSetup, KitchenState } from '../sim/state.ts';
import type { Point } from '../engine/math/geometry.ts';

/** A thing in the scene that can be pointed at. */
export type Hotspot =
  | `bread:${string}`
  | 'dial'
  | 'lever'
  | 'slice'
  | 'toaster'
  | 'bell'
  | 'ovenDial'
  | 'door'
  | 'tray'
  | 'oven'
  | 'jar'
  | 'knife'
  | 'drawer'
  | `cutlery:${string}`
  | 'hobDial'
  | 'handle'
  | 'pan'
  | 'food'
  | 'butter'
  | 'salt'
  | 'lid'
  | 'glass'
  | 'spoon'
  | `vessel:${string}`
  | `piece:${number}`
  | 'bed'
  | 'chimney'
  | 'fan'
  | 'grillLid'
  | 'grillDial'
  | 'grillPlate'
  | 'towel'
  | 'spray'
  | 'torch'
  | 'sugar'
  | 'windbreak'
  | 'bottle'
  | 'drill'
  | 'gull'
  | 'neighbour';

export interface StageOptions {
  readonly canvas: HTMLCanvasElement;
  /** The device that the picture is drawn on, or null to draw with WebGL2. */
  readonly device: GPUDevice | null;
  readonly display: Display;
  /** `light` drops what a software rasteriser cannot afford. */
  readonly quality: 'full' | 'light';
}

/** CSS pixels along each edge of the canvas that the interface covers. */
export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

/** A part of the canvas, in CSS pixels from its top left. */
export interface Pane extends Point {
  readonly width: number;
  readonly height: number;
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
  readonly hovered: Hotspot | null;
  /** The subject is framed in what these leave free. */
  readonly insets: Insets;
  /** Where the other stations that are cooking are shown small, in their order. */
  readonly panes?: readonly Pane[];
  readonly reducedMotion: boolean;
  /** Where the pointer last was, in the slice's grid coordinates. The rules are a tick behind it. */
  readonly knifeAim?: Point | null;
}

export interface Stage {
  /** Dresses the scene for a cook, and resolves once it can be drawn without a stall. */
  prepare(setup: KitchenSetup): Promise<void>;
  resize(cssWidth: number, cssHeight: number, pixelRatio: number): void;
  /** Before each frame of a real clock, with how long the last took. Slow ones cost detail. */
  keepPace(frameSeconds: number): void;
  draw(frame: Frame): void;
  /** What lies under a point of the canvas, in CSS pixels. */
  pick(point: Point): Hotspot | null;
  /** Where a hotspot is on the canvas in CSS pixels, or null when it is not in the scene. */
  locate(hotspot: Hotspot): Point | null;
  /**
   * The grid coordinates under a point of the canvas, on the unbounded plane of the slice's upper
   * face. Null when no slice is on the plate.
   */
  pointOnSlice(point: Point): Point | null;
  /**
   * The vessel's grid coordinates under a point of the canvas, on the unbounded plane that the food
   * lies in: the pan's, the grate's or the sugar's, whichever is being looked at. Otherwise null.
   */
  pointInPan(point: Point): Point | null;
  /** Stirs the open drawer under a point of the canvas. Null takes the hand out. */
  rummage(point: Point | null): void;
  /** How loudly the cutlery in the drawer is clattering. */
  clatter(): number;
  /** Whether the scene has something moving by a life of its own, as the cutlery in the drawer does. */
  isStirring(): boolean;
  /** Starts to download what a later `prepare` with this setup will need. */
  preloadFor(setup: KitchenSetup): void;
}
