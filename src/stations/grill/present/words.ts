import { nameAt, type Names } from '../../../recipe/words.ts';
import type { StationWords } from '../../../ui/station-words.ts';
import { type GrillCommand, type Grilling, type GrillPercept, type GrillState } from '../state.ts';

const CHIMNEY: Names = [
  [0, 'The coals are black'],
  [0.05, 'The coals glow from below'],
  [1, 'The coals are alight'],
];

export const WORDS: StationWords<GrillState, GrillPercept, Grilling, GrillCommand> = {
  events: {
    chimneyLit: 'A match rasps. The paper takes',
    coalsCaught: 'The coals ring. They have all caught',
    poured: 'Coals tumble into the bowl',
    fanned: 'Whuff, whuff. The coals brighten',
    ashBlown: 'A gust lifts the ash',
    sprayed: 'Pssht',
    greaseCaught: 'Whoomph. The old grease is on fire',
    fireThrown: 'The water throws the burning fat wider',
    towelCaught: 'The tea towel has caught',
    fireOut: 'The flames go out',
  },
  dangers: ({ towel, grease, pieces }) => [
    towel === 'alight' && 'The tea towel is on fire',
    grease === 'alight' && 'Burning fat roars in the bowl',
    towel === 'warning' && 'A smell of scorching cloth',
    grease === 'warning' && 'The old grease smokes',
    pieces.some(({ fat }) => fat !== 'quiet') && 'Fat spits on the fire',
  ],
  notes: ({ caught }) => [caught !== null && nameAt(CHIMNEY, caught)],
  narration: {
    'grill.choose': () => null,
    'grill.rake': ({ down }, { rake }) => (down && !rake.down ? 'Rake the coals over' : null),
    'grill.move': () => 'Place it on the grate',
    'grill.side': ({ side }) => `Over to the ${side}`,
    'grill.flip': () => 'Flip',
    'grill.take': () => 'Off, and onto the plate',
  },
};
