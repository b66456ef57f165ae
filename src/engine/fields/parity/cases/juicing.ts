import type { ParityCase } from './draws.ts';

export interface JuicingResults {}

export const JUICING_CASES = {} satisfies Record<string, ParityCase>;
