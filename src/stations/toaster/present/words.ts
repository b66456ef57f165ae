import type { StationWords } from '../../../ui/station-words.ts';
import {
  type ToasterCommand,
  type ToasterPercept,
  type ToasterState,
  type Toasting,
} from '../state.ts';

export const WORDS: StationWords<ToasterState, ToasterPercept, Toasting, ToasterCommand> = {
  events: { leverDown: 'Clunk. The wires hum', leverUp: 'The lever springs up', popped: 'Pop!' },
  narration: {
    'toaster.load': ({ bread }) => `In with the ${bread} slice`,
    'toaster.lever': ({ down }) => (down ? 'Lever down, and watch' : 'Pop it'),
    'toaster.pop': () => 'Pop that one',
    'toaster.turn': () => 'Turn it end for end',
  },
};
