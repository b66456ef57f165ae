import type { LineBank } from '../../scoring/finding.ts';

/** For what was poured. "yolk" is a fried egg, and "curds" are scrambled ones. */
export const FILM_LINES: LineBank = {
  'film.runny': [
    'It is {measured}. The rest is still making up its mind.',
    'I tipped the plate, and some of it came to meet me.',
  ],
  'film.splat': [
    'It was {measured} when you turned it. Some of it did not make the journey.',
    'You flipped a liquid. I admire the faith.',
    'It has been turned over, and also to one side.',
  ],

  'yolk.fry.middle.right': [
    'The white has set and the yolk has not. That is the whole of the art.',
    'It trembles. I have kept my voice down.',
    'I shall eat round the yolk, and then we shall see.',
  ],
  'yolk.runny': ['I can see the plate through the white. It is a good plate.'],
  'yolk.hard': [
    'The yolk is {measured}. My toast has nowhere to go.',
    'I pressed the yolk, and it pressed back.',
    'It was runny at some point. I am sorry to have missed it.',
  ],
  'yolk.burst': [
    'The yolk was whole when it went in. I have asked.',
    'You turned it over, and the yolk left by the side.',
  ],
  'yolk.unlaced': [
    'The edge has no lace. It has only stopped.',
    'It is white to the very rim, like a form that nobody has filled in.',
  ],
  'yolk.caught': [
    'I asked for lace, and this is upholstery.',
    'The underside is {measured}. It has a sole.',
  ],

  'curds.fry.middle.right': [
    'Soft, and still shining. You stopped while it looked wrong, which is right.',
    'It holds together, but only by agreement.',
    '{measured}. I shall need the fork for very little.',
  ],
  'curds.runny': ['I asked for it scrambled, and it has only been alarmed.'],
  'curds.dry': [
    '{measured}. It was perfect in the pan, which is the wrong place.',
    'I have had these at a hotel. They had been there longer than I had.',
    'It squeaks.',
  ],
  'curds.sheet': [
    'It is all in one piece. There is a word for that, and it is omelette.',
    'The spatula was there. I saw it, resting.',
  ],
  'curds.tanned': [
    'It has browned. Scrambled egg should not have seen the sun.',
    'Browning: {measured}. That is for toast to do.',
  ],

  'pour.mean': [
    '{measured} of the ladle. I was to have had all of it.',
    'Some of my batter is still in your kitchen.',
  ],
  'pour.misshapen': [
    'I asked for a circle, and have been given a county.',
    'It is {measured} round. I have turned the plate, and it is no better from there.',
  ],
  'pour.pooled': [
    'It {measured}. It is a crêpe in some places, and a mattress in others.',
    'The pan has edges. The batter was never told.',
  ],
  'pour.thin': [
    'I could read the ticket through it.',
    'Thin, and thin all over. That came from the wrist.',
  ],
};
