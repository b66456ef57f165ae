export const ADVICE = {
  unjuiced: 'The glass is empty. Hold the fruit down on the reamer, and go round in circles.',
  untwisted: 'Pressing gets only the first of it. Go round in circles, so that the ridges turn.',
  oneHalf: 'A fruit has two halves. Put the other on the reamer as well.',
  gentle: 'A gentle hand leaves some behind. Finish by pressing firmly.',
  missedRim:
    'The juice at the rim was never reached. Go round in wider circles, to tilt the fruit.',
  missedMiddle: 'The middle was left wet. Go round in small circles as well.',
  early: 'There was more in it. Let go to look, and go on where it is still wet.',
  forced: 'Pressing hard scrapes the pith. Press firmly, and let the ridges do the work.',
  overworked: 'The reamer squeaks when it is down to the pith. Move on, or stop.',
  flooded: 'The strainer ran over. When it brims, let go until it has drained.',
  tipped: 'Juice ran down the outside. Keep your circles within the rim of the fruit.',
  unsprinkled: 'Carry the glass to the {base}, and it is sprinkled over.',
  sprinkled: 'The ticket wants it in the glass. Put it on the plate, and not on the food.',
};
