import type { LineBank } from '../../scoring/finding.ts';

/** "spread.x" suits any spread in situation x. A kind's own lines join those. */
export const LINES: LineBank = {
  'spread.right': [
    '{thickness}, and very nearly everywhere, which is everywhere that I mind about.',
    'It is spread. So few people mean the word.',
  ],
  'spread.absent': [
    'I ordered {spread}. I am looking at the place where it goes.',
    'I held it to the light. No {spread} on this side.',
  ],
  'spread.island': [
    'The {spread} has settled in a few districts.',
    '{share} covered. I take it the rest is to follow.',
    'It is a spread. The instruction is in the name.',
  ],
  'spread.patchy': [
    '{share} covered. I shall be biting the other part too.',
    'The {spread} has a coastline.',
    'There are bites here that will come as a dry surprise.',
  ],
  'spread.smear': [
    'The {spread} has been everywhere, and stayed nowhere.',
    'I can see where the knife went. I can hardly see what it left.',
  ],
  'spread.thin': [
    '{thickness}. I can read the bread through it.',
    'I asked for {target}. This is more of a rumour.',
  ],
  'spread.thick': [
    '{thickness}. I asked for a layer, and not a storey.',
    'I wanted {target}. I assume that the bread is under there.',
  ],
  'spread.damaged': [
    'The surface has been ploughed.',
    '{share} of the crumb is torn. It put up a fight.',
    'This slice has been in some sort of incident.',
  ],
  'spread.spilt': [
    '{share} of it is on the plate. I do not eat the plate.',
    'Some of it has left.',
  ],
  'spread.layered': [
    'The {lower}, and then the {upper}. A geologist could date this.',
    'I have looked at it side on: {upper} above, {lower} below, and no fraternising.',
  ],
  'spread.edgeless': [
    '{share} of the edge is bare. It was the one thing that was underlined.',
    'It stops short of the crust, like a tide. The ticket asked for a flood.',
  ],
  'spread.inverted': [
    'The {lower} is on top of the {upper}. I said “then”. It is a word with a direction.',
    'Both are here, and they arrived in the wrong order. So does bad news.',
  ],
  'spread.muddled': [
    'In places the {lower} is on top of the {upper}. I have marked the places.',
    'The {upper} was to be on top. It is, except where it is not.',
  ],

  'butter.right': [
    'Buttered like a person with no regrets.',
    'That is the amount of butter. I have always said so.',
  ],
  'butter.island': ['The butter has been delivered, but not distributed.'],
  'butter.thick': ['I could leave a dental record in this.'],
  'jam.right': ['That is jam as I have had it described to me.'],
  'jam.thin': ['The slice is blushing. I ordered jam.'],
  'marmalade.right': ['The amount of marmalade is beyond reproach. Deidre has tried.'],
  'honey.right': ['A bee spent its life on that, and it is the right amount.'],
  'honey.spilt': [
    'The honey has gone to see the plate. {share} of it, so far.',
    'Honey runs. It is known for it.',
  ],
  'peanut.right': ['I shall be unable to speak for a minute. Consider it a tribute.'],
  'peanut.thick': ['This is mortar.'],
  'yeast.right': [
    'Barely there. That is the whole art.',
    '{thickness}. Restraint. I did not know that we had any in.',
  ],
  'yeast.thick': [
    '{thickness} of yeast extract. I can taste it from here.',
    'You have mistaken it for chocolate. Everybody does, once.',
    'This would seal a boat.',
  ],

  'rind.scattered': [
    'R = {index}. Chance would have managed {chance}. Deidre has been informed.',
    '{count} pieces, and R = {index}. They are keeping a civil distance.',
    'The rind is at least as well arranged as an accident. That is rarer than it sounds.',
  ],
  'rind.clumped': [
    'R = {index}. The rind is holding a meeting.',
    'Thrown from the door, it would have scored {chance}. You placed it, and got {index}.',
    'R = {index}. The pieces have found each other.',
  ],
  'rind.missing': [
    'Bites with no rind: {empty}. Deidre will know which.',
    'Rind in {held} of the 16 bites. She said every.',
  ],
  'rind.none': [
    'There is no rind. I cannot measure the distance between none of it.',
    'No rind. Deidre has put her coat on.',
  ],
  'rind.one': [
    'One piece of rind. It has no nearest neighbour. I find that I am moved.',
    'A single piece. Statistically, it is alone.',
  ],

  'rescue.right': [
    'This was burnt. I know that it was. I cannot prove it from above.',
    'An adequate restoration. I shall not turn it over.',
    'You have taken off the black and left the toast. Most people choose one.',
  ],
  'rescue.char': [
    '{share} is still black. The excavation is incomplete.',
    'Char left: {share}. I did not order any of it.',
  ],
  'rescue.black': [
    'There is toast under that. I am going largely on faith.',
    'It is still mostly black. So is my ink.',
  ],
  'rescue.damaged': [
    'You have gone past the surface and into the bread.',
    '{share} gouged. I asked for a rescue, and not a quarry.',
    'There is less of it than there was.',
  ],
};
