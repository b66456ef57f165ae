import { refuse } from '../../sim/events.ts';
import { is } from '../../sim/items/food.ts';
import { carry, flip, take, turn } from '../../sim/items/handling.ts';
import { foodOf, type Item } from '../../sim/items/item.ts';
import { itemsLyingIn, PLATE } from '../../sim/items/slot.ts';
import { turnDial } from '../../sim/sources/burner.ts';
import type { Scene, TickContext } from '../../sim/state.ts';
import { SLOT, type ToasterCommand, type ToasterSetup, type ToasterState } from './state.ts';

/** The one that last came out, or else any other. */
export function sliceOnPlate({ lastOut }: ToasterState, scene: Scene): Item | undefined {
  const slices = itemsLyingIn(PLATE, scene).filter((item) => is(foodOf(item, scene), 'slice'));
  return slices.find(({ id }) => id === lastOut) ?? slices[0];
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
  { board }: ToasterSetup,
  command: ToasterCommand,
  context: TickContext,
): void {
  if (command.type === 'toaster.dial') return turnDial(toaster, command.level, context);
  if (command.type === 'toaster.lever') return moveLever(toaster, command.down, context);
  const slice = sliceOnPlate(toaster, context);
  if (command.type === 'toaster.load') {
    if (slice && board.length === 0) return refuse(context, 'That was the last slice.');
    return take(command.bread, SLOT, context);
  }
  if (!slice) return refuse(context, 'There is no slice on the plate.');
  ON_PLATE[command.type](slice, context);
}
