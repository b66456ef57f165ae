import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'roast.right': [
    'Roasted to {browning}. I asked for {target}. We understand each other.',
    'The roast is the colour of the swatch. I held them side by side.',
  ],
  'roast.nearlyThere': [
    '{browning}. The oven had not quite finished its sentence.',
    'A little under. I can tell what you meant.',
  ],
  'roast.justPast': [
    '{browning}. An oven does not stop when you do.',
    'A little over. It stayed for one more.',
  ],
  'roast.pale': [
    '{browning}, against {target}. It has had a warm sit.',
    'This has been to an oven as one goes to an airport.',
  ],
  'roast.dark': [
    '{browning}. I wanted it roasted, not aged.',
    'It reached {target} some time ago, and stayed on.',
  ],
  'roast.raw': [
    'The oven has left no mark on this.',
    'A roast is generally browner than it began.',
  ],
  'roast.burnt': [
    'The oven has kept the colour, and returned the rest.',
    'It has been identified from the ticket.',
  ],
  'roast.patchy': [
    'The colour varies by {variation}. It did not all have the same morning.',
    'One tray, and several opinions.',
  ],
  'roast.lopsided': [
    'The oven has a favourite end. The tray has two, and it turns.',
    'One end has been roasted, and has sent word to the other.',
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
