// knife → stroke → cut → pieces, and juice on the wood.
import type { Point } from '../../../engine/math/geometry.ts';
import { toStep } from '../../../engine/math/scalar.ts';
import { refuse } from '../../../sim/events.ts';
import { carry, isUntouched, NOT_TODAY, whyNotHandle } from '../../../sim/items/handling.ts';
import { hasBecome, type Item, itemCalled } from '../../../sim/items/item.ts';
import { isTop, itemsIn, PLATE, restingSlot } from '../../../sim/items/slot.ts';
import { isInHand } from '../../../sim/service/rail.ts';
import type { Scene, Slot, StationRules, TickContext } from '../../../sim/state.ts';
import { freeSurface } from '../../../sim/surfaces.ts';
import { BLOCK, type BoardCommand, KNIFE_STEPS } from '../commands.ts';
import { slicePush, squashAt } from './force.ts';
import { marksLeft } from './marks.ts';
import { crossedBy } from './parting.ts';
import { newSpill, stepSpill, wipe } from './spill.ts';
import { type BoardPercept, type BoardSetup, type BoardState, toGrid, toReach } from './state.ts';
import { moveKnife } from './stroke.ts';
import { takesTheKnife, workIn } from './work.ts';

/** About a millimetre, as a share of the knife's reach. */
const EYE_STEP = 0.006;

/** Beside the food, where it hides none of it. */
const AT_REST: Point = { x: 0.95, y: 0.55 };

function create({ tasks }: BoardSetup, context: TickContext): BoardState {
  const first = itemCalled(tasks[0]?.portion.ids[0] ?? '', context);
  if (first?.slot === PLATE) first.slot = BLOCK;
  return {
    at: AT_REST,
    stroke: null,
    heel: null,
    spill: newSpill(context),
    show: { cut: null },
  };
}

function putHeelAway(board: BoardState, context: TickContext): void {
  if (board.heel) freeSurface(board.heel.surface, context);
  board.heel = null;
}

function blockSlot(board: BoardState, scene: Scene): Slot {
  return {
    ...restingSlot(BLOCK, 'on the board'),
    whyNotStack: 'Nothing goes on top of what is being cut.',
    refusal(item, { noun }) {
      if (!takesTheKnife(item, scene)) return `The ${noun} is not for chopping.`;
      const isTaken = itemsIn(BLOCK, scene).length > 0;
      return isTaken ? 'There is something on the board already.' : whyNotHandle(item, scene);
    },
    notice(what, _, context) {
      if (what === 'entered') putHeelAway(board, context);
    },
  };
}

/** What would go under the knife next: what the ticket has yet to have cut, or with no ticket whatever lies idle. */
export function nextUp({ tasks }: BoardSetup, scene: Scene): Item | undefined {
  const whole = scene.kitchen.items.filter(
    (item) => item.slot !== BLOCK && !hasBecome(item, 'chop') && takesTheKnife(item, scene),
  );
  if (tasks.length === 0) return whole.find((item) => isUntouched(item) && !isTop(item.slot));
  const ordered = tasks.filter(({ portion }) => isInHand(portion, scene));
  return ordered.flatMap(({ portion }) => whole.filter(({ id }) => portion.ids.includes(id)))[0];
}

function changeOver(id: string | null, context: TickContext): void {
  const next = id === null ? null : itemCalled(id, context);
  if (next === undefined) return refuse(context, NOT_TODAY);
  for (const item of itemsIn(BLOCK, context)) if (item !== next) carry(item, PLATE, context);
  if (next) carry(next, BLOCK, context);
}

function obey(
  board: BoardState,
  { tuning }: BoardSetup,
  command: BoardCommand,
  context: TickContext,
): void {
  if (command.type === 'board.next') return changeOver(command.item, context);
  if (command.type === 'board.knife') {
    const at = toGrid({ x: command.x / KNIFE_STEPS, y: command.y / KNIFE_STEPS });
    return moveKnife(board, at, command.down, tuning, context);
  }
  if (board.spill.of === null) return refuse(context, 'The board is clean.');
  wipe(board, context);
  context.events.push({ kind: 'wiped' });
}

/** How far letting go now would squash what is under the blade. */
export function dentOf(board: BoardState, { tuning }: BoardSetup, scene: Scene): number {
  const { stroke } = board;
  const work = stroke && stroke.stage !== 'through' && workIn(board, scene);
  if (!stroke || !work || crossedBy(stroke.segment, work).length === 0) return 0;
  return squashAt(slicePush(stroke, work), work.whole, tuning);
}

function perceive(board: BoardState, setup: BoardSetup, _: unknown, scene: Scene): BoardPercept {
  const work = workIn(board, scene);
  const eyed = (point: Point): Point => {
    const { x, y } = toReach(point);
    return { x: toStep(x, EYE_STEP), y: toStep(y, EYE_STEP) };
  };
  return {
    under: work?.item.id ?? null,
    marks: marksLeft(work, setup).map(([from, to]) => [eyed(from), eyed(to)]),
    isDenting: dentOf(board, setup, scene) > 0,
    stage: board.stroke?.stage ?? null,
  };
}

export const RULES: StationRules<BoardSetup, BoardState, BoardPercept> = {
  id: 'board',
  create,
  obey,
  step(board, { tuning }, context) {
    stepSpill(board, tuning, context);
    const { heel } = board;
    if (heel && itemCalled(heel.slice, context)?.seed !== heel.seed) putHeelAway(board, context);
  },
  slots: (board, _, scene) => [blockSlot(board, scene)],
  perceive,
};
