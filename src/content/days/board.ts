import type { WrittenDay } from '../../recipe/day.ts';

export const BOARD_DAYS: readonly WrittenDay[] = [];
