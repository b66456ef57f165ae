import type { LineBank } from './finding.ts';

/** These hold for any food, however it was cooked. */
export const LINES: LineBank = {
  'browned.right': [
    '{browning}, as ordered. I have put my pen down.',
    '{browning}. I would not move it a shade either way.',
    'The colour is the one that I asked for. I notice these things.',
  ],
  'browned.nearlyThere': [
    '{browning}. A little longer, and we would not be talking.',
    'It is a shade short. I can see where it was going.',
  ],
  'browned.justPast': [
    '{browning}. The right colour was just before this one.',
    'A shade over. You were nearly in time.',
  ],
  'browned.pale': [
    '{browning}, against {target}. It was stopped in the middle.',
    'It is paler than the ticket. I held them together.',
  ],
  'browned.dark': [
    '{browning}, against {target}. That is more than I can use.',
    'It is darker than the ticket, and the ticket was there first.',
  ],
  'browned.raw': ['Browning: {browning}. I did look.', 'I asked for some colour. I shall wait.'],
  'browned.burnt': [
    'It is past colour, and into geology.',
    '{browning}. I have gone by the outline.',
  ],
  'browned.patchy': [
    'The colour varies by {variation}. The heat had favourites.',
    'It is several colours. I ordered one.',
  ],
  'browned.lopsided': [
    'One half has had more of your attention than the other.',
    'It is darker at one end. I shall start at the other.',
  ],
  'browned.char': [
    '{share} of it is black. I shall eat round that.',
    'Char: {share}. I had asked for none of it.',
  ],
  'browned.oneSided': [
    'The sides are {measured}. They should meet.',
    'I turned it over, and found a different meal.',
  ],
  'browned.unlike': [
    'From {measured}. No two sides tell the same story.',
    'The sides do not match. I have tried them in several orders.',
  ],

  'core.right': [
    '{measured} in the middle. I cut it twice, for the pleasure.',
    'The middle is right. You could not see it, and you knew.',
  ],
  'core.under': [
    '{measured} in the middle. The news has not reached it.',
    'The middle is {measured}. It is waiting to be told.',
  ],
  'core.over': [
    '{measured} in the middle. It kept cooking after you stopped.',
    'The middle reached {measured}. There is no way back from there.',
  ],

  'through.right': [
    'Cooked through, and no further. Most kitchens manage one.',
    '{measured} inside. I shall be at work tomorrow.',
  ],
  'through.under': [
    'I found {measured} in the middle. I have a meeting on Monday.',
    '{measured} inside. The heat set off, and was not given time to arrive.',
  ],
  'through.over': [
    '{measured} inside. It was done, and then it was done some more.',
    'It reached {measured}. It has been through a great deal, and now so have I.',
  ],
};
