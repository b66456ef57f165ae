import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'bread.toast.right': ['Bread went in and toast came out. It is not always so.'],
  'bread.fry.right': ['Fried bread. My doctor is not to hear of how well you did it.'],
  'bread.grill.right': ['Toast, as it was made before there were sockets.'],
  'bread.roast.right': ['You heated a whole oven for this, and I cannot say it was wasted.'],
  'bread.deep_fry.right': ['It is one large crouton, and the right colour for one.'],
  'bread.raw': ['It is still eligible to be a sandwich.'],

  'white.right': [
    'White bread has nowhere to hide, and this slice had no need to.',
    'Plain bread, the right colour. It is harder than it sounds. Slightly.',
  ],
  'white.pale': ['The bread is called white. That was not the instruction.'],
  'white.dark': ['I am told this was white bread.'],
  'white.burnt': ['The loaf was white. I mention it for the record.'],

  'sourdough.right': [
    'Sourdough begins by doing nothing. The technique is to let it.',
    'You outwaited a sourdough. Few have the temperament.',
  ],
  'sourdough.nearlyThere': ['The sourdough had only just got going.'],
  'sourdough.pale': [
    'Sourdough dries first and browns second. You have served me the first.',
    'The starter took a week. You could have given it a few more seconds.',
  ],
  'sourdough.raw': ['Sourdough is slow to start. This one has not.'],
  'sourdough.dark': ['Sourdough stalls, and then it stops stalling.'],
  'sourdough.burnt': ['Sourdough does catch up. It has caught up and gone on ahead.'],

  'brioche.right': [
    'Brioche is right for about a second. You were there for it.',
    'All that sugar, and the colour is what I asked for. Noted.',
  ],
  'brioche.justPast': ['Brioche does not wait to be asked twice.'],
  'brioche.pale': ['Brioche has a reputation, and you have taken it to heart.'],
  'brioche.dark': ['The sugar went first. It always does.'],
  'brioche.toast.dark': ['Brioche is cake with a day job. It cannot take what bread takes.'],
  'brioche.burnt': ['There were eggs in this. There was butter. There were hopes.'],
};
