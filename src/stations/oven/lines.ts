import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'roast.right': [
    'Roasted to {browning}. I asked for {target}. We understand each other.',
    'The roast is the colour of the swatch. I held them side by side.',
  ],
  'tomatoes.right': [
    'On average, these tomatoes have been through exactly enough.',
    'That is the colour a tomato goes when it has been taken seriously.',
  ],
  'roast.nearlyThere': [
    '{browning}. The oven had not quite finished its sentence.',
    'A little under. I can tell what you meant.',
  ],
  'roast.justPast': [
    '{browning}. An oven does not stop when you do.',
    'A little over. They stayed for one more.',
  ],
  'roast.pale': [
    '{browning}, against {target}. They have had a warm sit.',
    'These have been to an oven as one goes to an airport.',
  ],
  'roast.dark': [
    '{browning}. I wanted them roasted, not aged.',
    'They reached {target} some time ago, and nobody came.',
  ],
  'roast.raw': ['This is a salad.', 'I see that you found the tray.'],
  'roast.burnt': [
    'I am told that these were a vegetable, or a fruit. It is moot.',
    'They have been identified from the ticket.',
  ],
  'roast.patchy': [
    'The colour varies by {variation}. They did not all have the same morning.',
    'One tray, and several opinions.',
  ],
  'roast.lopsided': [
    'One row has been roasted. The other has been kept informed.',
    'The oven has a favourite end. The tray has two, and it turns.',
    'I can tell which row sat at the back.',
  ],
  'roast.blister': [
    '{share} blistered. The rest are keeping their composure.',
    'I asked for blistered skins, and have been given {share} of them.',
  ],
  'roast.collapse': [
    '{share} collapsed. I did not order sauce.',
    'Collapsed: {share}. I know the feeling, but I do not serve it.',
    'There has been a structural event.',
  ],
};
