// The knife in the hand: by pointer and wheel, or by keys alone.
import type { Blade, Controls } from '../game/actions.ts';
import { type Command, knifeAngle, knifeMove } from '../kitchen/commands.ts';
import { ANGLE_STEPS } from '../kitchen/knife/state.ts';
import { distanceBetween, type Point } from '../math/geometry.ts';
import { clamp } from '../math/scalar.ts';
import { isForFocusedElement } from './keyboard.ts';
import { WheelCounter } from './wheel.ts';

export interface BladeTarget {
  controls(): Controls;
  send(command: Command): void;
  /** Whether a press here is for something other than the toast. */
  isUsable(point: Point): boolean;
  pointOnSlice(point: Point): Point | null;
  /** Where to draw the blade ahead of the next tick, or null to leave it to the rules. */
  aim(at: Point | null): void;
}

const WHEEL_PIXELS_PER_STEP = 20;
/** A lifted blade is recorded only this often, in grid widths, to keep replays short. */
const HOVER_GRIDS = 0.05;
const KEY_GRIDS = 0.045;
const KEY_ANGLE = 0.04;
const KEY_MOVES: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};
const KEY_TILTS: Readonly<Record<string, number>> = { q: -KEY_ANGLE, e: KEY_ANGLE };

function nudged({ at, mirrored }: Blade, way: Point): Point {
  const along = (axis: keyof Point): number =>
    clamp(at[axis] + way[axis] * (mirrored[axis] ? -KEY_GRIDS : KEY_GRIDS), 0, 1);
  return { x: along('x'), y: along('y') };
}

export function listenToBlade(canvas: HTMLElement, target: BladeTarget): void {
  const wheel = new WheelCounter(WHEEL_PIXELS_PER_STEP);
  /** The pointer, or the keys, that hold the blade down. */
  let holder: number | 'keys' | null = null;

  function press(by: number | 'keys'): void {
    holder = by;
    target.send({ type: 'knife.press', down: true });
  }

  function lift(): void {
    if (holder !== null) target.send({ type: 'knife.press', down: false });
    holder = null;
  }

  function follow(event: PointerEvent, pressing: boolean): boolean {
    const { blade } = target.controls();
    const at = blade ? target.pointOnSlice({ x: event.offsetX, y: event.offsetY }) : null;
    target.aim(at);
    if (at && (pressing || distanceBetween(at, blade!.at) > HOVER_GRIDS))
      target.send(knifeMove(at));
    return at !== null;
  }

  canvas.addEventListener('pointerdown', (event) => {
    if (
      event.button !== 0 ||
      holder !== null ||
      target.isUsable({ x: event.offsetX, y: event.offsetY })
    )
      return;
    if (!follow(event, true)) return;
    canvas.setPointerCapture(event.pointerId);
    press(event.pointerId);
  });
  canvas.addEventListener('pointermove', (event) => {
    if (holder === null || holder === event.pointerId) follow(event, holder !== null);
  });
  for (const loss of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    canvas.addEventListener(loss, (event) => holder === event.pointerId && lift());
  }
  window.addEventListener('blur', lift);

  canvas.addEventListener(
    'wheel',
    (event) => {
      const { blade } = target.controls();
      if (!blade || event.ctrlKey) return;
      event.preventDefault();
      const steps = wheel.add(event);
      if (steps !== 0) target.send(knifeAngle(blade.angle + steps / ANGLE_STEPS));
    },
    { passive: false },
  );

  window.addEventListener('keydown', (event) => {
    const { blade } = target.controls();
    if (!blade || isForFocusedElement(event)) return;
    const way = KEY_MOVES[event.key];
    const tilt = KEY_TILTS[event.key.toLowerCase()];
    if (way) {
      target.aim(null);
      target.send(knifeMove(nudged(blade, way)));
    } else if (tilt) {
      target.send(knifeAngle(blade.angle + tilt));
    } else if (event.key !== ' ') {
      return;
    } else if (holder === null) {
      press('keys');
    }
    event.preventDefault();
  });
  window.addEventListener('keyup', (event) => event.key === ' ' && holder === 'keys' && lift());
}
