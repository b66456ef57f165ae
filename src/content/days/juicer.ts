import type { WrittenDay } from '../../recipe/day.ts';

export const JUICER_DAYS: readonly WrittenDay[] = [];
