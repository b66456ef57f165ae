import type { StationWords } from '../../../ui/station-words.ts';
import type { BoardCommand, Chopping } from '../commands.ts';
import type { BoardPercept, BoardState } from '../rules/state.ts';

export const WORDS: StationWords<BoardState, BoardPercept, Chopping, BoardCommand> = {
  events: {
    chopped: 'Chop',
    sawnThrough: 'Tap. The knife is through',
    squirted: 'Squelch. Juice runs over the board',
    crushed: 'Crunch. It has been squashed',
    wiped: 'The board is wiped',
  },
  dangers: ({ isDenting, stage }) => [
    isDenting &&
      (stage === 'sawing'
        ? 'The blade is sinking. It still dents'
        : 'It creaks, and dents under the blade'),
  ],
  notes: ({ marks }) => [marks.length > 0 && `Cuts still marked: ${marks.length}`],
  narration: {
    'board.knife'({ down }, { stroke }) {
      if (down && !stroke) return 'Draw a line along the mark';
      return stroke?.stage === 'sawing' && down ? 'Saw until the knife falls through' : null;
    },
    'board.next': ({ item }) => (item === null ? 'Off the board' : 'The next one, under the knife'),
  },
};
