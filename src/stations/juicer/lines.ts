import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'juice.plenty': [
    '{millilitres} ml. The {fruit} has made a full statement.',
    'I have inspected the peel. It has nothing to add.',
    '{share} of what it had. The rest was being kept for sentimental reasons.',
  ],
  'juice.short': [
    '{millilitres} ml. The {fruit} is holding something back.',
    'You got {share} of it. I have had more from a cloud.',
    '{millilitres} ml. I take it that this is the sample.',
  ],
  'juice.none': [
    'There is no juice. I have admired the {fruit}’s discretion.',
    'Nought millilitres. It was at least quick to measure.',
  ],
  'juice.clean': [
    'I went looking for bitterness, and had to use my own.',
    'You knew when to stop. The pith never heard a thing.',
    'It tastes of the inside of the fruit, and of no other part.',
  ],
  'juice.bitter': [
    'Pith: {measured}. You got the juice, and then you got a confession.',
    'It is bitter. That is my department.',
    '{measured} of this is upholstery.',
  ],
  'juice.pips': [
    'Pips: {measured}. I had not planned on an orchard.',
    'I have found something to plant. I was hoping only to swallow.',
  ],
  'juice.spilt': [
    '{measured} of it went to the worktop, which had not ordered.',
    'My sleeve has tried the juice, and is now attached to the table.',
  ],
  'juice.sprinkled': [
    'The {base} has been caught in a light shower, and is the better for it.',
    'The juice is on the {base}. They have plenty to talk about.',
  ],
  'juice.unsprinkled': [
    'The {base} was expecting rain.',
    'The juice was meant for the {base}. They have not been introduced.',
  ],
  'juice.pouredOut': [
    'I ordered a drink. I shall need a fork for it.',
    'It was in a glass, and I had been looking forward to that.',
  ],
};
