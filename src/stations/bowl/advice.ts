export const ADVICE = {
  uncracked: 'It is still in its shell. Tap it on the rim of the bowl, and open it.',
  crushed: 'It had too many taps. Stop when the crack runs right round, and open it.',
  forced: 'It was opened too soon. Tap until the crack runs right round.',
  flakes: 'Pick the flakes of shell out of the bowl before you go on.',
  streaky: 'Whisk briskly, all round the bowl, until no streak is left.',
  tough: 'Stop whisking once batter is smooth. After that it only gets tough.',
};
