import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {};
