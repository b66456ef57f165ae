import type { LineBank } from '../../scoring/finding.ts';

/** "toast.x" suits any bread in situation x. A bread's own lines join those. */
export const TOAST_LINES: LineBank = {
  'toast.right': [
    'I asked for {target}. This is {browning}. I had prepared remarks.',
    'The colour is correct. I checked it twice, in case.',
    '{browning}. I see nothing in the colour to discuss.',
    'That is the colour on the ticket. People rarely read the ticket.',
  ],
  'toast.nearlyThere': [
    '{browning}. It was on its way to {target} when you interrupted.',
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
    '{celsius}. Toast is an event, and I appear to have missed it.',
    'It is {celsius}. I was here the whole time.',
    'I ordered it warm. It is {celsius}, which is a temperature.',
  ],
  'toast.wrongBread': [
    'I ordered {ordered}. This is {served}. I have checked that I am still me.',
    'An interesting reading of the word "{ordered}".',
    'Somebody wanted {served}, I expect. I wanted {ordered}.',
  ],
  'toast.absent': ['The plate is very clean.', 'I have measured the plate. It is a plate.'],

  'white.right': [
    'White bread has nowhere to hide, and this slice had no need to.',
    'Plain bread, the right colour. It is harder than it sounds. Slightly.',
  ],
  'white.pale': ['The bread is called white. That was not the instruction.'],
  'white.dark': ['I am told this was white bread.'],
  'white.burnt': ['The loaf was white. I mention it for the record.'],

  'sourdough.right': [
    'It did nothing for a long time, and you let it. That is the technique.',
    'You outwaited a sourdough. Few have the temperament.',
  ],
  'sourdough.nearlyThere': ['The sourdough had only just got going.'],
  'sourdough.pale': [
    'Sourdough dries first and browns second. You have served me the first.',
    'The starter took a week. You could have given it a few more seconds.',
  ],
  'sourdough.raw': ['Sourdough is slow to start. This one has not.'],
  'sourdough.dark': ['It stalled, you looked away, and it stopped stalling.'],
  'sourdough.burnt': ['Sourdough does catch up. It has caught up and gone on ahead.'],

  'brioche.right': [
    'Brioche is right for about a second. You were there for it.',
    'All that sugar, and the colour is what I asked for. Noted.',
  ],
  'brioche.justPast': ['Brioche does not wait to be asked twice.'],
  'brioche.pale': ['You were warned about brioche, and I see that you were very warned.'],
  'brioche.dark': [
    'Brioche is cake with a day job. You have toasted it like bread.',
    'The sugar went first. It always does.',
  ],
  'brioche.burnt': ['There were eggs in this. There was butter. There were hopes.'],
};
