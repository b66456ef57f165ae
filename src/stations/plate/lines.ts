import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'stack.right': [
    'One thing, on another. Architecture has managed with less.',
    'You have put the {top} on the {base}. I shall not need both hands.',
    'It is assembled. I had brought no tools.',
  ],
  'stack.raw': [
    'The {top} is in position, and raw. I shall measure it, and not eat it.',
    'Raw {top}, well placed. I want a word with whoever writes these tickets.',
  ],
  'stack.apart': [
    'I asked for the {top} on the {base}. This is a kit.',
    'The word was “on”. It is a short one, and easy to step over.',
    'The {top} and the {base} have not been properly introduced.',
  ],
};
