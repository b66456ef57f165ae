// Which gesture a press on the scene begins.
import { distanceBetween, GRID_MIDDLE, type Point } from '../engine/math/geometry.ts';
import { loadAt, type Option } from '../game/carrying.ts';
import { actionAt, dimmedIn, turnDial } from '../game/controls.ts';
import type { Dial } from '../recipe/controls.ts';
import type { Aim } from './double-presses.ts';
import { dragging, optionUnder, putDown } from './dragging.ts';
import type { Hand } from './hand.ts';
import { type Gesture, type Kitchen, type Scene, sendIfNew } from './kitchen.ts';
import type { Player } from './player.ts';

const DRAG_PIXELS_PER_LEVEL = 22;
/** A press that moves further than this is a drag and not a click. */
const DRAG_PIXELS = 8;
/** A stroke may begin on the rim of a tool's grid, this far from the middle. */
const RIM_GRIDS = 0.62;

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

function dragOrClick(drag: Gesture, click: () => void, start: Point): Gesture {
  let isClick = true;
  return {
    move(point) {
      isClick &&= distanceBetween(point, start) <= DRAG_PIXELS;
      if (!isClick) drag.move(point);
    },
    end(released) {
      drag.end(released);
      if (released && isClick) click();
    },
  };
}

/** Brings the tool under a point of the canvas. */
export function followPointer(hand: Hand, scene: Scene, point: Point): void {
  const at = hand.tool && scene.pointOn(point);
  if (at) hand.moveTo(at);
}

function working(hand: Hand, scene: Scene, pointer: number, at: Point): Gesture | null {
  if (!hand.press(pointer, at)) return null;
  return {
    move: (point) => hand.holder === pointer && followPointer(hand, scene, point),
    end: () => hand.lift(pointer),
  };
}

/** Only a click puts a load down. A stroke was meant for the tool, and is no answer to a warning. */
function placing(
  player: Player,
  scene: Scene,
  option: Option,
  pointer: number,
  start: Point,
): Gesture | null {
  const { hand, carrier } = player;
  const at = hand.tool && scene.pointOn(start);
  if (!at) {
    putDown(player, scene, option, start);
    return null;
  }
  let work: Gesture | null = null;
  const stroke: Gesture = {
    move(point) {
      carrier.cancel();
      (work ??= working(hand, scene, pointer, at))?.move(point);
    },
    end: (released) => work?.end(released),
  };
  return dragOrClick(
    stroke,
    () => carrier.carrying && putDown(player, scene, option, start),
    start,
  );
}

/** What a press there would do, in as much as tells one thing from another. */
export function aimInScene({ kitchen, carrier }: Player, scene: Scene, point: Point): Aim {
  if (carrier.carrying) return ['strip'];
  const action = actionAt(kitchen.controls(), scene.pick(point));
  return ['scene', action?.id, action?.label];
}

/** Does whatever a press does at once, and gives the rest, if there is more to it. */
export function beginGesture(
  player: Player,
  scene: Scene,
  pointer: number,
  point: Point,
): Gesture | null {
  const { kitchen, hand, carrier } = player;
  // A second finger may work a dial while the first drags.
  if (carrier.carrying && !carrier.carrying.pointer) {
    const option = optionUnder(carrier.carrying.options, scene, point);
    if (option) return placing(player, scene, option, pointer, point);
    carrier.cancel();
    return null;
  }
  const controls = kitchen.controls();
  const { dial, tool, rummaging, loads } = controls;
  const hotspot = scene.pick(point);
  if (dial?.hotspot === hotspot) return turning(kitchen, scene, dial, point);

  const action = actionAt(controls, hotspot);
  const dimmed = actionAt({ actions: dimmedIn(controls) }, hotspot);
  const at = tool && scene.pointOn(point);
  const isOnGrid = Boolean(at && distanceBetween(at, GRID_MIDDLE) <= RIM_GRIDS);
  // Food that a tool works on is not picked up by a press.
  const isWorked = tool?.hotspot === undefined ? isOnGrid : tool.hotspot === hotspot;
  const under = loadAt(loads, hotspot);
  // Nor is the stock, by a tool that goes anywhere: its strokes may begin there.
  const isStrayed = Boolean(at) && tool?.hotspot === undefined && under?.ids.length === 0;
  const load = isWorked || isStrayed || carrier.carrying ? undefined : under;
  if (load && !(load.isShutIn && (action ?? dimmed))) {
    // A click on the stock is for its button, and one on food that has none to press picks it up.
    const meant = action ?? (load.ids.length === 0 ? dimmed : undefined);
    const click = (): unknown => (meant ? player.act(meant) : carrier.lift(load));
    return dragOrClick(dragging(player, scene, load, point), click, point);
  }
  if (rummaging) {
    const stir: Gesture = { move: (to) => scene.rummage(to), end: () => scene.rummage(null) };
    return dragOrClick(stir, () => action && player.act(action), point);
  }
  const isTakenUp = isWorked || isOnGrid || tool?.hotspot === undefined;
  if (!action && at && isTakenUp) return working(hand, scene, pointer, at);
  // On the press and not the release: when to pop is the whole game.
  const pressed = action ?? dimmed;
  if (pressed) player.act(pressed);
  return null;
}
