import type { LineBank } from '../../scoring/finding.ts';

/** An order may be for one piece or six, so no line counts them. */
export const LINES: LineBank = {
  'grill.right': [
    '{browning}, in stripes. You have been ruling lines, and they are straight.',
    'That is fire, kept in its place. People have been trying for some time.',
    'Well browned, over a fire, by a person. I shall report it.',
  ],
  'grill.nearlyThere': [
    '{browning}. The fire was just getting to the point.',
    'A little pale. It had another turn in it.',
  ],
  'grill.justPast': [
    '{browning}. The fire had the last word, and it was a short one.',
    'A shade dark. The fire does not know when to stop. That is your job.',
  ],
  'grill.pale': [
    '{browning}, against {target}. It has only warmed its hands.',
    'It has seen the fire, from a seat near the back.',
  ],
  'grill.dark': [
    '{browning}. I asked for {target}, and the fire made a counter-offer.',
    'It is the colour of a shed. I had not ordered a shed.',
  ],
  'grill.raw': [
    'There is barely a mark on it. The bars have kept their opinions to themselves.',
    'I asked for {target}. The fire and the outside have not been introduced.',
  ],
  'grill.burnt': [
    'Which of this is the fuel?',
    'You have made charcoal. It is a circular economy.',
  ],
  'grill.unlike': [
    '{measured}. I have laid them out in order, like a paint chart.',
    'The sides run from {measured}. Some of them were your favourites.',
  ],
  'grill.oneSided': [
    '{measured}. One side has met the fire, and the other has heard about it.',
    'The sides are {measured}. The tongs work in both directions.',
  ],
  'grill.char': [
    '{share} is char. I gather that this is traditional.',
    'Char: {share}. It has left a note on my fingers.',
  ],
  'grill.flared': [
    'Flare-ups: {measured}. I felt that I was being signalled to.',
    'The fat spat, and then it caught. It is a short story, and you sat through it.',
  ],
  'grill.soot': [
    'Soot: {measured}. It tastes of the underside of a bus.',
    'This black comes off on the plate. The kind that I ordered stays on.',
    'I asked for grilled. This has been swept.',
  ],
  'grill.ash': ['That is not pepper.', 'The wind has seasoned this. It has a heavy hand.'],

  'fire.handled': [
    'The fat caught at {ignition}, on {arrived} from {source}. You did not water it. Good.',
    'It took {arrived} from {source} to light the fat. You gave it no water, and it asked nicely.',
    'A fat fire at {ignition}, and no water on it. I have kept both eyebrows.',
  ],
  'fire.avoided': [
    'The fat never caught. I had brought a form for it.',
    'All that fat, and it stayed unlit. I stood well back for nothing.',
  ],
  'fire.water': [
    'You put water on burning fat. The fat has told everyone.',
    'Water boils under the fat, and throws it at you. A lid just sits there. Be the lid.',
    'It was a fire. With water, it became an event.',
  ],
  'fire.towel': [
    'The towel catches at {ignition}. It had {arrived} from {source}, and nowhere to go.',
    'Of {sent} from {source}, {arrived} reached the towel. At {ignition} it joined in.',
    'The towel is {measured}. It took {arrived} from {source}. It had a map of Devon on it.',
  ],
};
