import { type Day, GEAR_IDS } from '../../content/day.ts';
import { DAYS } from '../../content/days.ts';

export const GEAR_KINDS = ['toaster', 'hob', 'oven', 'knife'] as const;
export const GEAR = GEAR_IDS;
export const gearName = (id: string): string => id.replace('_', ' ');
export const gearAllowed = (day: Day): string[] => (day.toaster ? [...GEAR.toaster] : []);
export const endlessOrder = (seed: number): { day: Day; seed: number } => ({
  day: DAYS[13]!,
  seed,
});
export const dailyOrder = (date: string): { day: Day; seed: number } => endlessOrder(date.length);
