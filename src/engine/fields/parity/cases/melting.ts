import type { ParityCase } from './draws.ts';

export interface MeltingResults {}

export const MELTING_CASES = {} satisfies Record<string, ParityCase>;
