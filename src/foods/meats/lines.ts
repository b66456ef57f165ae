import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'sausage.right': ['Taut, brown and unburst. I would trust that sausage with a secret.'],
  'sausage.fry.right': ['A round thing, browned on a flat one. That is geometry.'],
  'sausage.grill.right': ['A barbecued sausage of the right colour. There were rumours.'],
  'sausage.roast.right': ['The oven did the browning, and you did the knowing when.'],
  'sausage.deep_fry.right': ['It wants only a sheet of newspaper, and a sea wall.'],
  'sausage.boil.middle.right': ['{measured}. It is no beauty, but a boiled sausage never is.'],
  'sausage.pale': ['A sausage should not look as if it needs a holiday.'],
  'sausage.dark': ['I have smoked cigars of this colour, and regretted them.'],
  'sausage.raw': ['The butcher got it to this colour.'],
  'sausage.burnt': ['I could draw you the sausage that I wanted, with this one.'],
  'sausage.middle.under': ['{measured}. A sausage should keep fewer secrets than this.'],

  'burger.right': ['That is the colour of the burger on the menu. It is seldom seen.'],
  'burger.fry.right': ['Browned on flat iron, as the roadside intended.'],
  'burger.grill.right': ['It has a crust and it has bars. It is the burger on the menu.'],
  'burger.roast.right': ['A meatloaf for one, and correctly browned.'],
  'burger.pale': ['This is mince that has been sat on something warm.'],
  'burger.dark': ['It would pass at an ice rink.'],
  'burger.raw': ['It is mince, in a circle.'],
  'burger.middle.under': ['{measured}. Mince is all outside, and some of it is inside.'],

  'chop.right': ['The fat is gold and the bone is a handle. I shall be using it.'],
  'chop.fry.right': ['A fried chop, the right brown. It feels like a Tuesday in 1958.'],
  'chop.grill.right': [
    'Pork and fire have been introduced, and it has given the pork a good colour.',
  ],
  'chop.roast.right': ['Roast pork, abridged. The brown part was left in.'],
  'chop.pale': ['The chop is pale. It may have had some news.'],
  'chop.dark': ['The chop has been through more than the pig ever did.'],
  'chop.middle.over': ['{measured}. I shall be chewing this in the car.'],
};
