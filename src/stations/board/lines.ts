import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'cut.uncut': [
    'The {noun} has been shown the knife, and let off with a warning.',
    'It is one piece. I had been led to expect more.',
    'You have left the cutting to me. I was only given a fork.',
  ],
  'cut.coarse': [
    '{measured}, against {target}. These are not pieces. They are districts.',
    'I asked for {target}. I shall be finishing the job with my teeth.',
    'The knife visited, but did not stay long.',
  ],
  'cut.fine': [
    '{measured}, against {target}. At some point it stopped being cooking and became a grudge.',
    'There is more knife work here than food.',
  ],
  'cut.strips': [
    'These are dice in one direction.',
    'A die has six faces, all alike. I have gambled on this.',
  ],
  'cut.ragged': [
    'They vary by {variation}. It is a family photograph.',
    'Some are boulders and some are gravel. I did not order a quarry.',
    'No two alike. That is said in praise of snowflakes only.',
  ],
  'cut.alike': [
    '{count} pieces. I looked for a favourite, and could not tell them apart.',
    'I lined them up. Nobody saw me.',
    'The same step, cut after cut. It is how I climb stairs.',
  ],
  'cut.sliced': [
    '{measured}, by hand. The machine at the bakery has been informed.',
    'I measured the slice. Then I measured it again, for pleasure.',
    'The best thing since, and including, sliced bread.',
  ],
  'cut.thick': [
    '{measured}. There is a door somewhere, swinging shut.',
    'I asked for a slice, and have been given a share.',
  ],
  'cut.thin': [
    '{measured}. I read the ticket through it.',
    'It has a front and a back, and very little between them.',
  ],
  'cut.wedge': [
    'It tapers by {taper}. It is a ramp.',
    'One end is breakfast and the other is a rumour.',
  ],
  'cut.unequal': [
    '{measured}. There is such a thing as a bigger half, after all.',
    'You cut, and I shall choose.',
  ],
  'cut.crushed': [
    'This has been cut in the way that a ribbon is by a steamroller.',
    'It had air in it, once.',
    'You leaned on it, and it has not got over that.',
  ],
  'cut.bled': [
    '{measured} of it is on the board. I did not order the board.',
    'This was not sliced. It was persuaded.',
    'I see that you have also made a start on the soup.',
  ],
  'pieces.uneven': [
    'The small ones are finished and the big ones are still unpacking.',
    'From piece to piece it varies by {variation}. They shared the heat, but not the experience.',
    'Each piece has been cooked for the right time for some other piece.',
  ],
  'cut.plump': [
    'The juice is still inside. That is where I keep mine.',
    'Sawn, and not sat on. It does not yet know that it has been cut.',
    'Every seed is where it grew.',
  ],
};
