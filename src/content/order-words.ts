// The words of a composed order's ticket.
export const CUSTOMERS: readonly string[] = [
  'the night nurse',
  'the postman, who is double parked',
  'Deidre',
  'Deidre’s sister, who is worse',
  'the piano tuner',
  'the man who came about the boiler',
  'the lighthouse keeper',
  'a cyclist, still in the helmet',
  'the vicar, between christenings',
  'the baker, who will have views',
  'table four, who were here first',
  'a crossword, and the woman behind it',
  'the ferryman',
  'the judge’s mother',
  'a violinist with a train to catch',
  'the window cleaner, at the window',
];

/** What follows a dish's title. */
export const PLACE_TITLES: Readonly<Record<string, string>> = {
  kitchen: '',
  backyard: ' in the backyard',
  camp: ' up the mountain',
  beach: ' on the beach',
};

/** By the id of a place, a food or a piece of gear. A ticket has room for the first that applies. */
export const WARNINGS: Readonly<Record<string, string>> = {
  beach: 'Mind the gull.',
  camp: 'Nobody packed matches.',
  gas_grill: 'The bottle felt light.',
  backyard: 'The wind is up.',
  cheap_toaster: 'This toaster is hot at one end.',
  cheap_electric: 'This coil is slow, and hot in one spot.',
  electric: 'A coil is slow to stop.',
  oven_gas: 'This oven is hot at the back.',
  fridge_butter: 'Keep the blade past the mark.',
  marmalade: 'One dip will not do it.',
  honey: 'Honey runs.',
  yeast_extract: 'Less than you think.',
  frozen: 'It has to thaw first.',
  sourdough: 'Sourdough stalls, then hurries.',
  brioche: 'Brioche burns.',
  fruit: 'The fruit catches.',
};
