// What a press on the scene goes on to do as it moves and ends.
import { actionAt, type Dial, type Slide, slideMove, turnDial } from '../game/controls.ts';
import type { Command } from '../sim/commands.ts';
import { distanceBetween, type Point } from '../engine/math/geometry.ts';
import { isOverVessel } from './grid.ts';
import type { Hand } from './hand.ts';
import { type Kitchen, type Scene, sendIfNew } from './kitchen.ts';
import type { Player } from './player.ts';

export interface Gesture {
  move(point: Point): void;
  /** `released` is false when the pointer was lost instead, which is not a click. */
  end(released: boolean): void;
}

const DRAG_PIXELS_PER_LEVEL = 22;
/** A press that moves further than this is a drag and not a click. */
const DRAG_PIXELS = 8;
/** Dragged food is recorded this often, in grid widths, and once more where it is let go. */
const SLIDE_STRIDE = 0.025;

export function setDial(kitchen: Kitchen, level: number): void {
  const { dial } = kitchen.controls();
  if (dial) sendIfNew(kitchen, turnDial(dial, level), turnDial(dial, dial.level));
}

function turning(kitchen: Kitchen, scene: Scene, dial: Dial, start: Point): Gesture {
  // A click goes one level toward the side that was pressed.
  let clickStep = start.x < (scene.locate(dial.hotspot)?.x ?? 0) ? -1 : 1;
  return {
    move(point) {
      const levels = (point.x - start.x + start.y - point.y) / DRAG_PIXELS_PER_LEVEL;
      if (Math.abs(levels) >= 0.5) clickStep = 0;
      setDial(kitchen, dial.level + levels);
    },
    end(released) {
      if (released && clickStep !== 0) setDial(kitchen, dial.level + clickStep);
    },
  };
}

function sliding(kitchen: Kitchen, scene: Scene, slide: Slide, start: Point): Gesture {
  // Food keeps the place where it was taken hold of under the pointer, and does not jump.
  const grip = scene.pointInPan(start);
  const offset =
    slide.at && grip ? { x: slide.at.x - grip.x, y: slide.at.y - grip.y } : { x: 0, y: 0 };
  let sent = slide.at;
  let wanted = slide.at;

  function send(to: Point): void {
    const current = kitchen.controls().slides?.find(({ hotspot }) => hotspot === slide.hotspot);
    if (current) sendIfNew(kitchen, slideMove(current, to), sent && slideMove(current, sent));
    sent = to;
  }

  return {
    move(point) {
      const under = scene.pointInPan(point);
      // From the board, it goes on only when the pointer has got there.
      if (!under || (!sent && !isOverVessel(under))) return;
      wanted = { x: under.x + offset.x, y: under.y + offset.y };
      if (!sent || distanceBetween(wanted, sent) >= SLIDE_STRIDE) send(wanted);
    },
    end() {
      if (wanted) send(wanted);
    },
  };
}

function dragOrClick(
  kitchen: Kitchen,
  drag: Gesture,
  click: Command | undefined,
  start: Point,
): Gesture {
  let pending = click;
  return {
    move(point) {
      if (pending && distanceBetween(point, start) <= DRAG_PIXELS) return;
      pending = undefined;
      drag.move(point);
    },
    end(released) {
      drag.end(released);
      if (released && pending) kitchen.send(pending);
    },
  };
}

/** Brings the tool under a point of the canvas. */
export function followPointer(hand: Hand, scene: Scene, point: Point): void {
  const { tool } = hand;
  const at = tool && scene[tool.plane](point);
  if (at) hand.moveTo(at);
}

function working(hand: Hand, scene: Scene, pointer: number, start: Point): Gesture | null {
  const { tool } = hand;
  const at = tool && scene[tool.plane](start);
  if (!at || !tool.isTakenUpAt(scene.pick(start), at) || !hand.press(pointer, at)) return null;
  return {
    move: (point) => hand.holder === pointer && followPointer(hand, scene, point),
    end: () => hand.lift(pointer),
  };
}

/** Does whatever a press does at once, and gives the rest, if there is more to it. */
export function beginGesture(
  { kitchen, hand }: Player,
  scene: Scene,
  pointer: number,
  point: Point,
): Gesture | null {
  const controls = kitchen.controls();
  const hotspot = scene.pick(point);
  const click = actionAt(controls, hotspot)?.command;
  const slide = controls.slides?.find((each) => each.hotspot === hotspot);
  if (controls.dial?.hotspot === hotspot) return turning(kitchen, scene, controls.dial, point);
  if (slide) return dragOrClick(kitchen, sliding(kitchen, scene, slide, point), click, point);
  if (controls.rummaging) {
    const rummaging: Gesture = { move: (to) => scene.rummage(to), end: () => scene.rummage(null) };
    return dragOrClick(kitchen, rummaging, click, point);
  }
  if (!click) return working(hand, scene, pointer, point);
  // On the press and not the release: when to pop is the whole game.
  kitchen.send(click);
  return null;
}
