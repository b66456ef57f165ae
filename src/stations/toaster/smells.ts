// What a cook learns of a toaster that cannot be seen into.
import { shadeName } from '../../recipe/words.ts';

/** In the order in which they come, by the word in their captions. */
export const SMELL_WORDS = {
  faint: 'warm',
  sweet: 'sweet',
  rich: 'golden',
  nutty: 'nutty',
} as const;
export type Smell = keyof typeof SMELL_WORDS;

/** By the colour's name on the ticket. */
const SMELL_OF: Readonly<Record<string, Smell>> = {
  'light gold': 'sweet',
  golden: 'rich',
  'deep gold': 'rich',
  chestnut: 'nutty',
  black: 'nutty',
};

/** The last smell to come before toast is this colour. */
export function smellBefore(browning: number): Smell {
  return SMELL_OF[shadeName(browning)] ?? 'faint';
}
