// What must be so of a plate before the judge may say one of the bowl's lines.
const some =
  (isSo) =>
  ({ pieces }) =>
    pieces.some(({ item, food }) => isSo(item.history, food));
const every = (isSo) => (plate) => !some((...piece) => !isSo(...piece))(plate);
const isStreaky = (history) => history['liquid.blended'] < 0.8;

export const CONDITIONS = {
  'bowl.clean': [
    'it is out of its shell, with none of that in it, and its yolk is whole',
    every(
      (history, { traits }) =>
        !traits.includes('shell') && !history['liquid.shell'] && !('liquid.yolkTick' in history),
    ),
  ],
  'bowl.shut': ['it is in its shell', some((_, { traits }) => traits.includes('shell'))],
  'bowl.shell': ['there is shell in it', some((history) => history['liquid.shell'] > 0)],
  'bowl.broken': [
    'it was forced open or caved in, and its yolk is broken',
    some((history) => 'liquid.yolkTick' in history && history['liquid.crack'] !== 1),
  ],
  'bowl.smooth': ['it is blended', every((history) => history['liquid.blended'] >= 0.89)],
  'bowl.unwhisked': ['it was never whisked', some((history) => !('liquid.blended' in history))],
  'bowl.streaky': [
    'it is egg, part blended',
    some((history, { family }) => family === 'egg' && isStreaky(history)),
  ],
  'bowl.lumpy': [
    'it is batter, part blended',
    some((history, { family }) => family === 'batter' && isStreaky(history)),
  ],
  'bowl.tough': [
    'it was whisked long after it was smooth',
    some((history) => history['liquid.beaten'] > 12),
  ],
};
