// What is in the kitchen when the page opens.
import type { UnderWay } from '../game/career/autosave.ts';
import { DEFAULT_SEED } from '../game/plan.ts';
import type { OrderDesk } from './order-desk.ts';
import type { PageParameters } from './parameters.ts';
import type { Saving } from './saving.ts';

const VISITOR_SEEDS = 1_000_000;

/** A plain visit gets a slice of its own. An address that sets the cook up is repeatable. */
function seedFor({ seed }: PageParameters): number {
  return (
    seed ?? (location.search === '' ? Math.floor(Math.random() * VISITOR_SEEDS) : DEFAULT_SEED)
  );
}

function isReload(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return visit?.type === 'reload';
}

function isOf({ occasion, recording }: UnderWay, day: number, seed: number): boolean {
  return occasion.kind === 'calendar' && occasion.day === day && recording.seed === seed;
}

/** An address that names an order gets it as written and from its start, except on a reload. */
export function openFirstOrder(
  parameters: PageParameters,
  { orders, saving }: { readonly orders: OrderDesk; readonly saving: Saving },
): Promise<void> {
  const { day, namesOrder, cook, lab } = parameters;
  const seed = seedFor(parameters);
  const resumes = isReload() && !cook && !lab;
  const shared = resumes ? saving.loadSharedCook() : undefined;
  if (shared) return orders.resume(shared);
  if (!namesOrder) return orders.openHome(seed);
  const left = resumes ? saving.loadCook() : undefined;
  if (left && isOf(left, day.number, seed)) return orders.resume(left);
  return orders.open({ day, seed, occasion: { kind: 'calendar', day: day.number } });
}
