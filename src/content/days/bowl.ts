import type { WrittenDay } from '../../recipe/day.ts';

export const BOWL_DAYS: readonly WrittenDay[] = [];
