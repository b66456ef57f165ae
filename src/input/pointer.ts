import { ifGiven } from '../browser/optional.ts';
import type { Point } from '../engine/math/geometry.ts';
import { beginGesture, followPointer, setDial } from './gestures.ts';
import type { Gesture, Scene } from './kitchen.ts';
import type { Player } from './player.ts';
import { WheelCounter } from './wheel.ts';

const WHEEL_PIXELS_PER_LEVEL = 100;
const WHEEL_PIXELS_PER_ANGLE_STEP = 20;
const ANGLE_STEP = 0.01;

function pointOf({ offsetX, offsetY }: MouseEvent): Point {
  return { x: offsetX, y: offsetY };
}

/** Mouse, pen and each finger on the scene. `hover` hears where a pointer rests, or that none does. */
export function listenToPointer(
  canvas: HTMLElement,
  player: Player,
  scene: Scene,
  hover: (point: Point | null) => void,
): void {
  const gestures = new Map<number, Gesture>();

  function end(pointer: number, released: boolean): void {
    gestures.get(pointer)?.end(released);
    gestures.delete(pointer);
    scene.holdStill(gestures.size > 0);
  }

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    // What has just been used needs no label, until the hand moves again.
    hover(null);
    end(event.pointerId, false);
    const gesture = beginGesture(player, scene, event.pointerId, pointOf(event));
    if (!gesture) return;
    gestures.set(event.pointerId, gesture);
    scene.holdStill(true);
    ifGiven(() => canvas.setPointerCapture(event.pointerId));
  });
  canvas.addEventListener('pointermove', (event) => {
    const point = pointOf(event);
    const resting = event.buttons === 0 && event.pointerType !== 'touch';
    // A frame may never hear of a release outside it. The pointer just comes back with no button down.
    if (resting) end(event.pointerId, false);
    gestures.get(event.pointerId)?.move(point);
    if (resting && player.hand.holder !== 'pad') followPointer(player.hand, scene, point);
    hover(resting ? point : null);
  });
  canvas.addEventListener('pointerup', ({ pointerId }) => end(pointerId, true));
  for (const loss of ['pointercancel', 'lostpointercapture'] as const) {
    canvas.addEventListener(loss, ({ pointerId }) => end(pointerId, false));
  }
  canvas.addEventListener('pointerleave', () => hover(null));
  // A finger held still is a torch held still, and not a call for the browser's menu.
  canvas.addEventListener('contextmenu', (event) => gestures.size > 0 && event.preventDefault());
  // Chrome takes a quick stroke for a fling, even with nothing to scroll, and spends the next tap on stopping it.
  canvas.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
  window.addEventListener('blur', () => gestures.forEach((_, pointer) => end(pointer, false)));
}

/** The wheel tilts a tool, or turns a dial that it is over. */
export function listenToWheel(canvas: HTMLElement, { kitchen }: Player, scene: Scene): void {
  const levels = new WheelCounter(WHEEL_PIXELS_PER_LEVEL);
  const angleSteps = new WheelCounter(WHEEL_PIXELS_PER_ANGLE_STEP);

  function roll(event: WheelEvent): void {
    const { tool, dial } = kitchen.controls();
    if (event.ctrlKey) return;
    if (tool?.tilt) {
      const steps = angleSteps.add(event);
      if (steps !== 0) kitchen.send(tool.tilt.to(tool.tilt.angle + steps * ANGLE_STEP));
    } else if (dial?.hotspot === scene.pick(pointOf(event))) {
      setDial(kitchen, dial.level + levels.add(event));
    } else {
      return;
    }
    event.preventDefault();
  }
  canvas.addEventListener('wheel', roll, { passive: false });
}
