/** For food that was cut up and then cooked. The fault is in the cutting, whatever did the heating. */
export const ADVICE = {
  ragged: 'The small pieces were done long before the big ones. Cut them all to one size.',
};
