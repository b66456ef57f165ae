/** What the judge advises of any plate. Each station has a table of its own. */
export const ADVICE = {
  wrongFood: 'The ticket says {target}. Take that one from the board.',
  absent: 'The ticket wants more {target} than this. Cook all of it before you ring.',
  wrongMethod: 'The ticket wants the {noun} {target}.',
  skimped: 'The {noun} has to be {target} for longer, before the next step.',
  stood: 'The {noun} stood and cooled. Ring the bell as soon as the plate is ready.',
  late: 'They were kept waiting. Start the next ticket while something else is cooking.',
  waited: 'The {noun} had to wait. Start the slow things first, so that all finish together.',
};
