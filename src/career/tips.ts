// Tips are worked out from the best scores, so no merge can pay one twice.
import { TIPS, WARES } from '../content/shop.ts';
import { gradeFor } from '../scoring/scorecard.ts';
import { sum } from '../engine/math/scalar.ts';
import { type Career, mergeCareers } from './career.ts';

export function tipsEarned({ days, daily, endless }: Career): number {
  const scores = [
    ...Object.values(days).map(({ score }) => score),
    ...Object.values(daily),
    ...Object.values(endless),
  ];
  return sum(scores.map((score) => TIPS[gradeFor(score)]));
}

/** Two saves that spent the same tips can be merged. The jar is then empty until they are made up. */
export function tipsLeft(career: Career): number {
  const spent = sum(WARES.filter(({ id }) => career.bought.includes(id)).map(({ price }) => price));
  return Math.max(0, tipsEarned(career) - spent);
}

/** Unchanged if the piece is not for sale or costs too much. */
export function withPurchase(career: Career, id: string): Career {
  const ware = WARES.find((each) => each.id === id);
  return ware && ware.price <= tipsLeft(career) ? mergeCareers(career, { bought: [id] }) : career;
}
