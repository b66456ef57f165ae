import type { LineBank } from '../../scoring/finding.ts';

export const LINES: LineBank = {
  'fish.right': ['The right colour. It has had the best day that a mackerel can.'],
  'fish.fry.right': ['A fried mackerel of the right colour. The sea can have no complaint.'],
  'fish.grill.right': ['Fish over a fire. I can almost feel the sand in it.'],
  'fish.roast.right': ['Baked to {browning}. The oven will remember this for days.'],
  'fish.deep_fry.right': ['No batter to hide in, and it did not need any.'],
  'fish.boil.middle.right': ['{measured}. It has been back in the water, and it did it good.'],
  'fish.pale': ['It has not yet been persuaded to give up the sea.'],
  'fish.dark': ['It came with stripes. They are harder to find than I ordered.'],
  'fish.raw': ['There is no colour on it that the sea did not put there.'],
  'fish.burnt': ['I have seen fish like this in slate.'],
  'fish.middle.under': ['{measured}. The middle is still at sea.'],
  'fish.middle.over': ['{measured}. It is hard to believe that it was ever wet.'],
};
