/** The parts of the sound that have a volume of their own. */
export const CHANNELS = ['cooking', 'handling', 'surroundings'] as const;
export type Channel = (typeof CHANNELS)[number];

export const CHANNEL_NAMES: Readonly<Record<Channel, string>> = {
  cooking: 'Food and flames',
  handling: 'Tools, bell and alarm',
  surroundings: 'Weather and voices',
};
