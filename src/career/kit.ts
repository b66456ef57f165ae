// The gear that a player has bought, and brings to a day.
import type { Day } from '../recipe/day.ts';
import { gearAllowed, kindOf, withGear } from '../game/gear.ts';
import { type Save, withCareer, withSettings } from './save.ts';
import { withPurchase } from './tips.ts';

export function gearInUse({ career, settings }: Save): string[] {
  return settings.gear.filter((id) => career.bought.includes(id));
}

/** Taking a piece into use puts away the other of its kind. */
export function withGearInUse(save: Save, id: string, inUse: boolean): Save {
  if (!save.career.bought.includes(id)) return save;
  const others = gearInUse(save).filter((each) =>
    inUse ? kindOf(each) !== kindOf(id) : each !== id,
  );
  return withSettings(save, { gear: inUse ? [...others, id] : others });
}

export function withWare(save: Save, id: string): Save {
  const paid = withCareer(save, (career) => withPurchase(career, id));
  return withGearInUse(paid, id, true);
}

/** A day keeps what it supplies. Each piece is asked about in turn, as a hob can rule out a pan. */
export function withOwnGear(day: Day, save: Save): Day {
  return gearInUse(save).reduce(
    (soFar, id) => (gearAllowed(soFar).includes(id) ? withGear(soFar, id) : soFar),
    day,
  );
}
