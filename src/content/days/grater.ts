import type { WrittenDay } from '../../recipe/day.ts';

export const GRATER_DAYS: readonly WrittenDay[] = [];
