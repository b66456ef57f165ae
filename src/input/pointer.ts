import { type Controls, turnDial } from '../game/actions.ts';
import type { Command } from '../kitchen/commands.ts';
import type { Point } from '../math/geometry.ts';

export interface PointerTarget<Hotspot extends string> {
  controls(): Controls;
  send(command: Command): void;
  pick(point: Point): Hotspot | null;
  locate(hotspot: Hotspot): Point | null;
  hover(hotspot: Hotspot | null): void;
}

const DRAG_PIXELS_PER_LEVEL = 22;
const WHEEL_PIXELS_PER_LEVEL = 100;
const WHEEL_LINE_PIXELS = 100 / 3;

interface DialGrip {
  readonly start: Point;
  readonly level: number;
  /** What a release with no drag does: one level toward the side that was pressed. */
  clickStep: number;
}

/** Mouse, pen and touch on the scene: press a thing to use it, and drag or click the dial. */
export function listenToPointer<Hotspot extends string>(
  canvas: HTMLElement,
  target: PointerTarget<Hotspot>,
): void {
  let grip: DialGrip | null = null;
  let wheelPixels = 0;
  const pointOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });

  function commandAt(hotspot: Hotspot | null): Command | undefined {
    return target.controls().actions.find(({ hotspots }) => hotspot && hotspots.includes(hotspot))
      ?.command;
  }

  function setDial(level: number): void {
    const { dial } = target.controls();
    if (dial && Math.round(level) !== dial.level) target.send(turnDial(dial, level));
  }

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    const point = pointOf(event);
    const hotspot = target.pick(point);
    const { dial } = target.controls();
    if (hotspot && hotspot === dial?.hotspot) {
      const onLeft = point.x < (target.locate(hotspot)?.x ?? 0);
      grip = { start: point, level: dial.level, clickStep: onLeft ? -1 : 1 };
      canvas.setPointerCapture(event.pointerId);
    }
    // On the press and not the release: when to pop is the whole game.
    const command = commandAt(hotspot);
    if (command) target.send(command);
  });

  canvas.addEventListener('pointermove', (event) => {
    const point = pointOf(event);
    if (grip) {
      const levels = (point.x - grip.start.x + grip.start.y - point.y) / DRAG_PIXELS_PER_LEVEL;
      if (Math.abs(levels) >= 0.5) grip.clickStep = 0;
      setDial(grip.level + levels);
    } else if (event.pointerType !== 'touch') {
      const hotspot = target.pick(point);
      const usable = hotspot === target.controls().dial?.hotspot || commandAt(hotspot);
      target.hover(usable ? hotspot : null);
    }
  });

  canvas.addEventListener('pointerup', () => {
    if (grip?.clickStep) setDial(grip.level + grip.clickStep);
  });
  canvas.addEventListener('lostpointercapture', () => (grip = null));
  canvas.addEventListener('pointerleave', () => target.hover(null));

  canvas.addEventListener(
    'wheel',
    (event) => {
      const { dial } = target.controls();
      if (!dial || target.pick(pointOf(event)) !== dial.hotspot) return;
      event.preventDefault();
      wheelPixels -=
        event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS);
      const levels = Math.trunc(wheelPixels / WHEEL_PIXELS_PER_LEVEL);
      wheelPixels -= levels * WHEEL_PIXELS_PER_LEVEL;
      setDial(dial.level + levels);
    },
    { passive: false },
  );
}
