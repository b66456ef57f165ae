import type { StationWords } from '../../../ui/station-words.ts';
import type { OutdoorsPercept, OutdoorsState } from '../state.ts';

export const WORDS: StationWords<OutdoorsState, OutdoorsPercept> = {
  events: {
    gustSeen: 'A rustle upwind. A gust is coming',
    blownOut: 'Phut. The wind has blown the flame out',
    bottleLow: 'The flame sputters and yellows. The gas is low',
    bottleEmpty: 'The flame dies. The bottle is empty',
    bottleSwapped: 'Clank. The full bottle is on',
    emberCaught: 'The tinder crackles. An ember',
    gullCried: 'A gull cries overhead',
    gullShooed: 'The gull flaps off, offended',
    gullStole: 'The gull gets a beakful, and laughs',
    neighbourSpoke: (view) => `The neighbour: “${view}”`,
  },
  dangers: ({ gullOverhead }) => [gullOverhead && 'Wings, close overhead'],
  notes: ({ failing }) => [failing && 'The flame is failing'],
};
