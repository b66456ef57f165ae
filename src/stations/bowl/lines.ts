import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'bowl.clean': [
    'No shell, and the yolk in one piece. The hen could not have asked for more.',
    'It came out of its shell without a scene. Few of us do.',
  ],
  'bowl.shut': ['It is still in the packaging.', 'The egg is in here somewhere. I can hear it.'],
  'bowl.shell': [
    'Shell: {measured}. I found it with a tooth.',
    'Some of the outside of the egg has come inside.',
    'It has a crunch. I had not ordered one.',
  ],
  'bowl.broken': [
    'The yolk broke on its way out. It never saw the pan coming.',
    'There was one yolk, and now it is everywhere.',
  ],
  'bowl.smooth': [
    'Not a streak. I have been through it with a fork.',
    'It has been whisked until it agreed with itself.',
  ],
  'bowl.unwhisked': [
    'The whisk is the one that looks like a small cage.',
    'It has not been whisked. I would have heard.',
  ],
  'bowl.streaky': [
    '{measured}. The white and the yolk have met, but are not speaking.',
    'It is marbled. That is for floors.',
  ],
  'bowl.lumpy': [
    '{measured}. I have opened a lump, and there was flour living in it.',
    'The flour has been introduced, and has stayed with its friends.',
  ],
  'bowl.tough': [
    'It was smooth, and then you went on. Now it is strong.',
    'You have beaten it until it learned to fight back.',
  ],
};
