import type { ParityCase } from './draws.ts';

export interface PouringResults {}

export const POURING_CASES = {} satisfies Record<string, ParityCase>;
