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
    'The {noun} is raw. I expect that there was a queue for the hob.',
  ],
  'idea.misused': [
    'I had wondered why nobody does that to {noun}. Thank you.',
    'What happened to the {noun} is not in any book. I would keep it so.',
    'Heat has been applied to the {noun}. I cannot put it higher than that.',
  ],
  'idea.begun': [
    'It is a good first step. I have looked under it for the second.',
    'This is what other kitchens have ready before they start.',
  ],
  'idea.untouched': [
    'You have brought me the shopping.',
    'It is exactly as the shop intended.',
    'I could have made this. I have, on the way home.',
  ],
};
