import type { LineBank } from '../../scoring/finding.ts';
import { FILM_LINES } from './film-lines.ts';

/** "sear.x" suits anything browned on the hob. A food's own lines join those. */
export const LINES: LineBank = {
  ...FILM_LINES,
  'sear.right': [
    '{browning}, and I asked for {target}. The pan has been handled.',
    'That is the colour. I have nothing to add to it, and nor should you.',
  ],
  'sear.nearlyThere': [
    '{browning}. It was about to become something.',
    'A little pale. It left before the speeches.',
  ],
  'sear.justPast': [
    '{browning}. The pan does not stop when you lose interest.',
    "A little dark. The last few seconds were the pan's idea.",
  ],
  'sear.pale': [
    '{browning}, against {target}. It has been warmed to.',
    'It has met the heat, but they did not get far.',
  ],
  'sear.dark': [
    '{browning}. You and the heat disagreed, and I can see who won.',
    'I asked for {target}. You have rounded up.',
  ],
  'sear.raw': [
    'I asked for {target}. The outside has not begun.',
    'No browning. I have looked underneath.',
  ],
  'sear.burnt': [
    'It has been cremated, and I did not know the deceased.',
    'This would outlast the plate.',
  ],
  'sear.char': [
    '{share} is char. I can hear it from here.',
    'Char: {share}. Part of it has been somewhere terrible.',
  ],
  'sear.oneSided': [
    '{measured}. It has two sides, and I have now heard both.',
    'The two sides have had different days.',
  ],
  'sear.lopsided': [
    'It begins as one dish and ends as another.',
    'End to end, it {measured}. I shall start at the pale one.',
  ],
  'sear.unturned': [
    'The pan has a handle. It is also for turning.',
    'The ground leaned, and the pan was left to agree with it.',
  ],
  'sear.level': [
    'The same at both ends. I have been looking for the join.',
    'Even, end to end. I had brought a spirit level for nothing.',
  ],
  'sear.unlike': [
    '{measured}. They shared a pan, and nothing else.',
    'Some sides have seen much more of the heat than others.',
  ],
  'sear.shell': [
    'It is still in its shell. The pan has cooked the packaging.',
    'The shell has been through a great deal, and I do not eat that part.',
  ],

  'baste.missed': [
    'There is more brown butter on the ticket than on this.',
    'I was promised brown butter. I have checked both sides.',
  ],
  'baste.unspooned': [
    'The butter had a moment, and nobody was there with a spoon.',
    'The butter browned, and stayed in the pan.',
  ],
  'baste.bitter': [
    'Bitterness: {measured}. I have my own, thank you.',
    'The butter was black, and you shared it round.',
  ],

  'core.unrested': [
    'I cut it, and it wept. It needed a minute.',
    'The juice is on the plate. It would have stayed, if asked.',
  ],

  'hob.unsalted': [
    'There is no salt. It was right there.',
    'Unsalted. I can taste everything that is not there.',
  ],
  'hob.breathed': [
    'It tastes of the wok, which is the only time that I want it to.',
    'Wok hei. I felt it in my eyebrows.',
  ],
  'hob.breathless': [
    '{measured}. A wok has to be let off the lead.',
    'I asked for the breath of the wok. It has been holding some back.',
  ],
  'hob.mean': [
    'I ordered more than this. I have counted twice.',
    'A tasting portion. I did not come to taste.',
  ],
  'hob.greasy': [
    'Grease: {measured}. I can see the pattern of the plate through my napkin.',
    'Some of the oil has come along too.',
    'Into cool oil, where friendships were made.',
  ],
  'hob.burntButter': [
    'It spent {measured} in black butter, and has brought some along.',
    'The butter had burnt. It went on cooking in it regardless.',
    'I can taste the pan, and what the pan has been through.',
  ],
  'hob.boiledOver': [
    '{measured} of the water is on the hob. It did climb slowly, and in full view.',
    'A watched pot would not have done that.',
  ],
};
