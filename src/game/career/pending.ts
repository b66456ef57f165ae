import { type Day } from '../../content/day.ts';
import { DAYS } from '../../content/days.ts';

export const endlessOrder = (seed: number): { day: Day; seed: number } => ({
  day: DAYS[13]!,
  seed,
});
export const dailyOrder = (date: string): { day: Day; seed: number } => endlessOrder(date.length);
