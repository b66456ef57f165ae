import { refuse } from '../../sim/events.ts';
import { is } from '../../sim/items/food.ts';
import { carry, flip, take, turn } from '../../sim/items/handling.ts';
import { foodOf, type Item } from '../../sim/items/item.ts';
import { hasArrived, itemsIn, itemsLyingIn, PLATE } from '../../sim/items/slot.ts';
import { isOwn } from '../../sim/service/rail.ts';
import { turnDial } from '../../sim/sources/burner.ts';
import type { Scene, TickContext } from '../../sim/state.ts';
import { SLOT, type ToasterCommand, type ToasterSetup, type ToasterState } from './state.ts';

/** The one that last came out, or else any other. */
export function sliceOnPlate({ lastOut }: ToasterState, scene: Scene): Item | undefined {
  const slices = itemsLyingIn(PLATE, scene).filter((item) => is(foodOf(item, scene), 'slice'));
  return slices.find(({ id }) => id === lastOut) ?? slices[0];
}

/** Those in the slot that are for the ticket in hand, as all are outside a morning. */
export function ownSlices(scene: Scene): Item[] {
  return itemsIn(SLOT, scene).filter((item) => isOwn(item, scene));
}

/** From a long toaster, which leaves the others down. One that is still on its way in stays too. */
function popSome(slices: readonly Item[], context: TickContext): void {
  const popped = slices.filter((each) => hasArrived(each, context) && carry(each, PLATE, context));
  if (popped.length > 0) context.events.push({ kind: 'popped' });
}

/** One slice by its id, or else the ticket in hand's, or else all. */
function pop(
  toaster: ToasterState,
  { places }: ToasterSetup,
  id: string | null,
  context: TickContext,
): void {
  const all = itemsIn(SLOT, context);
  const meant = id === null ? ownSlices(context) : all.filter((slice) => slice.id === id);
  if (id !== null && meant.length === 0) return refuse(context, 'That is not in the toaster.');
  if (places === 1 || all.length === 0) moveLever(toaster, false, context);
  else if (toaster.leverDown) popSome(meant.length > 0 ? meant : all, context);
}

function moveLever(toaster: ToasterState, down: boolean, context: TickContext): void {
  if (toaster.leverDown === down) return;
  toaster.leverDown = down;
  const [slice] = itemsLyingIn(SLOT, context);
  const popped = !down && slice !== undefined && carry(slice, PLATE, context);
  if (popped) context.events.push({ kind: 'popped' });
  else context.events.push({ kind: down ? 'leverDown' : 'leverUp' });
}

function putBack(slice: Item, context: TickContext): void {
  if (carry(slice, SLOT, context)) context.events.push({ kind: 'taken' });
}

const ON_PLATE = { 'toaster.turn': turn, 'toaster.flip': flip, 'toaster.putBack': putBack };

export function obey(
  toaster: ToasterState,
  setup: ToasterSetup,
  command: ToasterCommand,
  context: TickContext,
): void {
  if (command.type === 'toaster.dial') return turnDial(toaster, command.level, context);
  if (command.type === 'toaster.pop') return pop(toaster, setup, command.item, context);
  if (command.type === 'toaster.lever')
    return command.down ? moveLever(toaster, true, context) : pop(toaster, setup, null, context);
  const slice = sliceOnPlate(toaster, context);
  if (command.type === 'toaster.load') {
    if (slice && setup.board.length === 0) return refuse(context, 'That was the last slice.');
    return take(command.bread, SLOT, context);
  }
  if (!slice) return refuse(context, 'There is no slice on the plate.');
  ON_PLATE[command.type](slice, context);
}
