// A tick of every item: it arrives, and is cooked by its slot and by the items that it touches.
import { lerp, mean, sum } from '../../engine/math/scalar.ts';
import type { Scene, Slot, TickContext } from '../state.ts';
import type { Contact, Contacts } from './contact.ts';
import { cookItem } from './cook.ts';
import { faceKelvin } from './inside.ts';
import { foodOf, type Item, noteDeed, sidesOf } from './item.ts';
import { meltItem } from './melting.ts';
import { roomOn } from './seating.ts';
import { hasArrived, inAir, itemsLyingIn, itemUnder, slotsIn, stackUnder, topOf } from './slot.ts';

type Slots = ReadonlyMap<string, Slot>;

/** What a slot offers an item, or null if it is only in the room's air. */
function offeredTo(item: Item, slots: Slots, scene: Scene): Contacts | null {
  const stack = stackUnder(item, scene);
  const base = stack.at(-1)!;
  if (!stack.every((each) => hasArrived(each, scene))) return null;
  // One that rides on another is cooked as if it lay where that one does.
  const standIn = base === item ? item : { ...item, at: base.at, id: base.id };
  return slots.get(base.slot)?.contacts?.(standIn, foodOf(item, scene)) ?? null;
}

/** The contact of an upper face, of which items cover a part. */
function underRiders(open: Contact, item: Item, slots: Slots, scene: Scene): Contact {
  const riders = itemsLyingIn(topOf(item), scene);
  const floor = slots.get(topOf(item))?.floor;
  if (riders.length === 0 || !floor) return open;
  const rooms = riders.map((rider) => roomOn(floor, rider, scene));
  const covered = Math.min(1, sum(rooms.map(({ x, y }) => 4 * x * y)));
  const kelvin = mean(riders.map((rider) => faceKelvin(rider.inside, sidesOf(rider)[1])));
  const { stackedH } = scene.setup.cooking;
  const h = lerp(open.h, stackedH, covered);
  return {
    ...open,
    h,
    kelvin: h > 0 ? lerp(open.kelvin, kelvin, (covered * stackedH) / h) : kelvin,
  };
}

function contactsOf(item: Item, offered: Contacts | null, slots: Slots, scene: Scene): Contacts {
  const air = inAir(scene);
  const [upper, lower] = offered ?? [air, air];
  const under = hasArrived(item, scene) ? itemUnder(item.slot, scene) : undefined;
  const seat: Contact | undefined = under && {
    medium: 'food',
    kelvin: faceKelvin(under.inside, sidesOf(under)[0]),
    h: scene.setup.cooking.stackedH,
  };
  return [underRiders(upper, item, slots, scene), seat ?? lower];
}

export function stepItems(context: TickContext): void {
  const { kitchen, tick, events } = context;
  const slots = slotsIn(context);
  kitchen.items.forEach((item, index) => {
    const slot = slots.get(item.slot);
    if (tick === item.arrivalTick) {
      const kind = slot?.arrivalEvent ?? 'landed';
      // Six at once make one sound.
      if (!events.some((event) => event.kind === kind)) events.push({ kind });
      itemUnder(item.slot, context)?.mapped.fill(null);
    }
    const ticks = slot?.everyTicks ?? 1;
    if (tick % ticks !== index % ticks) return;
    const offered = offeredTo(item, slots, context);
    item.fresh &&=
      !offered?.some(({ verb }) => verb) && itemsLyingIn(topOf(item), context).length === 0;
    const verb = offered?.find((contact) => contact.verb)?.verb;
    if (verb) noteDeed(item, { verb, tick });
    if (item.fresh) return;
    const contacts = contactsOf(item, offered, slots, context);
    meltItem(item, contacts, ticks, context);
    cookItem(item, contacts, ticks, context);
  });
}
