/** {sign} is how the ordered middle is told. */
export const ADVICE = {
  pale: 'Sear it longer over the fire, until both sides match the swatch.',
  aside: 'Nothing browns on the cool side. Start it over the fire.',
  weakCoals: 'The coals were dull. Let them all catch before you pour, and fan them if they fade.',
  lowGas: 'The flame was too low. Turn the gas up.',
  dark: 'Get it off the fire as soon as it matches the swatch.',
  unraked: 'Rake the coals to one side, so that the middle can finish on the other.',
  coveredOverFire: 'Move it to the cool side before the lid goes on.',
  unturned: 'One side had longer. Turn it often, and give the paler side the last turn.',
  unlike: 'Some had more fire than others. Give every piece its time over it.',
  uncovered: 'Only the lid cooks the middle. Leave it under there, on the cool side, until {sign}.',
  under: 'Leave it longer on the cool side, under the lid, until {sign}.',
  over: 'Lift the lid more often, and take it off as soon as {sign}.',
  flares: 'Fat spits before it catches. Move that piece to the cool side when it does.',
  ash: 'Gusts lift the ash. Put the windbreak up.',
  smother: 'Burning fat blackens everything. Put the lid on it at once.',
  water: 'Water throws burning fat about. Put the lid on it.',
  towel: 'The bowl is hot enough to light the towel. Move it first.',
};

export const SMOKE_ADVICE = {
  'grill.flare': 'The fat caught, and smoked. Move the food away when it spits.',
  'grill.fire': 'A fire was left to smoke. Smother it with the lid at once.',
};
