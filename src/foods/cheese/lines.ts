export const LINES = {
  'cheese.roast.right': ['Somebody once left milk in a cave, and it has all led up to this.'],
  'halloumi.right': [
    'It squeaked. I asked it to repeat that, and it did.',
    'Golden, and exactly the shape that it was. We could all learn from halloumi.',
  ],
  'halloumi.fry.right': ['A cheese that can be fried. It has been told, and it does not mind.'],
  'halloumi.grill.right': ['It lay on the bars and did not drip. That is breeding.'],
  'halloumi.roast.right': ['Any other cheese would have left by now.'],
  'halloumi.pale': ['At {browning}, halloumi is an eraser with a holiday behind it.'],
};
