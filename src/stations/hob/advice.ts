/** For what was poured. */
export const FILM_ADVICE = {
  unset: 'It was still runny. Leave it in until {sign}.',
  hardYolk: 'The yolk had set. Take it out as soon as the white is white all over.',
  fierceForEgg: 'The underside caught. Keep the dial at 6, and take it out once the white has set.',
  dryCurds: 'Take it out while it still shines. It goes on setting on the plate.',
  unstirred: 'It set in a sheet. Keep the spatula moving, all round the pan.',
  tanned: 'Scrambled egg should not brown. Keep the dial at 4, and keep stirring.',
  flippedSoon: 'It was flipped while it was wet. Wait until {sign}.',
  unladled: 'Some was left in the ladle. Hold it down until it is empty.',
  leftOver: 'There was batter for another. Cook them all before you ring.',
  wandered: 'Hold the ladle still over the middle, and leave the pan level.',
  untilted: 'As soon as the ladle is empty, tilt the pan and circle it, right round.',
};

export const ADVICE = {
  ...FILM_ADVICE,
  unheated: 'It has to go in. Light the hob, and put it in once that is hot.',
  wrongPan: 'Induction heats only a pan with iron in it. When it beeps, change the pan.',
  lifted: 'A pan that is held up goes cold. Put it down again.',
  coolPan: 'It was too cool in there to brown. Turn it up, and wait for the shimmer.',
  easedEarly: 'Browning stops on a low dial. Turn it down only once it matches the swatch.',
  pale: 'Leave it in until it matches the swatch.',
  slowSear: 'The middle was done before the outside. Use a higher dial, for less time.',

  coasted: 'A coil stays hot long after the dial goes down. Lift the pan until it dims.',
  flared: 'The fat caught under it. Move it across the pan when the fat spits.',
  scorched: 'It scorched. Keep the dial off the top, and it will brown slowly enough to watch.',
  keptSearing:
    'Once it matches the swatch, turn the dial down to 3 or 4, and let the middle catch up.',
  dark: 'Take it out sooner, as it comes to match the swatch.',
  oneSided: 'One side had longer. {Turn} it often, and give the paler side the last turn.',
  unturned: 'On a slope, one side of the pan is hotter. Turn the pan halfway through each side.',
  misturned: 'One end had the hotter side for longer. Turn the pan halfway through each side.',

  underdone: 'Give it longer on a low dial, until {sign}.',
  overdone: 'Take it out sooner. The middle goes on cooking afterwards.',
  offTheBoil: 'The water was not boiling. Wait for the boil, and keep it there.',
  glass: 'Give {egg} {glasses}, from the boil.',
  needsLonger: 'It had {had} at the boil, and this egg needed more. Leave it in longer.',
  needsLess: 'It had {had} at the boil, and this egg needed less. Take it out sooner.',
  spilt: 'Once it boils, take the lid off and turn the dial down to 5.',

  noButter: 'There was no butter in the pan. Put a knob in, and baste when it freckles brown.',
  paleButter: 'The butter had not browned by the end. Let it foam longer before the food goes in.',
  unbasted: 'It was never basted. Spoon the butter over it when that freckles brown.',
  bastedEarly: 'The butter was still pale. Baste when the foam dies down and it freckles brown.',
  bastedLate: 'The butter had burnt. Baste as soon as it freckles, or start a fresh knob.',
  oldButter: 'It lay in butter that had burnt. Wipe the pan before the next order goes in.',

  unrested: 'Leave it on the plate until the beads of juice have sunk back in.',
  unsalted: 'Salt it, before the pan or after.',
  undersalted: 'It held too little of its salt. Salt it again once it is out.',
  breathless: 'Turn the dial right up, and toss each time the wok flickers.',
  mean: 'Make it up to {ordered} handfuls before it goes in.',
  crowded: 'So many cooled the oil. Fry no more handfuls than were ordered.',
  coolOil: 'Cool oil soaks in. Wait for the shimmer, and keep the dial at 9.',
  shell: 'Nothing fries through a shell. It is for boiling.',
};

export const SMOKE_ADVICE = {
  'hob.butter': 'Butter was left to burn, and smoked. Take the heat away once it is brown.',
  'hob.oil': 'The oil got too hot, and smoked. Turn it down once it shimmers.',
  'hob.scorching': 'The pan was so hot that the food smoked. Use a lower dial.',
  'hob.flare': 'The fat caught, and smoked. Move the food across the pan when it spits.',
};
