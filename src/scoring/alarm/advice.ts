/** A station has its own advice for smoke that is not the food's. */
export const ADVICE = {
  food: 'The {noun} stayed in the heat and smoked. Stop at the first grey wisp.',
};
