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
  'melt.right': [
    'Gold, with brown spots. I have seen worse on a leopard.',
    'The cheese is at {browning}. I shall burn my mouth on this, and it will be my own fault.',
    'I have put my pen down. It is only to free the hand.',
  ],
  'melt.nearlyThere': ['{browning}. The cheese was about to say something.'],
  'melt.justPast': ['{browning}. Some would call these the best bits. There are a lot of them.'],
  'melt.pale': [
    '{browning}, against {target}. The cheese has been kept out of the sun.',
    'The brown spots are the point of it.',
  ],
  'melt.raw': ['The cheese is the colour that it was in the shop.'],
  'melt.dark': ['{browning}. The spots have joined up.', 'It was cheese. It is now upholstery.'],
  'melt.burnt': ['Milk went a long way to end up like this.'],
  'melt.char': ['{share} of the cheese is black. It has blistered, and then it has scarred.'],
  'melt.unmelted': [
    'Melted: {measured}. The cheese is holding its position.',
    'It has kept its shape. I admire that in a person.',
  ],
  'melt.flat': [
    'Blisters: {measured}. It has the complexion of someone who stays indoors.',
    'I was promised blisters. It is not often that I say so.',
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
