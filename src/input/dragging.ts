// A drag on food. It slides over its own floor, and is lifted once it leaves that.
import { distanceBetween, GRID_MIDDLE, type Point } from '../engine/math/geometry.ts';
import { type Load, type Option, type Slide, slideTo } from '../game/carrying.ts';
import { isTop } from '../sim/items/slot.ts';
import { type Gesture, type Scene, sendIfNew } from './kitchen.ts';
import type { Player } from './player.ts';

/** Dragged food is recorded this often, in grid widths, and once more where it is let go. */
const SLIDE_STRIDE = 0.025;
/** A hand may overshoot a floor's rim, to this far from its middle, and still be sliding. */
const LIFTS_FROM_GRIDS = 0.66;

/** The slot under a point: one that would take the load, or else one that will say why not. */
export function optionUnder(
  options: readonly Option[],
  scene: Scene,
  point: Point,
): Option | undefined {
  const among = (some: readonly Option[]): Option | undefined => {
    const picked = scene.pickSlot(
      point,
      some.flatMap(({ slot }) => slot ?? []),
    );
    return some.find(({ slot }) => slot === picked);
  };
  return among(options.filter(({ refusal }) => !refusal)) ?? among(options);
}

/** Puts the load in the slot that was pointed at, and at that place on its floor. */
export function putDown(
  { kitchen, carrier }: Player,
  scene: Scene,
  option: Option,
  point: Point,
): void {
  const [item] = carrier.carrying?.load?.ids ?? [];
  const { slot, refusal } = option;
  const at = slot && !refusal && !isTop(slot) && scene.pointOnFloor(slot, point);
  if (carrier.choose(option) && item && at) kitchen.send(slideTo(item, at));
}

function carrying(player: Player, scene: Scene, load: Load, start: Point): Gesture {
  const { kitchen, carrier } = player;
  // Back on its own floor, it is only slid.
  const home: Option[] = load.slide ? [{ label: '', slot: load.slide.slot }] : [];
  let last = start;
  carrier.lift(load, start);
  const pointedAt = (): Option | undefined => {
    const options = carrier.carrying?.options ?? [];
    return options[kitchen.optionAt(last) ?? -1] ?? optionUnder([...options, ...home], scene, last);
  };
  return {
    move(point) {
      last = point;
      const cursor = carrier.carrying?.options.indexOf(pointedAt()!) ?? -1;
      carrier.point(cursor < 0 ? null : cursor, point);
    },
    end(released) {
      const option = released && carrier.carrying && pointedAt();
      if (!option) carrier.cancel();
      else if (kitchen.optionAt(last) === null) putDown(player, scene, option, last);
      else carrier.choose(option);
    },
  };
}

function sliding(
  { kitchen }: Player,
  scene: Scene,
  { item, slot, at }: Slide,
  start: Point,
): Gesture {
  // Food keeps the place where it was taken hold of under the pointer, and does not jump.
  const grip = scene.pointOnFloor(slot, start) ?? at;
  let [sent, wanted] = [at, at];

  function send(): void {
    sendIfNew(kitchen, slideTo(item, wanted), slideTo(item, sent));
    sent = wanted;
  }

  return {
    move(point) {
      const under = scene.pointOnFloor(slot, point) ?? grip;
      wanted = { x: under.x + at.x - grip.x, y: under.y + at.y - grip.y };
      if (distanceBetween(wanted, sent) >= SLIDE_STRIDE) send();
    },
    end: send,
  };
}

export function dragging(player: Player, scene: Scene, load: Load, start: Point): Gesture {
  const { slide } = load;
  const slid = slide && sliding(player, scene, slide, start);
  let lifted: Gesture | undefined;
  return {
    move(point) {
      const under = slide && scene.pointOnFloor(slide.slot, point);
      const isOverFloor = under && distanceBetween(under, GRID_MIDDLE) <= LIFTS_FROM_GRIDS;
      if (!isOverFloor) lifted ??= carrying(player, scene, load, point);
      (lifted ?? slid)?.move(point);
    },
    end: (released) => (lifted ?? slid)?.end(released),
  };
}
