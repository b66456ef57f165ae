// What is said at a morning's service, besides the judge's usual lines.
import type { Grade } from '../../scoring/scorecard.ts';
import type { RegularId } from './regulars.ts';

/** A regular's own. Those for a miss hold whichever way it missed. */
export interface Remarks {
  readonly pleased: readonly string[];
  readonly displeased: readonly string[];
  readonly gone: readonly string[];
}

export const REMARKS: Readonly<Record<RegularId, Remarks>> = {
  deidre: {
    pleased: [
      '“I looked for the bite without. There wasn’t time.”',
      '“That is how my mother would have wanted to do it.”',
      '“Rind. And there, rind. Well.”',
    ],
    displeased: [
      '“I have just had a bite of nothing, dear.”',
      '“There is a part of this where the orange never got to.”',
    ],
    gone: ['“I shall go to my sister’s. Think about that.”'],
  },
  okafor: {
    pleased: [
      '“In tune to the last key.”',
      '“Right out to the crust. Most people never play up there.”',
      '“I went round it twice. Not a dead note.”',
    ],
    displeased: [
      '“The middle is fine. Anyone can do the middle.”',
      '“It goes flat toward the edge.”',
    ],
    gone: ['“I have a Bechstein at ten, and it waits better than I do.”'],
  },
  bram: {
    pleased: [
      '“Close to the rocks, and not on them.”',
      '“That’ll hold as far as the island.”',
      '“One more second and I’d have had words.”',
    ],
    displeased: [
      '“That’s not the colour. I’ve a hull that’s the colour.”',
      '“You’ve missed the jetty.”',
    ],
    gone: ['“Tide’s turned.”'],
  },
  noor: {
    pleased: [
      '“Pale, and stable. Lovely.”',
      '“That is the quietest thing I have seen all night.”',
      '“Just right. I may be asleep already.”',
    ],
    displeased: [
      '“I don’t like its colour. I say that professionally.”',
      '“I would want a doctor to look at this.”',
    ],
    gone: ['“I fell asleep, and dreamt that it came.”'],
  },
  wilf: {
    pleased: [
      '“Ow. Perfect. Ow.”',
      '“That’ll still be warm at number ninety.”',
      '“First class, that.”',
    ],
    displeased: ['“I can hold this, you know. I’m holding it.”', '“This came second class.”'],
    gone: ['“Sorry I missed you. I’ve left a card.”'],
  },
  odile: {
    pleased: [
      '“Even. I did not get up at three for nothing.”',
      '“You have not insulted the loaf.”',
      '“One colour. So it can be done.”',
    ],
    displeased: [
      '“It was all one bread when it left me.”',
      '“Why has it got a north and a south?”',
    ],
    gone: ['“I could have grown the wheat.”'],
  },
  tam: {
    pleased: [
      '“Aye.”',
      '“You can see it from a distance, and no more. That’s the job.”',
      '“I’ll put that in the log.”',
    ],
    displeased: ['“No.”', '“There’s an amount. That’s not it.”'],
    gone: ['“I’ve left the light on.”'],
  },
  pym: {
    pleased: [
      '“I shall preach on moderation, from memory.”',
      '“My cup runneth over, and so, nearly, does this.”',
      '“Oh, dear me, yes.”',
    ],
    displeased: [
      '“I forgive you the jam. It is my job.”',
      '“It is not the depth that I had prayed for.”',
    ],
    gone: ['“The font is getting cold.”'],
  },
  ilse: {
    pleased: [
      '“Legato. All the way across the plate.”',
      '“It ran, and so must I. Bravo.”',
      '“You stopped at the right bar.”',
    ],
    displeased: ['“The yolk was to move. It is marked so.”', '“You held that for too long.”'],
    gone: ['“That was my train, and that was the next one.”'],
  },
};

/** The judge's, of anyone else who leaves without their plate. */
export const WALKED_OUT: readonly string[] = [
  'They have gone. The chair is still warm, which is more than I can say.',
  'That one has left, to be hungry somewhere quicker.',
  'No plate, and now no customer. It has a certain balance.',
];

/** The judge's, of a whole morning. */
export const CLOSING_LINES: Readonly<Record<Grade, readonly string[]>> = {
  S: [
    'I measured every plate, and had time left over to be hungry.',
    'You appeared to have six hands. I counted two, and shall count again.',
    'That was a service. I had thought the word was only being polite.',
  ],
  A: [
    'A good morning. I do not say it as a greeting.',
    'They came, they were fed, and they left. It is rarer than it sounds.',
    'I have some notes, and they fit on one napkin.',
  ],
  B: [
    'Breakfast took place.',
    'It was a morning of two halves, and I ate from both.',
    'Nobody will write in. Nobody will write home, either.',
  ],
  C: [
    'You may open again tomorrow. I have checked the by-laws.',
    'It is over, and we are both still here.',
    'I have seen worse mornings, from the inside of them.',
  ],
  D: [
    'I should turn the sign round, if I were you.',
    'The tea was consistent.',
    'There is a place across the road. I mention it as a fact.',
  ],
  F: [
    'The door has had a very good morning.',
    'I shall record this as a fast.',
    'Let us say that you were closed, and that people got in.',
  ],
};
