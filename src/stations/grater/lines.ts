import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'shreds.covered': [
    'The {noun} goes all the way to the edge. So few things do.',
    'I looked for the {base}, and had to take it on trust.',
  ],
  'zest.covered': [
    'Zest, all over. I had been meaning to get some.',
    'Every bite has been told about the fruit.',
  ],
  'shreds.heap': [
    'A heap of {noun}. It was one thing, and now it is hundreds.',
    'It is grated. I have not counted, but I have been tempted.',
  ],
  'shreds.none': [
    'The {noun} is in one piece. I had asked for rather more than one.',
    'The grater is very clean. I think I see why.',
  ],
  'shreds.few': [
    '{measured} of a heap. This is a rumour of {noun}.',
    'I could count these, and so I have.',
  ],
  'shreds.bare': [
    'Cover: {measured}. The rest of the {base} has been left to the weather.',
    'There are parts of this {base} that have only heard about the {noun}.',
  ],
  'shreds.heaped': ['{measured}. The shreds have formed a settlement.', 'It snowed in one place.'],
  'shreds.elsewhere': [
    'The {noun} is grated, and the {base} is nearby. I was hoping that they would meet.',
    'Well grated, over something else.',
  ],
  'shreds.spilt': [
    '{measured} of it is on the board. The board did not order anything.',
    'I see that you have catered for the worktop.',
  ],
  'shreds.smeared': [
    '{measured} of it stopped at the grater. I am not going to lick that.',
    'Warm cheese is not so much grated as persuaded.',
  ],
  'zest.pith': [
    '{measured} pith. You went through the zest and out the other side.',
    'It is bitter. I can supply that myself.',
  ],
};
