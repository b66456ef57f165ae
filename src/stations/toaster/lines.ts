import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'toast.right': [
    'I asked for {target}. This is {browning}. I had prepared remarks.',
    'The colour is correct. I checked it twice, in case.',
    '{browning}. I see nothing in the colour to discuss.',
    'That is the colour on the ticket. People rarely read the ticket.',
  ],
  'toast.nearlyThere': [
    '{browning}. It is within sight of {target}, and has stopped to rest.',
    'A shade pale. It had one more thing to say.',
    'Nearly the colour. I can see the colour from here.',
  ],
  'toast.justPast': [
    '{browning}. It was {target} a moment earlier. I hope you saw it.',
    'A shade dark. It missed its stop and got off at the next.',
    'You have given me the colour I ordered, and then a little more of it.',
  ],
  'toast.pale': [
    '{browning}, against {target}. It has been introduced to the toaster.',
    'This is a first draft of toast.',
    'Pale. I would call it toast, but I would be speaking of its future.',
  ],
  'toast.dark': [
    '{browning}. The ticket said {target}. The ticket was not an opening bid.',
    'It passed the right colour some time ago, without slowing.',
    'Dark. I have furniture that would go with it.',
  ],
  'toast.raw': [
    'This is bread. I have met bread.',
    'You have moved a slice from one place to another. I acknowledge the journey.',
    'Browning: {browning}. I looked on both sides.',
  ],
  'toast.burnt': [
    'I could sign the card with this.',
    '{browning}. The smoke tried to tell you.',
    'It is mostly carbon. So am I, but I was not ordered for breakfast.',
  ],
  'toast.patchy': [
    'The colour varies by {variation}. It has regions.',
    'Some of this slice was paying more attention than the rest.',
    'It is several toasts, sharing a crust.',
  ],
  'toast.lopsided': [
    'The {darker} half went to the toaster. The {paler} half sent a note.',
    'The {darker} and the {paler} give different accounts of the morning.',
    'It improves, or declines, from {paler} to {darker}. I ordered one colour.',
  ],
  'toast.char': [
    '{share} of it is char. I counted.',
    'Char: {share}. The ticket was quiet but clear on this.',
    'There is black on it. I did not order any black.',
  ],
  'toast.cool': [
    '{measured}. Toast is an event, and I appear to have missed it.',
    'It is {measured}. I was here the whole time.',
    'I ordered it warm. It is {measured}, which is a temperature.',
  ],
};
