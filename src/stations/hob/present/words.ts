import { nameAt, type Names } from '../../../recipe/words.ts';
import type { Percept } from '../../../sim/percept.ts';
import type { StationWords } from '../../../ui/station-words.ts';
import { FOAM, SHIMMER } from '../prompts/signs.ts';
import { RULES } from '../rules/hob.ts';
import type { HobPercept } from '../rules/percept.ts';
import { type HobCommand, type HobState, PAN, type Wanted } from '../rules/state.ts';

/** By the share that is left. Each changes just as that quarter is reached. */
const SAND: Names = [
  [0, 'A quarter of the sand is left'],
  [0.3, 'Half of the sand has run'],
  [0.55, 'A quarter of the sand has run'],
  [0.8, 'The sand is running'],
];
const GLOW: Names = [
  [0, 'The hob is cold'],
  [1, 'The hob is low'],
  [4, 'The hob is hot'],
  [8, 'The hob is fierce'],
];

/** What has to be seen, and does not carry to another station. */
const isInView = ({ focus }: Percept): boolean => focus === RULES.id;
const isEmpty = ({ items }: Percept): boolean => items.every(({ slot }) => slot !== PAN);

export const WORDS: StationWords<HobState, HobPercept, Wanted, HobCommand> = {
  events: { wokBreathed: 'The wok breathes flame', boiledOver: 'It boils over, hissing' },
  captions: (
    { refusing, fatWarning, flaring, scorching, foam, sand, sandLeft, butter, flickering, shimmer },
    percept,
  ) => [
    refusing && 'The hob beeps: this pan has no iron in it',
    fatWarning && (flaring ? 'Flames stand in the pan' : 'Fat spits in one spot'),
    scorching && 'A fierce sizzle. It will brown fast',
    foam >= 1 && 'It is pouring over the rim',
    sand === 'run' && !isEmpty(percept) && 'The sand has run',
    foam >= FOAM.climbing && 'Foam climbs toward the rim',
    sand === 'running' && !isEmpty(percept) && nameAt(SAND, sandLeft),
    butter === 'burnt' && 'The butter smells acrid',
    butter === 'noisette' && 'The foam goes quiet. A smell of hazelnuts',
    butter === 'foaming' && isEmpty(percept) && 'The butter foams and chatters',
    flickering && isInView(percept) && 'The wok flickers',
    shimmer >= SHIMMER.plain && !butter && isEmpty(percept) && isInView(percept) && 'It shimmers',
    foam >= FOAM.boiling && 'It is at the boil',
  ],
  notes: ({ glow, sand, isWater }, percept) => [
    isEmpty(percept)
      ? nameAt(GLOW, glow)
      : isWater && (sand === 'running' ? 'The sand is running' : 'The sand has stopped'),
  ],
  narration: {
    'hob.helpings': ({ count }) => `Handfuls: ${count}`,
    'hob.move': () => 'Slide it across the pan',
  },
};
