import type { Terms } from '../../../recipe/ticket.ts';
import { nameAt, type Names } from '../../../recipe/words.ts';
import type { Film } from '../../../sim/items/food.ts';
import { BUBBLES_OPEN_FROM } from '../../../sim/items/liquid.ts';
import type { Percept } from '../../../sim/percept.ts';
import type { StationWords } from '../../../ui/station-words.ts';
import { FOAM, SET_SEEN, SHIMMER } from '../prompts/signs.ts';
import { inUse } from '../rules/burners.ts';
import { type PanTool, workIn } from '../rules/film/hand.ts';
import type { FilmPercept } from '../rules/film/sensing.ts';
import { RULES } from '../rules/hob.ts';
import type { HobPercept } from '../rules/percept.ts';
import { type Cooktop, type HobCommand, PAN, type Wanted } from '../rules/state.ts';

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

/** By what it makes, and then by the share of it that has set. */
const SETTING: Readonly<Record<Film['makes'], Names>> = {
  egg: [
    [0, 'The white is clear'],
    [0.3, 'The white turns white, from the edge in'],
    [0.7, 'The white is clear only round the yolk'],
    [SET_SEEN.all, 'The white is white all over'],
  ],
  curds: [
    [0, 'The egg is liquid'],
    [0.3, 'The egg is thickening'],
    [SET_SEEN.holding, 'The egg holds together, and still shines'],
    [SET_SEEN.all, 'The egg has gone dull and dry'],
  ],
  cake: [
    [0, 'The batter is wet and smooth'],
    [0.2, 'Bubbles rise, and close again'],
    [BUBBLES_OPEN_FROM, 'The bubbles stay open'],
    [SET_SEEN.all, 'It has set right through'],
  ],
  sheet: [
    [0, 'The batter runs'],
    [0.5, 'The batter dulls, and hardly runs'],
    [SET_SEEN.all, 'It is dull all over'],
  ],
};
/** A yolk that has set this far is seen to wobble less. */
const YOLK_FIRMING = 0.3;
const YOLK_FIRM = 0.85;
const WITH_THE: Readonly<Record<PanTool, string>> = {
  ladle: 'Pour it all in the middle',
  pan: 'Tilt the pan, and circle it',
  spatula: 'Stir, all round the pan',
};

function filmCaption({ makes, tool, set, yolk }: FilmPercept): string | false {
  if (yolk >= YOLK_FIRM) return 'The yolk has set hard';
  if (yolk >= YOLK_FIRMING) return 'The yolk is losing its wobble';
  return tool !== 'ladle' && nameAt(SETTING[makes], set);
}

/** What has to be seen, and does not carry to another station. */
const isInView = ({ focus }: Percept): boolean => focus === RULES.id;
const isPanEmpty = (hob: HobPercept, { items }: Percept): boolean =>
  items.every(({ slot }) => slot !== hob.slot);

function captionsOf(seen: HobPercept, percept: Percept): Terms {
  const { refusing, fatWarning, flaring, scorching, foam, sand, sandLeft } = seen;
  const { butter, flickering, shimmer, film } = seen;
  const isEmpty = isPanEmpty(seen, percept);
  return [
    refusing && 'The hob beeps: this pan has no iron in it',
    fatWarning && (flaring ? 'Flames stand in the pan' : 'Fat spits in one spot'),
    scorching && 'A fierce sizzle. It will brown fast',
    foam >= 1 && 'It is pouring over the rim',
    sand === 'run' && !isEmpty && 'The sand has run',
    foam >= FOAM.climbing && 'Foam climbs toward the rim',
    sand === 'running' && !isEmpty && nameAt(SAND, sandLeft),
    film !== null && isInView(percept) && filmCaption(film),
    butter === 'burnt' && 'The butter smells acrid',
    butter === 'noisette' && 'The foam goes quiet. A smell of hazelnuts',
    butter === 'foaming' && isEmpty && 'The butter foams and chatters',
    flickering && isInView(percept) && 'The wok flickers',
    shimmer >= SHIMMER.starting &&
      !butter &&
      isEmpty &&
      isInView(percept) &&
      (shimmer >= SHIMMER.plain ? 'It shimmers' : 'It starts to shimmer'),
    foam >= FOAM.boiling && 'It is at the boil',
  ];
}

/** The more urgent comes first, whichever pan it is of. */
function captions(seen: HobPercept, percept: Percept): Terms {
  const others = seen.other ? captionsOf(seen.other, percept) : [];
  return captionsOf(seen, percept).flatMap((caption, rank) => {
    const other = others[rank];
    return [caption, other && `Other pan: ${other[0]!.toLowerCase()}${other.slice(1)}`];
  });
}

export const WORDS: StationWords<Cooktop, HobPercept, Wanted, HobCommand> = {
  events: {
    wokBreathed: 'The wok breathes flame',
    boiledOver: 'It boils over, hissing',
    ladleEmptied: 'The ladle is empty',
    panWiped: 'The pan is wiped clean',
    splatted: 'Splat. It was still wet',
  },
  captions,
  notes: (hob, percept) => [
    hob.other &&
      (hob.slot === PAN ? 'The right-hand pan is in use' : 'The left-hand pan is in use'),
    isPanEmpty(hob, percept)
      ? nameAt(GLOW, hob.glow)
      : hob.isWater && (hob.sand === 'running' ? 'The sand is running' : 'The sand has stopped'),
  ],
  narration: {
    'hob.helpings': ({ count }) => `Handfuls: ${count}`,
    'hob.hand'({ down }, cooktop, scene) {
      const hob = inUse(cooktop);
      const tool = workIn(hob, scene)?.tool;
      if (down === (hob.hand?.down ?? false)) return null;
      return down && tool ? WITH_THE[tool] : 'Let go';
    },
    'hob.move': () => 'Slide it across the pan',
  },
};
