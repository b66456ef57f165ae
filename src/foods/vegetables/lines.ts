import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'stirFry.right': ['Blistered, and still the colours that they came in.'],
  'stirFry.fry.right': ['Each of them has met the metal, and none stayed too long.'],
  'stirFry.roast.right': ['Neither stirred nor fried, and yet the right colour.'],
  'stirFry.boil.middle.right': ['Boiled, and stopped. A nation could learn from this.'],
  'stirFry.pale': ['The vegetables have had only a light conversation.'],
  'stirFry.dark': ['These were several colours when they arrived.'],
  'stirFry.raw': ['These are crudités. I did not order a dip.'],
  'stirFry.middle.under': ['{measured}. I could be heard eating these from the street.'],
  'stirFry.middle.over': ['{measured}. I am reminded of school.'],

  'chips.right': [
    'Golden. I counted them, so that I would know if any went missing.',
    'That is what a chip looks like. I have a reference at home.',
  ],
  'chips.deep_fry.right': ['Out of the oil at {browning}. There is a queue in my mind.'],
  'chips.roast.right': ['Oven chips, of the colour on the bag. I had thought it a painting.'],
  'chips.fry.right': ['Chips from a shallow pan. It is the long way, and you arrived.'],
  'chips.boil.middle.right': ['Boiled potatoes, in the shape of hope. They are cooked.'],
  'chips.pale': ['These are potatoes that have had a bath.'],
  'chips.dark': ['I could lay these as a parquet floor.'],
  'chips.raw': ['So far, this is carpentry.'],
  'chips.middle.under': ['{measured}. The middle of each is still a potato.'],
};
