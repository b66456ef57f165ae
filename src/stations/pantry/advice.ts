export const ADVICE = {
  raw: 'Cook the {noun} before it goes on the plate.',
  misused: 'That heat does not suit the {noun}. Try another station, or prepare it first.',
  begun: 'Go on from there: cook it, or prepare something to go with it.',
  untouched: 'Take something to a station, and cook it, cut it or spread it.',
};
