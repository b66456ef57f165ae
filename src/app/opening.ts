// What is in the kitchen when the page opens.
import { hasComeBack } from '../browser/visit.ts';
import type { Occasion } from '../career/occasion.ts';
import type { UnderWay } from '../career/under-way.ts';
import { DEFAULT_SEED } from '../game/plan.ts';
import type { OrderPicker } from './order-picker.ts';
import type { PageParameters } from './parameters.ts';
import type { Saving } from './saving.ts';

const VISITOR_SEEDS = 1_000_000;

/** A plain visit gets a slice of its own. An address that sets the cook up is repeatable. */
function seedFor({ seed }: PageParameters): number {
  return (
    seed ?? (location.search === '' ? Math.floor(Math.random() * VISITOR_SEEDS) : DEFAULT_SEED)
  );
}

/** An address that names an order gets it as written and from its start, unless it is come back to. */
export function openFirstOrder(
  parameters: PageParameters,
  { orders, saving: { cooks } }: { readonly orders: OrderPicker; readonly saving: Saving },
): Promise<void> {
  const { day, isMorning, namesOrder, cook, lab } = parameters;
  const seed = seedFor(parameters);

  const { card, cook: left } = cooks.latest;
  const comesBackTo = ({ occasion, recording }: UnderWay): boolean => {
    const isThatDay = isMorning
      ? occasion.kind === 'file' && recording.day.tickets !== undefined
      : occasion.kind === 'calendar' && occasion.day === day.number;
    const isNamed = isThatDay && recording.seed === seed;
    return hasComeBack() && !cook && !lab && (isNamed || !namesOrder);
  };
  if (card && comesBackTo(card.cook)) return orders.openLeft({ card }, seed);
  if (!namesOrder || (left && comesBackTo(left))) return orders.openLeft({ cook: left }, seed);
  if (isMorning) return orders.beginTrialMorning(seed);
  const occasion: Occasion = day.open ? { kind: 'free' } : { kind: 'calendar', day: day.number };
  return orders.begin({ day, seed, occasion });
}
