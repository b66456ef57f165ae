import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'stirFry.right': ['Vegetables of the right colour. I eat with my eyes first, and they are full.'],
  'stirFry.fry.right': ['They have met the metal, and left at the right time.'],
  'stirFry.roast.right': ['Neither stirred nor fried, and yet the right colour.'],
  'stirFry.boil.middle.right': ['Boiled, and stopped. A nation could learn from this.'],
  'stirFry.pale': ['The vegetables have had only a light conversation.'],
  'stirFry.dark': ['These were several colours when they arrived.'],
  'stirFry.raw': ['Not a mark on them. I did not order a salad.'],
  'stirFry.middle.under': ['{measured}. I could be heard eating these from the hall.'],
  'stirFry.middle.over': ['{measured}. I am reminded of school.'],

  'chips.right': [
    'The right gold. I counted them, so that I would know if any went missing.',
    'That is what a chip looks like. I have a reference at home.',
  ],
  'chips.deep_fry.right': ['Out of the oil at {browning}. There is a queue in my mind.'],
  'chips.roast.right': ['Oven chips, of the colour on the bag. I had thought it a painting.'],
  'chips.fry.right': ['Chips from a shallow pan. It is the long way, and you arrived.'],
  'chips.boil.middle.right': ['Boiled potatoes, in the shape of hope. They are cooked.'],
  'chips.pale': ['They are nearer to potatoes than I ordered.'],
  'chips.deep_fry.pale': ['These are potatoes that have had a bath.'],
  'chips.dark': ['I could lay these as a parquet floor.'],
  'chips.raw': ['So far, this is carpentry.'],
  'chips.middle.under': ['{measured}. The middle is still a potato.'],
};
