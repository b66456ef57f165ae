import { actionAt, type Controls, turnDial } from '../game/actions.ts';
import { type Command, foodMove } from '../kitchen/commands.ts';
import { distanceBetween, type Point } from '../math/geometry.ts';
import { WheelCounter } from './wheel.ts';

export interface PointerTarget<Hotspot extends string> {
  controls(): Controls;
  send(command: Command): void;
  pick(point: Point): Hotspot | null;
  locate(hotspot: Hotspot): Point | null;
  /** Where a pointer rests on the scene, or null when none does. */
  hover(point: Point | null): void;
  pointInPan(point: Point): Point | null;
  /** Null when the hand comes out. */
  rummage(point: Point | null): void;
}

const DRAG_PIXELS_PER_LEVEL = 22;
const WHEEL_PIXELS_PER_LEVEL = 100;
/** A press that moves further than this is a drag and not a click. */
const DRAG_PIXELS = 8;

interface DialGrip {
  readonly start: Point;
  readonly level: number;
  /** What a release with no drag does: one level toward the side that was pressed. */
  clickStep: number;
}

/** A press on something that can be dragged as well as clicked. */
interface Hold {
  readonly start: Point;
  click: Command | undefined;
  drag(point: Point): void;
}

/** Mouse, pen and touch on the scene: press a thing to use it, and drag or click the dial. */
export function listenToPointer<Hotspot extends string>(
  canvas: HTMLElement,
  target: PointerTarget<Hotspot>,
): void {
  let grip: DialGrip | null = null;
  let hold: Hold | null = null;
  const wheel = new WheelCounter(WHEEL_PIXELS_PER_LEVEL);
  const pointOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });

  function commandAt(hotspot: Hotspot | null): Command | undefined {
    return actionAt(target.controls(), hotspot)?.command;
  }

  function slide(point: Point): void {
    const to = target.pointInPan(point);
    if (to && target.controls().slides) target.send(foodMove(to));
  }

  function setDial(level: number): void {
    const { dial } = target.controls();
    if (dial && Math.round(level) !== dial.level) target.send(turnDial(dial, level));
  }

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    // What has just been used needs no label, until the hand moves again.
    target.hover(null);
    const point = pointOf(event);
    const hotspot = target.pick(point);
    const { dial } = target.controls();
    if (hotspot && hotspot === dial?.hotspot) {
      const onLeft = point.x < (target.locate(hotspot)?.x ?? 0);
      grip = { start: point, level: dial.level, clickStep: onLeft ? -1 : 1 };
      canvas.setPointerCapture(event.pointerId);
    }
    const { rummaging, slides } = target.controls();
    if (rummaging || hotspot === slides) {
      hold = {
        start: point,
        click: commandAt(hotspot),
        drag: rummaging ? (to) => target.rummage(to) : slide,
      };
      canvas.setPointerCapture(event.pointerId);
      return;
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
    } else if (hold) {
      if (distanceBetween(point, hold.start) <= DRAG_PIXELS && hold.click) return;
      hold.click = undefined;
      hold.drag(point);
    }
    target.hover(event.pointerType !== 'touch' && event.buttons === 0 ? point : null);
  });

  canvas.addEventListener('pointerup', () => {
    if (grip?.clickStep) setDial(grip.level + grip.clickStep);
    if (hold?.click) target.send(hold.click);
  });
  canvas.addEventListener('lostpointercapture', () => {
    grip = null;
    hold = null;
    target.rummage(null);
  });
  canvas.addEventListener('pointerleave', () => target.hover(null));

  canvas.addEventListener(
    'wheel',
    (event) => {
      const { dial } = target.controls();
      if (!dial || target.pick(pointOf(event)) !== dial.hotspot) return;
      event.preventDefault();
      setDial(dial.level + wheel.add(event));
    },
    { passive: false },
  );
}
