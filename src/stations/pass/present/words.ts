import type { StationWords } from '../../../ui/station-words.ts';

export const WORDS: StationWords = {
  events: {
    ticketCame: 'The door bell jingles. A new ticket',
    walkedOut: 'The door bangs. Someone has gone without',
    'customer.restless': 'Fingers drum on the counter',
    'customer.cross': 'Ahem. Someone has waited too long',
    'customer.leaving': 'A chair scrapes. Someone is about to go',
  },
};
