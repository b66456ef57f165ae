import type { ParityCase } from './draws.ts';

export interface CuttingResults {}

export const CUTTING_CASES = {} satisfies Record<string, ParityCase>;
