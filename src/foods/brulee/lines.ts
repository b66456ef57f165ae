import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'brulee.torch.right': ['Sugar and flame, and you knew which of them to stop.'],
  'brulee.pale': ['The sugar has been warned, and let off.'],
  'brulee.dark': ['It has gone past toffee, and is heading for coffee.'],
  'brulee.burnt': ['The custard is under there, and I hope that it is all right.'],
};
