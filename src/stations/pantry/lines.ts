import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'idea.named': [
    'I am putting this down as {dish}.',
    'Nobody ordered {dish}. I am listening.',
    'After some study: {dish}.',
    'The form asks for a name. I have written “{dish}”.',
    'I take this to be {dish}. Stop me if I am wrong.',
  ],
  'idea.raw': [
    'Raw {noun}. You had every stove in the building.',
    'I see that you have let the {noun} speak for itself. It should not.',
    'The {noun} went from the shelf to me, by the shortest way.',
  ],
  'idea.misused': [
    'I had wondered why nobody does that to {noun}. Thank you.',
    'What happened to the {noun} is not in any book. I would keep it so.',
    'Heat has been applied to the {noun}. I cannot put it higher than that.',
  ],
  'idea.untouched': [
    'You have brought me the shopping.',
    'It is exactly as the shop intended.',
    'I could have made this. I have, on the way home.',
  ],
};
